"""Putting people and bots into the chairs of a locked table, and taking them out."""

from datetime import datetime, timedelta
from random import choice

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusal import Refused
from accounts.reserved_names import BOT_NAMES
from engine.bots.styles import Style
from engine.button import Wait
from engine.decisions import decision_of
from tables.events import Kind
from tables.models import Seat, SeatNotice, Table
from tables.play import cashier, flow, seat_notices
from tables.play.live import LiveTable

RETURNING_WITHIN = timedelta(minutes=30)


def own_seat(live: LiveTable, user_id: int) -> Seat:
    if seat := live.seat_of(user_id):
        return seat
    raise Refused(_("You are not seated at this table."))


def require_open(table: Table) -> None:
    if table.is_closing:
        raise Refused(_("This table is closing."))


def recent_seat(table: Table, user_id: int, now: datetime) -> Seat | None:
    """The seat that the user left last, if that makes them a returning player."""
    recent = Seat.objects.filter(table=table, user_id=user_id, left_at__gt=now - RETURNING_WITHIN)
    return recent.order_by("pk").last()


def buy_in_for(table: Table, recent: Seat | None, wanted: int | None = None) -> int:
    """The chips that a player sits down with: the nearest to `wanted` that the table allows, or else the most.

    At a public table a winner cannot put the winnings away by leaving and sitting down again.
    """
    chips = min(table.buy_in, max(table.buy_ins.start, wanted or table.buy_in))
    return max(chips, recent.stack) if recent and not table.is_private else chips


def seat_person(live: LiveTable, user: User, position: int | None = None, wanted: int | None = None) -> Seat:
    recent = recent_seat(live.table, user.pk, live.now)
    seat = Seat(user=user, wait=(Wait.BIG_BLIND if recent else Wait.NEWCOMER).value)
    _take(live, seat, position, buy_in_for(live.table, recent, wanted))
    seat_notices.withdraw(live.table, user.pk)
    return seat


def seat_bot(live: LiveTable, style: Style) -> None:
    taken = {seat.name.casefold() for seat in live.seats}
    name = choice([name for name in BOT_NAMES if name.casefold() not in taken] or BOT_NAMES)
    _take(live, Seat(bot_name=name, bot_style=style.value, wait=Wait.NEWCOMER.value), None, live.table.buy_in)


def stand_up(live: LiveTable, seat: Seat, state: Seat.State = Seat.State.LEAVING) -> None:
    """Take a seat away. A player in a hand checks or folds in turn, and is paid when it ends."""
    if live.is_in_hand(seat):
        make_absent(live, seat, state)
    else:
        cashier.cash_out(live, seat)


def lose_seat(live: LiveTable, seat: Seat, why: SeatNotice.Kind) -> None:
    """As `stand_up`, for a person who did not ask to, and so is told."""
    if seat.user_id and live.table.is_cash and not seat.is_leaving:
        seat_notices.post(live.table, seat.user_id, why)
    stand_up(live, seat)


def sit_out_disconnected(live: LiveTable, seat: Seat) -> None:
    if not seat.is_absent:
        seat.sat_out_for = Seat.Absence.DISCONNECTED
    make_absent(live, seat, Seat.State.SITTING_OUT)


def make_absent(live: LiveTable, seat: Seat, state: Seat.State) -> None:
    seat.state = seat.state if seat.is_leaving and state != Seat.State.REMOVED else state
    index = live.current.index_of(seat.pk) if live.current else None
    if live.current and index is not None and (due := decision_of(live.current.hand, index)):
        flow.play(live, due.default_move, is_chosen=False)


def close(live: LiveTable) -> None:
    """Close the table and pay everybody out. A hand under way is void: its bets were never taken from the stacks."""
    live.table.status, live.current = Table.Status.CLOSED, None
    for seat in list(live.seats):
        seat.stack, seat.added = seat.stack + seat.added, 0
        cashier.cash_out(live, seat)
    empty_waiting_list(live.table, SeatNotice.Kind.CLOSED)
    live.clear_due()


def empty_waiting_list(table: Table, why: SeatNotice.Kind) -> None:
    for waiter in table.queue:
        seat_notices.post(table, waiter["user_id"], why)
    table.queue = []


def _take(live: LiveTable, seat: Seat, position: int | None, chips: int) -> None:
    require_open(live.table)
    if not (free := live.free_positions):
        raise Refused(_("The table is full. You can watch until a seat comes free."))
    if position is not None and position not in free:
        raise Refused(
            _("That seat is taken. Choose another.")
            if 0 <= position < live.table.size
            else _("There is no such seat.")
        )
    seat.position = max(free, key=lambda place: _elbow_room(live, place)) if position is None else position
    seat.stack = seat.bought_in = 0
    live.add_seat(seat)
    cashier.sell_chips(live, seat, chips)
    live.log(Kind.SAT_DOWN, seat)


def _elbow_room(live: LiveTable, position: int) -> tuple[int, int]:
    """How far the nearest player is, and then all of them."""
    size = live.table.size
    gaps = [min((position - seat.position) % size, (seat.position - position) % size) for seat in live.seats]
    return min(gaps, default=0), sum(gaps)
