"""Giving players their seats, moving them between tables, and clearing away those who are out."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace

from django.db.models import QuerySet

from accounts.plumbing import bulk
from accounts.plumbing.compiled import compiled
from engine.tournament.seating import Plan, TableState, balance, calls_for_a_move, draw_seats, seat_late_entry
from tables.banner import Waiting
from tables.events import Kind
from tables.models import Seat
from tables.play import cashier, many
from tables.play.change import changing
from tables.play.dealer import GENERATOR
from tables.play.live import LiveTable
from tournaments.models import Entry
from tournaments.running import re_entry_wait
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent
from tournaments.running.tables import close_table, open_tables

_Arrivals = dict[int, dict[int, Entry]]
"""By table id, and then by position."""

_KEPT_IN_A_MOVE = ("state", "timeouts", "is_away", "seen_at")
"""Beside the chips. Glimmers stay behind."""


def seat_the_field(floor: Floor) -> None:
    tournament = floor.tournament
    entries = {entry.pk: entry for entry in floor.event.players_in.select_related("user")}
    drawn = draw_seats(entries, tournament.table_size, GENERATOR)
    arrivals = {
        table_id: {position: entries[pk] for position, pk in chairs.items()}
        for table_id, chairs in zip(open_tables(tournament, len(drawn)), drawn, strict=True)
    }
    _seat(floor, arrivals, was={})


def seat_late_entries(floor: Floor) -> None:
    if not (late := _unseated(floor.tournament.pk)):
        return
    size, room = floor.tournament.table_size, {table.id: table for table in floor.states()}
    without_a_chair = len(late) - sum(size - len(table.seats) for table in room.values())
    spare = iter(open_tables(floor.tournament, -(-without_a_chair // size)))
    arrivals: _Arrivals = defaultdict(dict)
    for entry in late:
        pk, position = seat_late_entry(list(room.values()), GENERATOR) or (next(spare), 0)
        table = room.get(pk) or TableState(pk, size, seats={}, last=None, is_between_hands=True)
        room[pk] = replace(table, seats={**table.seats, position: entry.pk})
        arrivals[pk][position] = entry
    _seat(floor, arrivals, was={})
    floor.read()


@compiled
def _unseated(tournament_id: int) -> QuerySet[Entry]:
    players_in = Entry.objects.filter(tournament=tournament_id, state=Entry.State.IN)
    return players_in.filter(seat=None).select_related("user").order_by("pk")


def clear_chairs(floor: Floor) -> None:
    """Count out whoever has lost their last hand, once that hand has been read.

    Unless they may re-enter, their seat is freed by the table's next change, with no lock or push of its own.
    """
    for table_id, players in floor.players_at(floor.waiting).items():
        out = [position for position, player in players.items() if not (player.is_in or player.is_deciding)]
        if gone := [players.pop(position) for position in out]:
            floor.tables[table_id].players -= len(gone)
            floor.knocked_out[table_id] = [player.seat_id for player in gone]
            # Only from now can they re-enter, so their time to decide starts again.
            re_entry_wait.begin_again(floor.event, [player.entry_id for player in gone])
    if floor.tournament.re_entries and floor.tournament.is_late_registration_open:
        # A deal that failed would keep them seated, and so unable to re-enter in time.
        _unseat_now(floor)


def _unseat_now(floor: Floor) -> None:
    many.change_all(floor.knocked_out, lambda live: unseat_knocked_out(floor, live))
    floor.knocked_out.clear()


def unseat_knocked_out(floor: Floor, live: LiveTable) -> None:
    for seat in map(live.seat, floor.knocked_out.get(live.table.pk, ())):
        _free(floor.event, live, seat)


def unseat(event: LiveEvent, entry: Entry) -> None:
    """Free at once the seat of a player who is out."""
    assert entry.seat
    with changing(entry.seat.table_id) as live:
        _free(event, live, live.seat(entry.seat.pk))


def _free(event: LiveEvent, live: LiveTable, seat: Seat) -> None:
    cashier.cash_out(live, seat)
    live.log(Kind.KNOCKED_OUT, seat)
    event.tell(seat.user_id)


def balance_tables(floor: Floor) -> tuple[int, ...]:
    """Move players to even out the tables, and return those that may now deal."""
    idle = {it.id: it.players for it in floor.tables.values() if it.is_idle}
    playing = [it.players for it in floor.tables.values() if not it.is_idle and not it.is_faulty]
    if not calls_for_a_move(floor.tournament.table_size, idle=list(idle.values()), playing=playing):
        return tuple(pk for pk, players in idle.items() if players >= 2)
    plan = balance(floor.states(), GENERATOR, has_blinds=floor.tournament.playing.game.has_blinds)
    if plan.moves or plan.closed:
        _carry_out(floor, plan)
        floor.read()
    return plan.may_deal


def _carry_out(floor: Floor, plan: Plan) -> None:
    entries = {entry.pk: entry for entry in _entries([move.entry for move in plan.moves])}
    was: dict[Entry, Seat] = {}

    def leave(live: LiveTable) -> None:
        # A move may need one of their chairs.
        unseat_knocked_out(floor, live)
        for entry in (entries[move.entry] for move in plan.moves if move.source == live.table.pk):
            seat = was[entry] = live.seat(entry.seat_id or 0)
            cashier.cash_out(live, seat)
            live.log(Kind.MOVED_AWAY, seat)
        if live.table.pk in plan.closed:
            close_table(floor.event, live, Waiting.BROKEN_UP)

    many.change_all({*floor.knocked_out, *plan.closed, *(move.source for move in plan.moves)}, leave)
    floor.knocked_out.clear()
    arrivals: _Arrivals = defaultdict(dict)
    for move in plan.moves:
        arrivals[move.target][move.position] = entries[move.entry]
    _seat(floor, arrivals, was)


@compiled
def _entries(ids: Collection[int]) -> QuerySet[Entry]:
    return Entry.objects.filter(pk__in=ids).select_related("user")


def _seat(floor: Floor, arrivals: _Arrivals, was: Mapping[Entry, Seat]) -> None:
    """Seat entries with a full stack and a fresh bounty, or with what they had in the seat that each `was` in."""
    seats: dict[Entry, Seat] = {}

    def take_seats(live: LiveTable) -> None:
        for position, entry in arrivals[live.table.pk].items():
            before = was.get(entry)
            stack = before.stack if before else floor.tournament.stack
            seat = seats[entry] = Seat(
                position=position,
                user=entry.user,
                bot_name=entry.bot_name,
                bot_style=entry.bot_style,
                stack=stack,
                bought_in=stack,
            )
            live.add_seat(seat)
            for name in _KEPT_IN_A_MOVE if before else ():
                setattr(seat, name, getattr(before, name))
            live.log(Kind.MOVED_HERE if before else Kind.SAT_DOWN, seat)

    many.change_all(arrivals, take_seats)
    floor.joined.update(arrivals)
    for entry, seat in seats.items():
        entry.seat, entry.bounty = seat, entry.bounty if entry in was else floor.tournament.bounty
        floor.event.tell(entry.user_id)
    bulk.update(list(seats), ["seat", "bounty"])
