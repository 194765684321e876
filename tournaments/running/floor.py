"""A tournament's tables and who sits at them, as one change finds them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Count, OuterRef, QuerySet, Subquery

from accounts.plumbing.compiled import compiled
from engine.button import Lineup
from engine.tournament.seating import TableState
from tables.models import Seat, Table
from tournaments.models import Entry
from tournaments.running.live import LiveEvent

_PLAYERS = (
    Seat.objects.filter(table=OuterRef("pk"), left_at=None).values("table").annotate(n=Count("*")).values("n")
)


class SeatedPlayer(NamedTuple):
    seat_id: int
    entry_id: int
    is_in: bool
    stack: int
    is_deciding: bool
    bounty: int


@dataclass
class FloorTable:
    id: int
    is_waiting: bool
    is_faulty: bool
    players: int
    is_held: bool = False
    """For a player who is deciding on a rebuy. It deals no hand, and nobody is moved from it."""

    @property
    def is_idle(self) -> bool:
        return self.is_waiting and not self.is_held


class Floor:
    """A tournament's tables, read without their locks: only the locked tournament changes a table that waits.

    It is read after every hand, so the database does the counting, and only a move reads every seat.
    """

    def __init__(self, event: LiveEvent) -> None:
        self.event = event
        self.tournament = event.tournament
        self.joined: set[int] = set()
        """Tables at which somebody has been seated in this change."""
        self.knocked_out: dict[int, list[int]] = {}
        """By table, the seats of those who are out. They leave in its next change, and are no longer counted."""
        self.tables: dict[int, FloorTable] = {}
        self.read()

    def read(self) -> None:
        """Count the tables afresh. One whose hand has ended since the last reading still counts as playing.

        Its knock-outs may not have been placed, and its own signal brings another change.
        """
        playing = self.tables.keys() - self.waiting
        self.tables = {}
        self._players: dict[int, dict[int, SeatedPlayer]] = {}
        held = self._held_tables()
        for pk, due_for, status, players in _counted_tables(self.tournament.pk):
            is_faulty = status == Table.Status.FAULTY
            is_waiting = due_for == Table.Due.TOURNAMENT and not is_faulty and pk not in playing
            self.tables[pk] = FloorTable(pk, is_waiting, is_faulty, players or 0, pk in held)

    def _held_tables(self) -> set[int]:
        if not self.tournament.rebuys or self.tournament.prizes is not None:
            return set()
        return set(_tables_of_deciders(self.tournament.pk))

    def players_at(self, table_ids: Collection[int]) -> dict[int, dict[int, SeatedPlayer]]:
        """The players at these tables, by table and then by position."""
        if unread := [pk for pk in table_ids if pk not in self._players]:
            self._players |= {pk: {} for pk in unread}
            for table_id, position, pk, stack, entry_id, state, is_deciding, bounty in _seated(unread):
                self._players[table_id][position] = SeatedPlayer(
                    pk, entry_id, state == Entry.State.IN, stack, is_deciding, bounty
                )
        return {pk: self._players[pk] for pk in table_ids}

    def lock(self) -> None:
        """Stop every hand where it is, for the rest of this change."""
        ours = Table.objects.filter(pk__in=list(self.tables))
        list(ours.select_for_update(no_key=True).order_by("pk").values("pk"))
        self.tables = {}
        self.read()

    @property
    def waiting(self) -> list[int]:
        return [table.id for table in self.tables.values() if table.is_waiting]

    @property
    def is_still(self) -> bool:
        return all(table.is_waiting for table in self.tables.values())

    @property
    def is_round_over(self) -> bool:
        """Whether knock-outs can be placed.

        During hand-for-hand, the tables' hands count as one, which ends with the last of them.
        """
        return self.is_still or not self.tournament.is_hand_for_hand

    @property
    def can_take_a_break(self) -> bool:
        """Whether every table has finished its hand. One that an error has paused does not hold up the break."""
        return all(table.is_waiting or table.is_faulty for table in self.tables.values())

    @property
    def is_stalled_by_error(self) -> bool:
        """Whether no table can deal until one that an error has paused is resumed."""
        sound = [table for table in self.tables.values() if not table.is_faulty]
        if len(sound) == len(self.tables):
            return False
        return self.tournament.is_hand_for_hand or sum(table.players for table in sound) < 2

    def states(self) -> list[TableState]:
        """The tables as the engine's seating wants them, without any that an error has paused."""
        gone = {seat_id for seat_ids in self.knocked_out.values() for seat_id in seat_ids}
        chairs: dict[int, dict[int, int]] = defaultdict(dict)
        for table_id, position, seat_id, entry_id in _chairs(self.tournament.pk):
            if seat_id not in gone:
                chairs[table_id][position] = entry_id
        lineups = dict(_lineups(self.tournament.pk))
        return [
            TableState(
                table.id,
                self.tournament.table_size,
                chairs[table.id],
                Lineup(tuple(lineups[table.id])) if lineups[table.id] else None,
                table.is_idle,
            )
            for table in self.tables.values()
            if not table.is_faulty
        ]


def _open_tables(tournament_id: int) -> QuerySet[Table]:
    return Table.objects.filter(in_tournament__tournament=tournament_id).exclude(status=Table.Status.CLOSED)


@compiled
def _counted_tables(tournament_id: int) -> QuerySet[Any]:
    counted = _open_tables(tournament_id).annotate(players=Subquery(_PLAYERS))
    return counted.order_by("pk").values_list("pk", "due_for", "status", "players")


@compiled
def _tables_of_deciders(tournament_id: int) -> QuerySet[Any, Any]:
    deciding = Entry.objects.filter(tournament=tournament_id, is_deciding=True).entered()
    return deciding.values_list("seat__table", flat=True)


@compiled
def _seated(table_ids: Collection[int]) -> QuerySet[Any, Any]:
    of_entry = ("entry__pk", "entry__state", "entry__is_deciding", "entry__bounty")
    present = Seat.objects.filter(table__in=table_ids, left_at=None)
    return present.values_list("table", "position", "pk", "stack", *of_entry)


@compiled
def _chairs(tournament_id: int) -> QuerySet[Any, Any]:
    present = Seat.objects.filter(table__in_tournament__tournament=tournament_id, left_at=None)
    return present.values_list("table", "position", "pk", "entry__pk")


@compiled
def _lineups(tournament_id: int) -> QuerySet[Any, Any]:
    return _open_tables(tournament_id).values_list("pk", "last_lineup")
