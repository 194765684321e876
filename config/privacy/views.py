from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import authenticate, logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from accounts import names
from accounts.credits import grants
from accounts.door import barred_user
from accounts.models import User
from accounts.visitors import member, visitor
from config.privacy import erasure
from config.privacy.download import own_data
from tables.history.downloads import streamed_download


class DeletionForm(forms.Form):
    """An account is confirmed by its password. A guest has none, and types their name."""

    name = forms.CharField(label="Type your name to confirm", max_length=100)
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, request: HttpRequest) -> None:
        super().__init__(*args)
        self.request, self.user = request, member(request)
        del self.fields["password" if self.user.is_guest else "name"]

    def clean_name(self) -> None:
        if names.name_key(self.cleaned_data["name"]) != self.user.name_key:
            raise forms.ValidationError(f"Your name is {self.user.name}.")

    def clean_password(self) -> None:
        # Through the backends, so that guesses here count against the same limit as at the log-in.
        if not authenticate(self.request, username=self.user.name, password=self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    if not (user := visitor(request) or barred_user(request)):
        return redirect_to_login(reverse("account"))
    response = streamed_download(request, "my-data.json", own_data(user))
    response["Content-Type"] = "application/json"
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@never_cache
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = member(request)
    form = DeletionForm(request.POST if request.method == "POST" else None, request=request)
    why_not = erasure.STAFF_STAY if user.is_staff or user.is_superuser else ""
    if not why_not and form.is_valid():
        erasure.erase(User.objects.get(pk=user.pk))
        logout(request)
        messages.success(request, "Your account is deleted.")
        return redirect("lobby")
    context = {"form": form, "why_not": why_not, "standing": grants.standing(user)}
    return render(request, "accounts/delete.html", context)
