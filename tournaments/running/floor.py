"""A tournament's tables and who sits at them: seating, moving, clearing and dealing."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.utils.text import Truncator

from accounts.refusal import Refused
from engine.button import Lineup
from engine.tournament.seating import Move, TableState, balance, calls_for_a_move, draw_seats, seat_late_entry
from tables.models import Seat, Table
from tables.play import cashier, flow, opening, repair, seating
from tables.play.change import changing
from tables.play.dealer import GENERATOR
from tournaments.models import Entry, TournamentTable
from tournaments.running.live import LiveEvent

_PLAYERS = (
    Seat.objects.filter(table=OuterRef("pk"), left_at=None).values("table").annotate(n=Count("*")).values("n")
)


class Sitter(NamedTuple):
    seat_id: int
    entry_id: int
    is_in: bool
    stack: int


@dataclass
class FloorTable:
    id: int
    is_waiting: bool
    is_faulty: bool
    players: int


class Floor:
    """Read without the tables' locks: only the tournament, which is locked, changes a table that waits.

    It is read after every hand, so the database does the counting, and only a move reads every seat.
    """

    def __init__(self, event: LiveEvent) -> None:
        self.event = event
        self.tournament = event.tournament
        self.joined: set[int] = set()
        """Tables at which somebody has been seated in this change."""
        self.read()

    def read(self) -> None:
        ours = self._open_tables.annotate(players=Subquery(_PLAYERS)).order_by("pk")
        self.tables: dict[int, FloorTable] = {}
        self._sitters: dict[int, dict[int, Sitter]] = {}
        for pk, due_for, status, players in ours.values_list("pk", "due_for", "status", "players"):
            is_faulty = status == Table.Status.FAULTY
            is_waiting = due_for == Table.Due.TOURNAMENT and not is_faulty
            self.tables[pk] = FloorTable(pk, is_waiting, is_faulty, players or 0)

    def sitters_at(self, table_ids: Collection[int]) -> dict[int, dict[int, Sitter]]:
        """By table, and then by position."""
        if unread := [pk for pk in table_ids if pk not in self._sitters]:
            self._sitters |= {pk: {} for pk in unread}
            present = Seat.objects.filter(table_id__in=unread, left_at=None)
            for table_id, position, pk, entry_id, state, stack in present.values_list(
                "table_id", "position", "pk", "entry__pk", "entry__state", "stack"
            ):
                self._sitters[table_id][position] = Sitter(pk, entry_id, state == Entry.State.IN, stack)
        return {pk: self._sitters[pk] for pk in table_ids}

    @property
    def seats(self) -> QuerySet[Seat]:
        return Seat.objects.filter(table__in_tournament__tournament=self.tournament, left_at=None)

    def lock(self) -> None:
        """Stop every hand where it is, for the rest of this change."""
        ours = Table.objects.filter(pk__in=list(self.tables))
        list(ours.select_for_update(no_key=True).order_by("pk").values("pk"))
        self.read()

    @property
    def waiting(self) -> list[int]:
        return [table.id for table in self.tables.values() if table.is_waiting]

    @property
    def is_still(self) -> bool:
        return all(table.is_waiting for table in self.tables.values())

    @property
    def is_round_over(self) -> bool:
        """During hand-for-hand, the tables' hands count as one, which ends with the last of them."""
        return self.is_still or not self.tournament.is_hand_for_hand

    @property
    def can_take_a_break(self) -> bool:
        """A table that an error has paused must not keep the others from ending their break."""
        return all(table.is_waiting or table.is_faulty for table in self.tables.values())

    def seat_the_field(self) -> None:
        entries = {entry.pk: entry for entry in self.event.players_in.select_related("user")}
        for drawn in draw_seats(entries, self.tournament.table_size, GENERATOR):
            self._seat(self._open_table(), {position: entries[pk] for position, pk in drawn.items()})
        self.read()

    def seat_late_entries(self) -> None:
        for entry in self.event.players_in.filter(seat=None).order_by("pk"):
            table_id, position = seat_late_entry(self._states(), GENERATOR) or (self._open_table(), 0)
            self._seat(table_id, {position: entry})
            self.read()

    def clear_chairs(self) -> None:
        """A player who is out stays in view until their last hand has been read."""
        for table_id, sitters in self.sitters_at(self.waiting).items():
            if gone := [position for position, sitter in sitters.items() if not sitter.is_in]:
                self.tables[table_id].players -= len(gone)
                with changing(table_id) as live:
                    for position in gone:
                        seat = live.seat(sitters.pop(position).seat_id)
                        cashier.cash_out(live, seat)
                        live.notes.append(f"{seat.name} is out")
                        self.event.tell(seat.user_id)

    def balance(self) -> tuple[int, ...]:
        """Gives the tables that may now deal."""
        idle = {pk: self.tables[pk].players for pk in self.waiting}
        playing = [it.players for it in self.tables.values() if not it.is_waiting and not it.is_faulty]
        if not calls_for_a_move(self.tournament.table_size, idle=list(idle.values()), playing=playing):
            return tuple(pk for pk, players in idle.items() if players >= 2)
        plan = balance(self._states(), GENERATOR, has_blinds=not self.tournament.game.is_stud)
        for move in plan.moves:
            self._move(move)
        for table_id in plan.closed:
            self._close(table_id, "This table has been broken up.")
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

    def close(self, why: str) -> None:
        for table in self.tables.values():
            if table.is_faulty:
                repair.resume(table_id=table.id, void_hand=True)
            self._close(table.id, why)

    @property
    def _open_tables(self) -> QuerySet[Table]:
        return Table.objects.filter(in_tournament__tournament=self.tournament).exclude(
            status=Table.Status.CLOSED
        )

    def _states(self) -> list[TableState]:
        sitters, lineups = (
            self.sitters_at(self.tables),
            dict(self._open_tables.values_list("pk", "last_lineup")),
        )
        return [
            TableState(
                table.id,
                self.tournament.table_size,
                {position: sitter.entry_id for position, sitter in sitters[table.id].items()},
                Lineup(tuple(lineups[table.id])) if lineups[table.id] else None,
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
            title=f"{Truncator(tournament.name).chars(48)}, table {number}"
            if has_several
            else tournament.name,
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
        self.joined.add(table_id)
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

    def _close(self, table_id: int, why: str) -> None:
        with changing(table_id) as live:
            live.table.banner = {"url": self.tournament.get_absolute_url(), "waiting": why}
            live.notes += self.event.news
            seating.close(live)
