"""The pages for signing up, the account itself, changing a password and logging out."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import SESSION_KEY, login, update_session_auth_hash
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from accounts import site
from accounts.forms import ChangePasswordForm, ProfileForm, SignUpForm
from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing import ip_addresses, rate_limits
from accounts.refusal import Refused
from accounts.visitors import BACKEND, member, save_as, visitor


@sensitive_post_parameters("password")
def sign_up(request: HttpRequest) -> HttpResponse:
    """The sign-up page. A guest who signs up stays the same user, and so keeps their credits, seats and hands."""
    guest = visitor(request)
    if guest and not guest.is_guest:
        return redirect("account")
    if not site.current().allows_sign_up:
        return render(
            request, "accounts/sign_up_closed.html", status=403 if request.method == "POST" else 200
        )
    initial = {"name": guest.name} if guest and not guest.has_drawn_name else {}
    form = SignUpForm(request.POST if request.method == "POST" else None, user=guest, initial=initial)
    if form.is_valid():
        user = guest or User()
        user.is_guest, user.email = False, form.cleaned_data["email"]
        if not guest:
            rate_limits.NEWCOMERS.hit(ip_addresses.ip_hash_of(request))
        user.set_password(form.cleaned_data["password"])
        try:
            save_as(user, name=form.cleaned_data["name"], also=["email", "password", "is_guest"])
        except Refused as refusal:
            form.add_error("name", str(refusal))
        else:
            if guest:
                update_session_auth_hash(request, user)
            else:
                login(request, user, backend=BACKEND)
            messages.success(request, fill(_("Your account is ready, {name}."), name=user.name))
            after = request.GET.get("next", "")
            is_ours = after.startswith("/") and url_has_allowed_host_and_scheme(after, allowed_hosts=None)
            return redirect(after if is_ours else "lobby")
    return render(request, "accounts/sign_up.html", {"form": form})


@sensitive_post_parameters("password")
@login_required
def account(request: HttpRequest) -> HttpResponse:
    # A copy, so that a refused name is not shown in the page's header.
    user = User.objects.get(pk=member(request).pk)
    form = ProfileForm(request.POST if request.method == "POST" else None, request=request, user=user)
    if form.is_valid():
        user.email = form.cleaned_data.get("email", "")
        try:
            save_as(user, name=form.cleaned_data["name"], also={"email"} & set(form.changed_data))
        except Refused as refusal:
            form.add_error("name", str(refusal))
        else:
            messages.success(request, _("Saved."))
            return redirect("account")
    return render(request, "accounts/account.html", {"form": form})


class ChangePasswordView(auth_views.PasswordChangeView):
    template_name = "accounts/password_change.html"
    form_class = ChangePasswordForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """Send a guest to sign up, since they have no password to change."""
        if (user := visitor(request)) and user.is_guest:
            return redirect("sign_up")
        return super().dispatch(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


class LogoutView(auth_views.LogoutView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if SESSION_KEY in request.session:
            messages.success(request, _("You are logged out."))
        return super().post(request, *args, **kwargs)
