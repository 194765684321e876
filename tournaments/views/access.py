"""View decorators that find the tournament which a request names. Its code opens any but a club's."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse

from accounts.members_only import MembersOnly
from accounts.models import User
from accounts.plumbing.snapshot import reads_snapshot
from accounts.visitors import visitor
from tournaments.live.event import with_code
from tournaments.models import Tournament
from tournaments.running.permissions import can_direct

View = Callable[..., HttpResponse]


def find_or_404(code: str, user: User | None) -> Tournament:
    if (tournament := next(iter(with_code(code)), None)) is None:
        raise Http404
    if tournament.club_id and not Tournament.objects.open_to(user).filter(pk=tournament.pk).exists():
        raise MembersOnly
    return tournament


def for_anyone(view: View) -> View:
    """For anybody who has the code, or in a club for its members and whoever has a pass."""

    @reads_snapshot
    @wraps(view)
    def find(request: HttpRequest, code: str, **rest: Any) -> HttpResponse:
        return view(request, find_or_404(code.upper(), visitor(request)), **rest)

    return find


def for_its_director(view: View) -> View:
    @for_anyone
    @wraps(view)
    def check(request: HttpRequest, tournament: Tournament, **rest: Any) -> HttpResponse:
        user = visitor(request)
        if can_direct(user, tournament):
            return view(request, tournament, **rest)
        if user or is_refresh(request):
            raise PermissionDenied
        return redirect_to_login(request.path if request.method == "GET" else tournament.get_absolute_url())

    return check


def is_refresh(request: HttpRequest) -> bool:
    """Whether a page is asking for its live part."""
    return request.headers.get("HX-Target") == "live"
