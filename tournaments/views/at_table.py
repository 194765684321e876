"""The parts that a tournament's table fetches: prompts, moments, and what it says to one who has no seat."""

from functools import cache, partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import visitor
from tournaments.display.clock import time_to_decide
from tournaments.display.moments import Moments
from tournaments.display.prompts import prompts_for
from tournaments.display.rematch import rematch_offer
from tournaments.display.standings import Standings
from tournaments.models import Entry, Tournament
from tournaments.running.entries import find_entry, why_no_re_entry
from tournaments.views.access import for_anyone


@require_safe
@never_cache
@for_anyone
def standing(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entry = find_entry(tournament, request.user.pk or 0)
    context = {
        "tournament": tournament,
        "entry": entry,
        "is_going_out": entry and tournament.is_running and _has_left(entry),
        "knocked_out_by": entry and next(iter(entry.taken_by), None),
        "can_re_enter": entry and not why_no_re_entry(tournament, entry),
        "time_to_decide": entry and time_to_decide(tournament, entry),
        "rematch": rematch_offer(tournament, visitor(request)),
        "other_table": cache(partial(_table_to_watch, request, tournament)),
    }
    return render(request, "tournaments/standing.html", context)


@require_safe
@never_cache
@for_anyone
def prompts(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    own = find_entry(tournament, request.user.pk or 0)
    context = {"tournament": tournament, "prompts": prompts_for(tournament, own)}
    return render(request, "tournaments/at_table/prompts.html", context)


@require_safe
@never_cache
@for_anyone
def moments(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    context = {"tournament": tournament, "moments": Moments(tournament, visitor(request))}
    return render(request, "tournaments/moments/all.html", context)


def _has_left(entry: Entry) -> bool:
    """A player who is out keeps their seat until their last hand has been dealt to its end, and read."""
    return bool(entry.place and entry.seat and entry.seat.left_at)


def _table_to_watch(request: HttpRequest, tournament: Tournament) -> str:
    """The path of an open table, for a reader whose own has been broken up."""
    here = request.headers.get("HX-Current-URL", "")
    tables = Standings(tournament).open_tables
    is_at_one = any(table.code in here and table.path in here for table in tables)
    return tables[0].path if tables and not is_at_one else ""
