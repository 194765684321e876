"""What a club's link shows to somebody who is not a member: its name, and a way in."""

from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from accounts.clubs import joining
from accounts.clubs.access import View, find, for_members, suspended
from accounts.forms import GuestForm
from accounts.languages.words import fill
from accounts.models import Club, Member
from accounts.refusal import Refused
from accounts.visitors import as_player, visitor


def or_invitation(view: View) -> View:
    """Decorate the club's own page, which anybody else sees as the invitation."""

    @wraps(view)
    def choose(request: HttpRequest, code: str) -> HttpResponseBase:
        club, standing = find(code, visitor(request))
        if not club.is_active:
            return suspended(request, club, standing)
        if standing and standing.is_admitted:
            if (wanted := _wanted(request, club)) != club.get_absolute_url():
                return redirect(wanted)
            return for_members(view)(request, code)
        if "HX-Request" in request.headers:
            # The page of somebody who has just been removed is asking for its live part.
            return HttpResponseClientRefresh()
        return _show(request, club, standing, GuestForm(user=visitor(request)))

    return choose


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    club, standing = find(code, visitor(request))
    if not club.is_active:
        return suspended(request, club, standing)
    form = GuestForm(request.POST, user=visitor(request))
    if form.is_valid():
        try:
            with as_player(request, name=form.cleaned_data.get("name", "")) as user:
                joined = joining.join(club_id=club.pk, user=user)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            if not joined.is_admitted:
                return redirect(club)
            if not (standing and standing.is_admitted):
                messages.success(
                    request, fill(_("Welcome to {club}, {name}."), club=club.name, name=user.name)
                )
            return redirect(_wanted(request, club))
    return _show(request, club, standing, form)


def _wanted(request: HttpRequest, club: Club) -> str:
    """The page of the club's that they came for."""
    asked, home = request.GET.get("next", ""), club.get_absolute_url()
    return asked if asked.startswith(home) and asked.isprintable() and len(asked) < 500 else home


def _show(request: HttpRequest, club: Club, standing: Member | None, form: GuestForm) -> HttpResponse:
    context = {
        "name": club.name,
        "code": club.code,
        "standing": standing,
        "must_wait": club.needs_approval or standing is not None,
        "wanted": _wanted(request, club),
        "form": form,
    }
    return render(request, "clubs/invitation.html", context)
