"""A tournament's standings. Stacks are as they were after each table's last hand."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils.functional import cached_property

from accounts.plumbing.compiled import compiled
from tables.models import Table
from tournaments.models import Entry, Tournament, TournamentTable


@dataclass(frozen=True)
class Line:
    entry: Entry
    rank: int | None
    """By chips, or else the finishing place."""
    stack: int | None
    """Only of a player who is in a running tournament."""
    table_number: int | None = None


class OpenTable(NamedTuple):
    pk: int
    number: int
    code: str
    status: str
    hand_number: int
    due_for: str

    @property
    def path(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def is_in_hand(self) -> bool:
        return self.status == Table.Status.OPEN and self.due_for not in ("", Table.Due.TOURNAMENT)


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
            return Line(entry, ahead + 1, entry.seat.stack, self.table_numbers.get(entry.seat.table_id))
        return Line(entry, entry.place, None)

    @cached_property
    def open_tables(self) -> list[OpenTable]:
        return list(map(OpenTable._make, _open_tables(self.tournament.pk or 0)))

    @cached_property
    def faulty_tables(self) -> list[int]:
        """The numbers of the tables that an error has paused."""
        return [table.number for table in self.open_tables if table.status == Table.Status.FAULTY]

    @cached_property
    def table_numbers(self) -> dict[int, int]:
        return {table.pk: table.number for table in self.open_tables}


@compiled
def _open_tables(tournament_id: int) -> QuerySet[Any, Any]:
    rows = TournamentTable.objects.filter(tournament=tournament_id).exclude(table__status=Table.Status.CLOSED)
    columns = ("table", "number", "table__code", "table__status", "table__hand_number", "table__due_for")
    return rows.order_by("number").values_list(*columns)
