"""The parts that a tournament's table fetches: a player's prompts, and what it says to one who has no seat."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import visitor
from tournaments.display.clock import time_to_decide
from tournaments.display.prompts import prompts_for
from tournaments.models import Tournament
from tournaments.running.entries import why_no_re_entry
from tournaments.views.access import find_or_404, for_anyone


@require_safe
@never_cache
def standing(request: HttpRequest, code: str) -> HttpResponse:
    tournament = find_or_404(code, visitor(request))
    own = tournament.entries.filter(user_id=request.user.pk or 0).entered()
    entry = own.select_related("seat__table").first()
    context = {
        "tournament": tournament,
        "entry": entry,
        "can_re_enter": entry and not why_no_re_entry(tournament, entry),
        "time_to_decide": entry and time_to_decide(tournament, entry),
    }
    return render(request, "tournaments/standing.html", context)


@require_safe
@never_cache
@for_anyone
def prompts(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    own = tournament.entries.filter(user_id=request.user.pk or 0).entered().select_related("seat").first()
    context = {"tournament": tournament, "prompts": prompts_for(tournament, own)}
    return render(request, "tournaments/at_table/prompts.html", context)
