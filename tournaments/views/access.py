"""View decorators that find the tournament which a request names. Its code is all that it takes to see one."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from accounts.plumbing.snapshot import reads_snapshot
from accounts.visitors import visitor
from tournaments.models import Tournament
from tournaments.running.permissions import can_direct

View = Callable[..., HttpResponse]


def for_anyone(view: View) -> View:
    @reads_snapshot
    @wraps(view)
    def find(request: HttpRequest, code: str, **rest: Any) -> HttpResponse:
        return view(request, get_object_or_404(Tournament, code=code.upper()), **rest)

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
