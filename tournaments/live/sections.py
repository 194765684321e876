"""Draws the sections that a tournament's page and its console share. Whatever has not changed is not drawn again."""

from collections.abc import Sequence
from functools import partial

from django.db.models import Prefetch, QuerySet, prefetch_related_objects
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.languages.numbers import chips, ordinal
from accounts.plumbing.compiled import compiled
from accounts.plumbing.paging import Pager
from accounts.sockets.live_pages.drawing import NOTHING, draw_once, filled, joined
from tournaments.display.bounties import KnockOutLine
from tournaments.display.overview import Overview
from tournaments.display.ranking import OWN_PAGE, Ranking, Row
from tournaments.models import Entry, EventLogLine, Tournament
from tournaments.wording import event_log

LATEST_LOG_LINES = 20

_ROW = '<tr id="entry-{pk}" class="{kind}"><td class="rank">{rank}</td>{cells}</tr>'
"""Every hand changes most ranks, so a row's other cells are cached without it."""


def standings(
    event: Overview,
    ranking: Ranking,
    pager: Pager,
    rows: Sequence[Row],
    *,
    sought: str,
    search_path: str,
    has_entry: bool,
    removes_all_but: int | None = None,
) -> SafeString:
    """`removes_all_but` is the id of a director, whose console has a button beside each other player."""
    tournament = event.tournament
    columns = {
        "has_tables": len(ranking.open_tables) > 1,
        "has_bounties": bool(tournament.bounty and tournament.started_at),
        "is_running": tournament.is_running,
    }
    removes = removes_all_but is not None and tournament.is_registering
    shape, drawn = tuple(columns.values()), []
    for index, row in enumerate(rows, pager.first_index):
        cells = {
            "entry": row,
            "is_playing": (is_playing := ranking.is_playing(row)),
            "table_number": ranking.table_numbers.get(row.table_id or 0) if is_playing else None,
            "removes": removes,
            "is_own": removes and row.user_id == removes_all_but,
        }
        html = draw_once("tournaments/parts/standings_row.html", (shape, *cells.values()), **columns, **cells)
        rank = ranking.rank(row) or (None if sought else index)
        kind = " out" if columns["is_running"] and row.place else ""
        drawn.append(_ROW.format(pk=row.pk, kind=kind, rank=chips(rank) if rank else "", cells=html))
    is_long = bool(sought) or pager.has_other_pages
    frame = {
        "pager": pager,
        "sought": sought,
        "search_path": search_path if is_long else "",
        "own_link": f"?page={OWN_PAGE}" if has_entry and is_long else "",
        "removes": removes,
        "was_refunded": event.was_refunded,
    }
    stage = (tournament.code, tournament.status, bool(tournament.started_at), tournament.prizes is None)
    facts = (stage, tournament.rebuy_levels, shape, *frame.values())
    html = draw_once("tournaments/parts/standings.html", facts, tournament=tournament, **columns, **frame)
    return filled(html, SafeString("".join(drawn)))


def with_own_row(standings: SafeString, row: Row | None) -> SafeString:
    if row is None:
        return standings
    start = f'<tr id="entry-{row.pk}" class="'
    return SafeString(
        standings.replace(start, f"{start}you").replace('own#standings"', f'own#entry-{row.pk}"')
    )


def log_lines(tournament: Tournament) -> list[EventLogLine]:
    """The latest first, and one more than a page shows, to tell whether there are more."""
    return with_names(_latest_lines(tournament.pk))


@compiled
def _latest_lines(tournament_id: int) -> QuerySet[EventLogLine]:
    return whole_log(tournament_id)[: LATEST_LOG_LINES + 1]


def whole_log(tournament_id: int) -> QuerySet[EventLogLine]:
    return EventLogLine.objects.filter(tournament=tournament_id).select_related("director").order_by("-pk")


def with_names(lines: list[EventLogLine]) -> list[EventLogLine]:
    if naming := [line for line in lines if event_log.has_names(line)]:
        prefetch_related_objects(naming, Prefetch("entries", Entry.objects.select_related("user")))
    return lines


def log_rows(lines: Sequence[EventLogLine]) -> SafeString:
    return joined(
        draw_once(
            "tournaments/parts/log_line.html",
            _facts_of(line),
            line=line,
            sentence=partial(event_log.sentence, line),
        )
        for line in lines
    )


def log(tournament: Tournament, lines: Sequence[EventLogLine]) -> SafeString:
    if not lines:
        return NOTHING
    code, has_more = tournament.code, len(lines) > LATEST_LOG_LINES
    frame = draw_once("tournaments/parts/log.html", (code, has_more), code=code, has_more=has_more)
    return filled(frame, log_rows(lines[:LATEST_LOG_LINES]))


def _facts_of(line: EventLogLine) -> tuple[object, ...]:
    """A line never changes, but a name in it can, and is erased with its account."""
    names = [entry.name for entry in line.entries.all()] if event_log.has_names(line) else []
    return (
        line.pk,
        line.at,
        line.kind,
        line.text,
        repr(line.details),
        line.director and line.director.name,
        *names,
    )


def prizes(event: Overview) -> SafeString:
    it = event.tournament
    terms = (it.is_for_chips, it.bounty, it.rebuy_price, it.add_on_price, it.rebuy_levels, it.prizes is None)
    facts = (event.was_refunded, event.prizes, event.prize_rule, repr(event.odds), terms)
    return draw_once("tournaments/parts/prizes.html", facts, tournament=it, event=event)


def levels(event: Overview, fingerprint: str) -> SafeString:
    it = event.tournament
    facts = (it.code, fingerprint, it.is_running, it.step)
    return draw_once("tournaments/parts/levels.html", facts, tournament=it, event=event)


def knock_outs(tournament: Tournament, lines: Sequence[KnockOutLine]) -> SafeString:
    if not lines:
        return NOTHING
    heads = tournament.is_progressive
    rows = (
        draw_once("tournaments/parts/knock_out.html", (it, heads), line=it, is_progressive=heads)
        for it in lines
    )
    return filled(draw_once("tournaments/parts/knock_outs.html", heads, is_progressive=heads), joined(rows))


def own_rank(rank: int, left: int, stack: int) -> SafeString:
    """Drawn for each player at every reading, and so without a template."""
    words = _("<strong>You are %(rank)s of %(left)s</strong> with %(stack)s chips.")
    values = {"rank": ordinal(rank), "left": chips(left), "stack": chips(stack)}
    return SafeString(f'<span id="own-rank">{words % values}</span>')
