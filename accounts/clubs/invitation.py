"""What a club's link shows to somebody who is not a member: its name, and a way in."""

from functools import wraps

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from accounts.clubs.access import View, find, for_members, suspended
from accounts.visitors import visitor


def or_invitation(view: View) -> View:
    """Decorate the club's own page, which anybody else sees as the invitation."""

    @wraps(view)
    def choose(request: HttpRequest, code: str) -> HttpResponseBase:
        club, standing = find(code, visitor(request))
        if not club.is_active:
            return suspended(request, club, standing)
        if standing and standing.is_admitted:
            return for_members(view)(request, code)
        return render(request, "clubs/invitation.html", {"name": club.name})

    return choose
