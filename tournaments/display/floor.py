"""The tables on a director's console: a page of them, each with its players."""

from collections import defaultdict
from dataclasses import dataclass

from accounts.plumbing.paging import Pager
from tournaments.display.ranking import Ranking
from tournaments.display.standings import OpenTable
from tournaments.models import Entry

PAGE_LENGTH = 12


@dataclass(frozen=True)
class TableLine:
    table: OpenTable
    players: list[Entry]
    """In the order of their chairs."""


def floor_page(ranking: Ranking, number: str, sought: str, **kept: str) -> tuple[Pager, list[TableLine]]:
    """A search finds the tables of those who have it in their name, and the table whose number it is."""
    found = {row.table_id for row in ranking.named(sought) if ranking.is_playing(row)}
    tables = [it for it in ranking.open_tables if not sought or it.pk in found or str(it.number) == sought]
    pager = Pager.at(number, count=len(tables), length=PAGE_LENGTH, parameter="tables", name=sought, **kept)
    shown = pager.cut(tables)
    entries = ranking.entries.filter(state=Entry.State.IN, seat__table__in=[table.pk for table in shown])
    seated = defaultdict(list)
    for entry in entries.order_by("seat__position"):
        if entry.seat:
            seated[entry.seat.table_id].append(entry)
    return pager, [TableLine(table, seated[table.pk]) for table in shown]
