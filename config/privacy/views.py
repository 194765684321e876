"""The pages for downloading one's data and deleting one's account."""

from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.views import redirect_to_login
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from accounts import held_names, names, site
from accounts.clubs import closing
from accounts.credits import grants
from accounts.forms import CurrentPasswordField
from accounts.languages.words import fill
from accounts.middleware.barred_users import barred_user
from accounts.models import User
from accounts.passwords import require_password
from accounts.plumbing.downloads import streamed_download
from accounts.visitors import visitor
from config.privacy import erasure
from config.privacy.download import own_data


class DeletionForm(forms.Form):
    """Confirms a deletion by the account's password. A guest has none, and types their name."""

    name = forms.CharField(label=gettext_lazy("Type your name to confirm"), max_length=100)
    password = CurrentPasswordField()

    def __init__(self, *args: Any, request: HttpRequest, user: User) -> None:
        super().__init__(*args)
        self.request, self.user = request, user
        del self.fields["password" if self.user.is_guest else "name"]

    def clean_name(self) -> None:
        if names.name_key(self.cleaned_data["name"]) != self.user.name_key:
            raise forms.ValidationError(fill(_("Your name is {name}."), name=self.user.name))

    def clean_password(self) -> None:
        require_password(self.request, user=self.user, password=self.cleaned_data["password"])


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    if not (user := visitor(request) or barred_user(request)):
        return redirect_to_login(reverse("account"))
    response = streamed_download(request, site.file_name("my-data.json"), own_data(user))
    response["Content-Type"] = "application/json"
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@never_cache
def delete_account(request: HttpRequest) -> HttpResponse:
    if not (user := visitor(request) or barred_user(request)):
        # Not back to this page: whoever logs in or signs up next may be somebody else.
        return redirect_to_login(reverse("account"))
    form = DeletionForm(request.POST if request.method == "POST" else None, request=request, user=user)
    why_not = erasure.STAFF_STAY if user.is_staff or user.is_superuser else ""
    if not why_not and form.is_valid():
        erasure.close_account(user.pk)
        logout(request)
        # The account is gone, even if one of its tables is too busy to let go of it just now.
        with suppress(OperationalError):
            erasure.finish(user.pk)
        messages.success(request, _("Your account is deleted."))
        return redirect("lobby")
    context = {
        "form": form,
        "why_not": why_not,
        "standing": grants.standing(user),
        "is_barred": bool(user.why_barred),
        "owned_clubs": [(club, closing.heir_of(club)) for club in closing.owned_by(user.pk)],
        "name_held_until": held_names.held_until(user),
    }
    return render(request, "accounts/delete.html", context)
