"""A tournament's standings. Stacks are as they were after each table's last hand."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.core.paginator import Page, Paginator
from django.db.models import F, Q, QuerySet

from tables.models import Table
from tournaments.models import Entry, Tournament

PAGE_LENGTH = 50


@dataclass(frozen=True)
class Line:
    entry: Entry
    rank: int | None
    """By chips, or else the finishing place."""
    stack: int | None
    """Only of a player who is in a running tournament."""
    table_number: int | None = None


@dataclass(frozen=True)
class TableLine:
    number: int
    table: Table
    players: list[Line]


class Standings:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    @property
    def entries(self) -> QuerySet[Entry]:
        """The entries from first to last; before the start, in order of registration."""
        by_chips = [F("seat__stack").desc(nulls_last=True)] if self.tournament.is_running else []
        return (
            Entry.objects.filter(tournament_id=self.tournament.pk)
            .entered()
            .select_related("user", "seat")
            .order_by(F("place").asc(nulls_first=True), *by_chips, "pk")
        )

    @cached_property
    def stacks(self) -> list[int]:
        seated = self.tournament.entries.filter(state=Entry.State.IN, seat__isnull=False)
        return sorted(seated.values_list("seat__stack", flat=True)) if self.tournament.is_running else []

    @property
    def average_stack(self) -> int:
        return sum(self.stacks) // max(1, len(self.stacks))

    def line(self, entry: Entry) -> Line:
        if self.tournament.is_running and entry.state == Entry.State.IN and entry.seat:
            ahead = len(self.stacks) - bisect_right(self.stacks, entry.seat.stack)
            return Line(entry, ahead + 1, entry.seat.stack, self._table_numbers.get(entry.seat.table_id))
        return Line(entry, entry.place, None)

    def page(self, number: str | None, *, name: str = "") -> tuple[Page, list[Line]]:
        entries = self.entries
        if name:
            entries = entries.filter(Q(user__name__icontains=name) | Q(bot_name__icontains=name))
        page = Paginator(entries, PAGE_LENGTH).get_page(number)
        return page, [self.line(entry) for entry in page]

    def tables(self, *, with_player: str = "") -> list[TableLine]:
        """The open tables, each with its players in the order of their chairs."""
        seated = defaultdict(list)
        for entry in self.entries.filter(state=Entry.State.IN).order_by("seat__position"):
            if entry.seat:
                seated[entry.seat.table_id].append(self.line(entry))
        return [
            TableLine(number, table, seated[table.pk])
            for number, table in self.open_tables
            if with_player.casefold() in "\n".join(line.entry.name for line in seated[table.pk]).casefold()
        ]

    @cached_property
    def open_tables(self) -> list[tuple[int, Table]]:
        rows = self.tournament.tables.exclude(table__status=Table.Status.CLOSED).select_related("table")
        shown = rows.only("tournament", "number", "table__code", "table__status", "table__hand_number")
        return [(row.number, row.table) for row in shown.order_by("number")]

    @cached_property
    def faulty_tables(self) -> list[int]:
        """The numbers of the tables that an error has paused."""
        return [number for number, table in self.open_tables if table.status == Table.Status.FAULTY]

    @cached_property
    def _table_numbers(self) -> dict[int, int]:
        return {table.pk: number for number, table in self.open_tables}
