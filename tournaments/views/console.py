"""The director's console, and the steps that it posts."""

from functools import partial
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.plumbing.paging import MAX_SOUGHT
from accounts.refusal import Refused
from accounts.sockets.live_pages.reading import Viewer
from accounts.visitors import member
from engine.tournament.levels import MAX_MINUTES
from tournaments.display.floor import floor_page
from tournaments.display.overview import Overview
from tournaments.display.ranking import Ranking
from tournaments.forms.console import STEPS
from tournaments.live import sections
from tournaments.models import Tournament
from tournaments.running import stale_console
from tournaments.running.directing import MAX_LEVEL, MAX_REASON_LENGTH
from tournaments.views.access import for_its_director
from tournaments.views.event import to_seat
from tournaments.views.live_parts import render_live


@require_safe
@never_cache
@for_its_director
def console(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    viewer, ranking = Viewer.of(request), Ranking(tournament)
    event = Overview(tournament, member(request), ranking)
    tables_page = request.GET.get("tables", "")[:9]
    floor_pager, tables = floor_page(ranking, tables_page, viewer.sought, page=viewer.page)
    context = {
        "tournament": tournament,
        "event": event,
        "sought": viewer.sought,
        "kept_query": _kept_query(request),
        "tables": tables,
        "floor_pager": floor_pager,
        "sections": _sections(event, ranking, viewer, tables_page),
        "most_level": MAX_LEVEL,
        "most_minutes": MAX_MINUTES,
        "max_reason_length": MAX_REASON_LENGTH,
    }
    return render_live(request, "console", context)


def _sections(event: Overview, ranking: Ranking, viewer: Viewer, tables_page: str) -> dict[str, SafeString]:
    tournament = event.tournament
    pager, rows = ranking.page(viewer.page, viewer.sought, tables=tables_page)
    standings = sections.standings(
        event,
        ranking,
        pager,
        rows,
        sought=viewer.sought,
        # While there are tables, the one search stands above them.
        search_path="" if tournament.is_running else reverse("tournament_console", args=[tournament.code]),
        has_entry=False,
        removes_all_but=viewer.user_id,
    )
    return {
        "standings": sections.with_own_row(standings, ranking.row_of(viewer.user_id)),
        "knock_outs": sections.knock_outs(tournament, event.knock_outs),
        "log": sections.log(tournament, sections.log_lines(tournament)),
        "prizes": sections.prizes(event),
        "levels": sections.levels(event, event.fingerprint()),
    }


def _kept_query(request: HttpRequest) -> str:
    """The pages and the search that a step leads back to."""
    kept = {
        name: value[:MAX_SOUGHT] for name in ("name", "page", "tables") if (value := request.GET.get(name))
    }
    return f"?{urlencode(kept)}" if kept else ""


@require_POST
@for_its_director
def take_step(request: HttpRequest, tournament: Tournament, name: str) -> HttpResponse:
    if (step := STEPS.get(name)) is None:
        raise Http404
    form, director = step.form(request.POST), member(request)
    try:
        if not form.is_valid():
            raise Refused(" ".join(str(error) for errors in form.errors.values() for error in errors))
        take = partial(step.take, tournament_id=tournament.pk, by=director, **form.cleaned_data)
        if shown := request.POST.get("state_shown"):
            stale_console.take_once(
                take,
                tournament_id=tournament.pk,
                state_shown=shown,
                request=f"{director.pk} {name} {form.cleaned_data}",
                must_be_current=step.must_be_current,
            )
        else:
            take()
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        if name == "start" and tournament.entries.filter(user=director, seat__isnull=False).exists():
            return to_seat(tournament, director)
        messages.success(request, _(step.done))
    return redirect(reverse("tournament_console", args=[tournament.code]) + _kept_query(request))
