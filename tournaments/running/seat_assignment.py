"""Giving players their seats, moving them between tables, and clearing away those who are out."""

from engine.tournament.seating import Move, balance, calls_for_a_move, draw_seats, seat_late_entry
from tables.banner import Waiting
from tables.events import Kind
from tables.models import Seat
from tables.play import cashier
from tables.play.change import changing
from tables.play.dealer import GENERATOR
from tables.play.live import LiveTable
from tournaments.models import Entry
from tournaments.running import re_entry_wait
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent
from tournaments.running.tables import close_table, open_table

_KEPT_IN_A_MOVE = ("state", "timeouts", "is_away", "seen_at")
"""Beside the chips. Glimmers stay behind."""


def seat_the_field(floor: Floor) -> None:
    tournament = floor.tournament
    entries = {entry.pk: entry for entry in floor.event.players_in.select_related("user")}
    for drawn in draw_seats(entries, tournament.table_size, GENERATOR):
        _seat(floor, open_table(tournament), {position: entries[pk] for position, pk in drawn.items()})


def seat_late_entries(floor: Floor) -> None:
    for entry in floor.event.players_in.filter(seat=None).order_by("pk"):
        table_id, position = seat_late_entry(floor.states(), GENERATOR) or (open_table(floor.tournament), 0)
        _seat(floor, table_id, {position: entry})
        floor.read()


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
    for table_id in list(floor.knocked_out):
        with changing(table_id) as live:
            unseat_knocked_out(floor, live)


def unseat_knocked_out(floor: Floor, live: LiveTable) -> None:
    for seat in map(live.seat, floor.knocked_out.pop(live.table.pk, ())):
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
    # A move may need one of their chairs.
    _unseat_now(floor)
    plan = balance(floor.states(), GENERATOR, has_blinds=floor.tournament.playing.game.has_blinds)
    for move in plan.moves:
        _move(floor, move)
    for table_id in plan.closed:
        close_table(floor.event, table_id, Waiting.BROKEN_UP)
    if plan.moves or plan.closed:
        floor.read()
    return plan.may_deal


def _move(floor: Floor, move: Move) -> None:
    entry = Entry.objects.select_related("user").get(pk=move.entry)
    with changing(move.source) as live:
        seat = live.seat(entry.seat_id or 0)
        cashier.cash_out(live, seat)
        live.log(Kind.MOVED_AWAY, seat)
    _seat(floor, move.target, {move.position: entry}, was=seat)


def _seat(floor: Floor, table_id: int, entries: dict[int, Entry], was: Seat | None = None) -> None:
    """Seat entries with a full stack and a fresh bounty, or with what they had in the seat that they `was` in."""
    stack = was.stack if was else floor.tournament.stack
    floor.joined.add(table_id)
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
            for name in _KEPT_IN_A_MOVE if was else ():
                setattr(seat, name, getattr(was, name))
            live.log(Kind.MOVED_HERE if was else Kind.SAT_DOWN, seat)
            entry.seat, entry.bounty = seat, entry.bounty if was else floor.tournament.bounty
            entry.save(update_fields=["seat", "bounty"])
            floor.event.tell(entry.user_id)
