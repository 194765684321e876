"""A table with its seats and its hand, loaded to be read or changed together."""

from copy import copy
from datetime import timedelta
from typing import Any

from accounts import clock
from accounts.credits.ledger import Payment, pay
from accounts.plumbing import bulk
from accounts.plumbing.changed_columns import (
    changed_names,
    column_values,
    save_changes,
    save_each,
    with_values,
)
from engine.games import Game
from engine.stakes import Stakes
from tables import signals
from tables.events import Event, Fact, Kind, Person, TableEvent
from tables.models import Seat, Table
from tables.play import raw_sql
from tables.play.current_hand import CurrentHand

_SIGNS_OF_CHANGE = ("version", "readers", "due_at")
"""Every change to play raises the version, and leases do not. A database that is put back can repeat a version."""


class LiveTable:
    def __init__(
        self, table: Table, seats: list[Seat] | None = None, *, earlier: "LiveTable | None" = None
    ) -> None:
        """If the row has the hand of an `earlier` reading, that hand need not be replayed."""
        self.table = table
        self.now = clock.now()
        self.seats = raw_sql.present_seats(table.pk) if seats is None else seats
        self.current: CurrentHand | None
        # The hand may be what paused a faulty table, whose page must still open.
        if not table.hand or table.status != Table.Status.OPEN:
            self.current = None
        elif earlier and (earlier.table.hand_number, earlier.table.hand) == (table.hand_number, table.hand):
            self.current = earlier.current
        else:
            self.current = CurrentHand.load(table.hand_number, table.hand)
        self.payments: list[Payment] = []
        self.events: list[Event] = []
        """What this change adds to the log beside the hand's own events, such as who sat down."""
        self._loaded_hand = self.current
        self._loaded_table = column_values(table)
        self._loaded_seats = [(seat, column_values(seat)) for seat in self.seats]
        self._added_seats: list[tuple[Seat, dict[str, Any]]] = []

    @classmethod
    def read(cls, table_id: int) -> "LiveTable":
        """Load a table without a lock. It reads again if a change came between the table's row and its seats."""
        while True:
            live = cls(raw_sql.table(table_id))
            if Table.objects.filter(pk=table_id, version=live.table.version).exists():
                return live

    def to_change_again(self) -> "LiveTable":
        """A copy of the table as it was saved, ready for another change. It costs no query, and holds no lock."""
        seats = [with_values(seat, {}) for seat in self.seats]
        return LiveTable(with_values(self.table, {}), seats, earlier=self)

    @property
    def under_way(self) -> CurrentHand | None:
        """The hand, until it is paid out."""
        return self.current if self.current and not self.current.hand.is_over else None

    @property
    def game(self) -> Game:
        """The game of the hand on show, or else of the next."""
        return self.current.hand.game if self.current else self.table.game

    @property
    def stakes(self) -> Stakes:
        """The stakes of the hand on show, or else of the next."""
        return self.current.hand.opening.stakes if self.current else self.table.stakes

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.is_bot]

    @property
    def free_positions(self) -> list[int]:
        return sorted(set(range(self.table.size)) - {seat.position for seat in self.seats})

    @property
    def seat_to_act(self) -> Seat | None:
        if not self.current or (index := self.current.hand.to_act) is None:
            return None
        return self.seat(self.current.players[index].seat_id)

    def seat(self, seat_id: int) -> Seat:
        return next(seat for seat in self.seats if seat.id == seat_id)

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.people if seat.user_id == user_id), None)

    def is_in_hand(self, seat: Seat) -> bool:
        return self.under_way is not None and self.under_way.index_of(seat.id) is not None

    def log(
        self, kind: Kind, who: Person | None = None, *, after_hand: bool = False, **amounts: Fact
    ) -> None:
        self.events.append(TableEvent(kind, who, amounts, after_hand))

    def add_seat(self, seat: Seat) -> None:
        seat.stand_out_from(self.seats)
        seat.table, seat.seen_at = self.table, self.now
        seat.ip_hash = seat.user.ip_hash if seat.user else ""
        seat.save()
        self.seats = sorted([*self.seats, seat], key=lambda each: each.position)
        self._added_seats.append((seat, column_values(seat)))

    def remove_seat(self, seat: Seat) -> None:
        self.seats.remove(seat)
        seat.left_at = self.now
        # At once, so that the chair can be taken again within this change.
        bulk.update([seat], ["left_at"])

    def set_due(self, what: Table.Due, seconds: float) -> None:
        table = self.table
        table.due_for, table.due_from, table.due_at = what, self.now, self.now + timedelta(seconds=seconds)

    def clear_due(self) -> None:
        self.table.due_for, self.table.due_from, self.table.due_at = "", None, None

    def save(self) -> None:
        """Write only what changed: most actions touch one row, and `seen_at` is renewed without the lock."""
        self._dump_hand()
        has_seat_changed = save_each([*self._loaded_seats, *self._added_seats])
        if (
            self.events
            or self._added_seats
            or has_seat_changed
            or changed_names(self.table, self._loaded_table)
        ):
            self.table.version += 1
            save_changes(self.table, self._loaded_table)
        if self.table.club_id and self.table.is_cash and self.table.status == Table.Status.CLOSED:
            signals.club_table_closed.send(Table, table=self.table)
        pay(self.payments)

    def save_if_still_true(self) -> bool:
        """Save a change that held no lock, in one statement. False unless it is to the row alone, as that still is."""
        if self.payments or any(changed_names(seat, loaded) for seat, loaded in self._loaded_seats):
            return False
        self._dump_hand()
        self.table.version += 1
        return save_changes(self.table, self._loaded_table, if_still=_SIGNS_OF_CHANGE)

    def _dump_hand(self) -> None:
        current, loaded = self.current, self._loaded_hand
        if current is loaded:
            return
        if current and loaded and current.follows(loaded):
            self.table.hand = current.dump_later(self._loaded_table["hand"])
        else:
            self.table.hand = current.dump() if current else None

    @property
    def has_new_version(self) -> bool:
        """Whether `save` found anything changed."""
        return bool(self.table.version != self._loaded_table["version"])

    def as_loaded(self) -> "LiveTable":
        """A copy of the table as it stood before this change, to compare with. It costs no query."""
        before = copy(self)
        before.table, before.current = with_values(self.table, self._loaded_table), self._loaded_hand
        before.seats = [with_values(seat, loaded) for seat, loaded in self._loaded_seats]
        return before
