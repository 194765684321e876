"""What a player can ask about their seat."""

from accounts.models import User
from accounts.refusal import Refused
from tables.models import Seat
from tables.play import cashier, queue
from tables.play.change import changing
from tables.play.seating import own_seat, seat_person, stand_up


def sit(*, table_id: int, user: User, position: int | None = None, may_wait: bool = False) -> None:
    """Or ask the host, where that is needed. With `may_wait`, a full table puts them on its waiting list."""
    with changing(table_id) as live:
        if not live.table.is_cash:
            raise Refused("Nobody can join this table, but you may watch.")
        if live.seat_of(user.pk):
            raise Refused("You already have a seat at this table.")
        if queue.needs_approval(live.table, user.pk) or (may_wait and not live.free_positions):
            queue.join(live, user)
        else:
            seat_person(live, user, position)


def stop_waiting(*, table_id: int, user_id: int) -> None:
    with changing(table_id) as live:
        if not queue.drop(live.table, user_id):
            raise Refused("You are not waiting for a seat.")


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
        # The word to close a barred player's sockets can be lost.
        if not (user := User.objects.get(pk=user_id)).is_active or user.is_suspended:
            raise Refused(user.why_barred or "This account is closed.")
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
