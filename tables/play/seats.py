"""Coming to a table, staying at it and leaving it."""

from datetime import timedelta
from random import choice

from accounts.models import User
from accounts.refusal import Refused
from engine.bots.styles import Style
from engine.button import Wait
from engine.step import default_move
from tables.models import Seat, Table
from tables.play import cashier, flow
from tables.play.change import changing
from tables.play.live import LiveTable

RETURNING_WITHIN = timedelta(minutes=30)
BOT_NAMES = "Moss Rook Pike Vega Juniper Flint Wren Sable Otter Marlow Indigo Bramble Quill Tansy".split()


def sit(*, table_id: int, user: User, position: int | None = None) -> None:
    with changing(table_id) as live:
        if not live.table.is_cash:
            raise Refused("Nobody can join this table, but you may watch.")
        seat_person(live, user, position)


def leave(*, table_id: int, user_id: int) -> None:
    with changing(table_id) as live:
        if live.table.is_tournament:
            raise Refused("A tournament seat is yours until you are out. You can sit out instead.")
        stand_up(live, own_seat(live, user_id))


def sit_out(*, table_id: int, user_id: int) -> None:
    """From the next hand: the one under way is played as usual."""
    with changing(table_id) as live:
        seat = own_seat(live, user_id)
        if seat.state != Seat.State.PLAYING:
            raise Refused("You are sitting out already.")
        seat.state = Seat.State.LAST_HAND if live.is_in_hand(seat) else Seat.State.SITTING_OUT


def come_back(*, table_id: int, user_id: int) -> None:
    with changing(table_id) as live:
        seat = own_seat(live, user_id)
        if seat.state == Seat.State.PLAYING:
            raise Refused("You are playing already.")
        if seat.state == Seat.State.REMOVED:
            raise Refused("You have been removed from this table.")
        seat.state, seat.timeouts = Seat.State.PLAYING, 0


def add_chips(*, table_id: int, user_id: int, amount: int, bought_in: int) -> None:
    """`bought_in` is what the player's page knew, so that a request sent twice is paid for once."""
    with changing(table_id) as live:
        seat, table = own_seat(live, user_id), live.table
        if not table.is_cash:
            raise Refused("Chips cannot be added at this table.")
        if bought_in != seat.bought_in:
            raise Refused("Those chips have been added already.")
        if not (room := cashier.room_for_chips(live, seat)):
            raise Refused(f"You can add chips only while you have less than the buy-in, {table.buy_in:,}.")
        least = 1 if seat.stack + seat.added else min(table.stakes.min_bet, room)
        if not least <= amount <= room:
            raise Refused(f"You can add from {least:,} to {room:,}.")
        cashier.sell_chips(live, seat, amount)
        live.notes.append(f"{seat.name} adds {amount:,}")


def own_seat(live: LiveTable, user_id: int) -> Seat:
    if seat := live.seat_of(user_id):
        return seat
    raise Refused("You are not seated at this table.")


def seat_person(live: LiveTable, user: User, position: int | None = None) -> None:
    if live.seat_of(user.pk):
        raise Refused("You already have a seat at this table.")
    recent = Seat.objects.filter(table=live.table, user=user, left_at__gt=live.now - RETURNING_WITHIN)
    _take(live, Seat(user=user, wait=(Wait.BIG_BLIND if recent.exists() else Wait.NEWCOMER).value), position)


def seat_bot(live: LiveTable, style: Style) -> None:
    taken = {seat.name.casefold() for seat in live.seats}
    name = choice([name for name in BOT_NAMES if name.casefold() not in taken] or BOT_NAMES)
    _take(live, Seat(bot_name=name, bot_style=style.value, wait=Wait.NEWCOMER.value), None)


def stand_up(live: LiveTable, seat: Seat, state: Seat.State = Seat.State.LEAVING) -> None:
    """A player in a hand checks or folds in turn, and is paid when it ends."""
    if live.is_in_hand(seat):
        make_absent(live, seat, state)
    else:
        cashier.cash_out(live, seat)


def make_absent(live: LiveTable, seat: Seat, state: Seat.State) -> None:
    seat.state = seat.state if seat.is_leaving and state != Seat.State.REMOVED else state
    if live.current and seat is live.seat_to_act:
        flow.play(live, default_move(live.current.hand))


def close(live: LiveTable) -> None:
    """Everybody is paid out. A hand under way is void: its bets were never taken from the stacks."""
    live.table.status, live.current = Table.Status.CLOSED, None
    for seat in list(live.seats):
        seat.stack, seat.added = seat.stack + seat.added, 0
        cashier.cash_out(live, seat)
    live.clear_due()


def _take(live: LiveTable, seat: Seat, position: int | None) -> None:
    if not (free := live.free_positions):
        raise Refused("The table is full. You can watch until a seat comes free.")
    if position is not None and position not in free:
        raise Refused(
            "That seat is taken. Choose another."
            if 0 <= position < live.table.size
            else "There is no such seat."
        )
    seat.position = max(free, key=lambda place: _elbow_room(live, place)) if position is None else position
    seat.stack = seat.bought_in = 0
    live.add_seat(seat)
    cashier.sell_chips(live, seat, live.table.buy_in)
    live.notes.append(f"{seat.name} sits down")


def _elbow_room(live: LiveTable, position: int) -> int:
    size = live.table.size
    return min(
        (min((position - s.position) % size, (s.position - position) % size) for s in live.seats), default=0
    )
