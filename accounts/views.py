from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import addresses, allowances, site
from accounts.forms import ProfileForm, SignUpForm
from accounts.models import User
from accounts.refusal import Refused
from accounts.visitors import BACKEND, member, save_as, visitor


def sign_up(request: HttpRequest) -> HttpResponse:
    """A guest who signs up stays the same user, and so keeps their credits, seats and hands."""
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
            allowances.NEWCOMERS.spend(addresses.mark_of(request))
        user.set_password(form.cleaned_data["password"])
        try:
            save_as(user, name=form.cleaned_data["name"])
        except Refused as refusal:
            form.add_error("name", str(refusal))
        else:
            if guest:
                update_session_auth_hash(request, user)
            else:
                login(request, user, backend=BACKEND)
            messages.success(request, f"Your account is ready, {user.name}.")
            after = request.GET.get("next", "")
            is_ours = after.startswith("/") and url_has_allowed_host_and_scheme(after, allowed_hosts=None)
            return redirect(after if is_ours else "lobby")
    return render(request, "accounts/sign_up.html", {"form": form})


@login_required
def account(request: HttpRequest) -> HttpResponse:
    # A copy, so that a refused name is not shown in the page's header.
    user = User.objects.get(pk=member(request).pk)
    form = ProfileForm(request.POST if request.method == "POST" else None, user=user)
    if form.is_valid():
        user.email = form.cleaned_data.get("email", "")
        try:
            save_as(user, name=form.cleaned_data["name"])
        except Refused as refusal:
            form.add_error("name", str(refusal))
        else:
            messages.success(request, "Saved.")
            return redirect("account")
    return render(request, "accounts/account.html", {"form": form})
