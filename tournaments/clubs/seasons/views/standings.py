"""The standings, one player's season, the downloads, and the record of corrections."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify
from django.utils.translation import override
from django.views.decorators.http import require_safe

from accounts.clubs.access import for_members
from accounts.models import Club, Member
from accounts.plumbing.csv_files import csv_download
from accounts.plumbing.snapshot import snapshot
from tournaments.clubs.seasons import days, display, record, wording
from tournaments.clubs.seasons.forms.season import SeasonForm
from tournaments.clubs.seasons.lifecycle import suggested_terms
from tournaments.clubs.seasons.standings import (
    champions_of,
    counting_evenings,
    standings_of,
    unscored_evenings,
)
from tournaments.models import Season

PER_PAGE = 50
CORRECTIONS_PER_PAGE = 30


@require_safe
@for_members
@snapshot()
def standings(request: HttpRequest, member: Member) -> HttpResponse:
    club, today = member.club, days.today(member.club)
    if not (seasons := list(club.seasons.all())):
        terms = suggested_terms(club)
        first = {"terms": terms, "form": SeasonForm(None, terms), "played": counting_evenings(club).count()}
        return render(request, "clubs/seasons/none.html", {"member": member} | first)
    asked = next((season for season in seasons if str(season.pk) == request.GET.get("season")), None)
    season = asked or days.current_among(seasons, today) or seasons[0]
    table, sought = standings_of(club, season), request.GET.get("name", "")[:100]
    page = Paginator(display.found(table, sought), PER_PAGE).get_page(request.GET.get("page"))
    own = table.line_of(member.user_id)
    champions = champions_of(club)
    context = {
        "member": member,
        "season": season,
        "table": table,
        "nights": table.nights[::-1][: display.MAX_COLUMNS],
        "page": page,
        "rows": [(line, display.cells_of(table, line)[: display.MAX_COLUMNS]) for line in page],
        "sought": sought,
        "own": own if own not in list(page) else None,
        "chart": display.race(table, own),
        "scoring": wording.scoring_in_use(record.season_facts(season)),
        "champions": champions[season.pk],
        "seasons": [(each, champions[each.pk]) for each in seasons],
        "is_over": season.ends_on < today,
        "is_last": season == seasons[0],
        "unscored": unscored_evenings(club, seasons) if member.is_manager else [],
    }
    return render(request, "clubs/seasons/standings.html", context)


@require_safe
@for_members
@snapshot()
def player(request: HttpRequest, member: Member, season_id: int, player_id: int) -> HttpResponse:
    table = standings_of(member.club, _season(member.club, season_id))
    if (line := next((line for line in table.lines if line.standing.player == player_id), None)) is None:
        raise Http404
    cells = [cell for cell in display.cells_of(table, line) if cell]
    context = {
        "member": member,
        "season": table.season,
        "table": table,
        "line": line,
        "cells": cells,
        "wins": sum(cell.score.place == 1 for cell in cells),
        "knock_outs": sum(cell.score.knock_outs for cell in cells),
        "chart": display.race(table, line),
    }
    return render(request, "clubs/seasons/player.html", context)


@require_safe
@for_members
@snapshot()
def download(request: HttpRequest, member: Member, season_id: int, what: str) -> HttpResponse:
    with override(None):
        table = standings_of(member.club, _season(member.club, season_id))
    rows = display.standings_rows(table) if what == "standings" else display.results_rows(table)
    return csv_download(f"{slugify(f'{member.club.name} {table.season.name} {what}')}.csv", rows)


@require_safe
@for_members
def corrections(request: HttpRequest, member: Member) -> HttpResponse:
    rows = member.club.corrections.select_related("by")
    page = Paginator(rows, CORRECTIONS_PER_PAGE).get_page(request.GET.get("page"))
    context = {"member": member, "page": page, "corrections": record.told(member.club, page)}
    return render(request, "clubs/seasons/corrections.html", context)


def _season(club: Club, season_id: int) -> Season:
    return get_object_or_404(club.seasons, pk=season_id)
