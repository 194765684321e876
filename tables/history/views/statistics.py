"""The profile and leaderboard pages."""

import re
from datetime import date, timedelta

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import clock
from accounts.visitors import member, visitor
from tables.history.leaderboards import PLACES, leaders
from tables.history.profile import profile as profile_of
from tables.history.scoring import month_of
from tables.models import Score


@require_safe
@never_cache
@login_required
def profile(request: HttpRequest) -> HttpResponse:
    return render(request, "history/profile.html", {"profile": profile_of(member(request))})


@require_safe
@never_cache
def leaderboards(request: HttpRequest) -> HttpResponse:
    this_month = month_of(clock.now())
    period = request.GET.get("period") or this_month
    if period != Score.ALL_TIME and not re.fullmatch("2[0-9]{3}-(0[1-9]|1[0-2])", period):
        raise Http404
    month = None if period == Score.ALL_TIME else date.fromisoformat(f"{period}-01")
    context = {
        "boards": [(board, leaders(board, period, visitor(request))) for board in Score.Board],
        "places": PLACES,
        "month": month,
        "is_this_month": period == this_month,
        "earlier": month and month - timedelta(days=1),
        "later": month + timedelta(days=31) if month and period < this_month else None,
    }
    return render(request, "history/leaderboards.html", context)
