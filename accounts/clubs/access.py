"""View decorators that find the club which a request names, and pass the view the `Member` who asks."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import urlencode

from accounts.models import Club, Member, User
from accounts.visitors import visitor

View = Callable[..., HttpResponseBase]


def find(code: str, user: User | None) -> tuple[Club, Member | None]:
    """The club that has this code, and where the user stands with it. A former code works only for members."""
    clubs = Club.objects.filter(deleted_at=None)
    club = clubs.filter(code=code.upper()).first() or clubs.filter(former_codes__code=code.upper()).first()
    standing = club.members.filter(user=user).first() if club and user else None
    if club is None or (club.code != code.upper() and not (standing and standing.is_admitted)):
        raise Http404
    if standing and user:
        standing.user = user
    return club, standing


def suspended(request: HttpRequest, club: Club, standing: Member | None) -> HttpResponse:
    member = standing if standing and standing.is_admitted else None
    context = {"name": club.name, "reason": club.suspended_for if member else "", "member": member}
    return render(request, "clubs/suspended.html", context, status=403)


def for_members(view: View) -> View:
    """Anybody else who opens the page is sent to the invitation, from where they can join or log in."""

    @wraps(view)
    def check(request: HttpRequest, code: str, **rest: Any) -> HttpResponseBase:
        club, standing = find(code, visitor(request))
        is_page = request.method in ("GET", "HEAD") and "HX-Request" not in request.headers
        if not club.is_active:
            return suspended(request, club, standing)
        if standing is None or not standing.is_admitted:
            if not is_page:
                raise PermissionDenied
            return redirect(f"{club.get_absolute_url()}?{urlencode({'next': request.get_full_path()})}")
        if is_page and code != club.code:
            return redirect(request.get_full_path().replace(code, club.code, 1))
        return view(request, standing, **rest)

    return check


def for_managers(view: View) -> View:
    return _for_members_who(lambda member: member.is_manager, view)


def for_the_owner(view: View) -> View:
    return _for_members_who(lambda member: member.is_owner, view)


def _for_members_who(is_allowed: Callable[[Member], bool], view: View) -> View:
    @for_members
    @wraps(view)
    def check(request: HttpRequest, member: Member, **rest: Any) -> HttpResponseBase:
        if not is_allowed(member):
            raise PermissionDenied
        return view(request, member, **rest)

    return check
