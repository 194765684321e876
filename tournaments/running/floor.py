"""A tournament's tables and who sits at them: seating, moving, clearing and dealing."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from accounts.refusal import Refused
from engine.button import Lineup
from engine.tournament.seating import Move, TableState, balance, draw_seats, seat_late_entry
from tables.models import Seat, Table
from tables.play import cashier, flow, opening, repair, seating
from tables.play.change import changing
from tables.play.dealer import GENERATOR
from tournaments.models import Entry, TournamentTable
from tournaments.running.live import LiveEvent


class Sitter(NamedTuple):
    seat_id: int
    entry_id: int
    is_in: bool
    stack: int


@dataclass
class FloorTable:
    id: int
    last: Lineup | None
    is_waiting: bool
    is_faulty: bool
    sitters: dict[int, Sitter] = field(default_factory=dict)


class Floor:
    """Read without the tables' locks: only the tournament, which is locked, changes a table that waits."""

    def __init__(self, event: LiveEvent) -> None:
        self.event = event
        self.tournament = event.tournament
        self.read()

    def read(self) -> None:
        ours = Table.objects.filter(in_tournament__tournament=self.tournament).exclude(
            status=Table.Status.CLOSED
        )
        self.tables: dict[int, FloorTable] = {}
        for pk, lineup, due_for, status in ours.order_by("pk").values_list(
            "pk", "last_lineup", "due_for", "status"
        ):
            is_faulty = status == Table.Status.FAULTY
            is_waiting = due_for == Table.Due.TOURNAMENT and not is_faulty
            self.tables[pk] = FloorTable(pk, Lineup(tuple(lineup)) if lineup else None, is_waiting, is_faulty)
        present = Seat.objects.filter(table_id__in=list(self.tables), left_at=None)
        for table_id, position, pk, entry_id, state, stack in present.values_list(
            "table_id", "position", "pk", "entry__pk", "entry__state", "stack"
        ):
            self.tables[table_id].sitters[position] = Sitter(pk, entry_id, state == Entry.State.IN, stack)

    def lock(self) -> None:
        """Stop every hand where it is, for the rest of this change."""
        list(
            Table.objects.filter(pk__in=list(self.tables))
            .select_for_update(no_key=True)
            .order_by("pk")
            .values("pk")
        )
        self.read()

    @property
    def sitters(self) -> list[Sitter]:
        return [sitter for table in self.tables.values() for sitter in table.sitters.values()]

    @property
    def is_still(self) -> bool:
        return all(table.is_waiting for table in self.tables.values())

    def seat_the_field(self) -> None:
        entries = {entry.pk: entry for entry in self.event.players_in.select_related("user")}
        for drawn in draw_seats(entries, self.tournament.table_size, GENERATOR):
            self._seat(self._open_table(), {position: entries[pk] for position, pk in drawn.items()})
        self.read()

    def seat_late_entries(self) -> None:
        for entry in self.event.players_in.filter(seat=None).select_related("user").order_by("pk"):
            table_id, position = seat_late_entry(self._states(), GENERATOR) or (self._open_table(), 0)
            self._seat(table_id, {position: entry})
            self.read()

    def clear_chairs(self) -> None:
        """A player who is out stays in view until their last hand has been read."""
        for table in self.tables.values():
            gone = [position for position, sitter in table.sitters.items() if not sitter.is_in]
            if table.is_waiting and gone:
                with changing(table.id) as live:
                    for position in gone:
                        seat = live.seat(table.sitters.pop(position).seat_id)
                        cashier.cash_out(live, seat)
                        live.notes.append(f"{seat.name} is out")
                        self.event.tell(seat.user_id)

    def balance(self) -> tuple[int, ...]:
        """Gives the tables that may now deal."""
        plan = balance(self._states(), GENERATOR, has_blinds=not self.tournament.game.is_stud)
        for move in plan.moves:
            self._move(move)
        for table_id in plan.closed:
            self._close(table_id)
        if plan.moves or plan.closed:
            self.read()
        return plan.may_deal

    def deal(self, table_id: int, banner: dict[str, Any]) -> None:
        # An error pauses that table alone, and the others go on.
        with suppress(Refused), changing(table_id) as live:
            live.table.forced_bets = asdict(self.tournament.stakes_at(self.tournament.level))
            live.table.banner = banner
            live.notes += self.event.news
            flow.deal(live)

    def show(self, table_id: int, banner: dict[str, Any]) -> None:
        with suppress(Refused), changing(table_id) as live:
            live.table.banner = banner
            live.notes += self.event.news

    def close(self) -> None:
        for table in self.tables.values():
            if table.is_faulty:
                repair.resume(table_id=table.id, void_hand=True)
            self._close(table.id)

    def _states(self) -> list[TableState]:
        size = self.tournament.table_size
        return [
            TableState(
                table.id,
                size,
                {at: s.entry_id for at, s in table.sitters.items()},
                table.last,
                table.is_waiting,
            )
            for table in self.tables.values()
            if not table.is_faulty
        ]

    def _open_table(self) -> int:
        tournament = self.tournament
        number = tournament.tables.count() + 1
        has_several = tournament.most_players > tournament.table_size
        table = opening.new_table(
            kind=Table.Kind.TOURNAMENT,
            title=f"{tournament.name[:48]}, table {number}" if has_several else tournament.name,
            game_key=tournament.game_key,
            game=tournament.game,
            stakes=tournament.stakes_at(tournament.level),
            size=tournament.table_size,
            buy_in=tournament.stack,
            turn_seconds=tournament.turn_seconds,
            due_for=Table.Due.TOURNAMENT,
        )
        TournamentTable.objects.create(tournament=tournament, table=table, number=number)
        return table.pk

    def _seat(self, table_id: int, entries: dict[int, Entry], was: Seat | None = None) -> None:
        """With a full stack, or with what they had in the seat that they `was` in. Glimmers stay behind."""
        stack = was.stack if was else self.tournament.stack
        with changing(table_id) as live:
            for position, entry in entries.items():
                seat = Seat(
                    position=position,
                    user=entry.user,
                    bot_name=entry.bot_name,
                    bot_style=entry.bot_style,
                    stack=stack,
                    bought_in=stack,
                )
                live.add_seat(seat)
                if was:
                    seat.state, seat.timeouts, seat.is_away, seat.seen_at = (
                        was.state,
                        was.timeouts,
                        was.is_away,
                        was.seen_at,
                    )
                live.notes.append(f"{seat.name} {'arrives from another table' if was else 'sits down'}")
                entry.seat = seat
                entry.save(update_fields=["seat"])
                self.event.tell(entry.user_id)

    def _move(self, move: Move) -> None:
        entry = Entry.objects.select_related("user").get(pk=move.entry)
        with changing(move.source) as live:
            seat = live.seat(entry.seat_id or 0)
            cashier.cash_out(live, seat)
            live.notes.append(f"{seat.name} moves to another table")
        self._seat(move.target, {move.position: entry}, was=seat)

    def _close(self, table_id: int) -> None:
        with changing(table_id) as live:
            if live.table.banner:
                live.table.banner = {"url": live.table.banner["url"]}
            live.notes += self.event.news
            seating.close(live)
