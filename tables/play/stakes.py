"""A cash table's minimum bet and buy-in. Nobody's credits are staked on higher ones than they accepted."""

from dataclasses import asdict, dataclass

from accounts.refusal import Refused
from engine.stakes import stakes_for
from tables.events import Kind
from tables.models import SeatNotice, Table
from tables.play import seat_notices, seating, waiting_list
from tables.play.live import LiveTable


@dataclass(frozen=True)
class Shown:
    """The amounts on the page from which somebody sits down or accepts. A program need not quote any."""

    min_bet: int | None = None
    buy_in: int | None = None
    returning_stack: int = 0


NOT_SHOWN = Shown()


def in_words(table: Table) -> str:
    return f"blinds {table.stakes}" if table.stakes.big_blind else str(table.stakes)


def change(live: LiveTable, *, min_bet: int, buy_in: int) -> None:
    """Change the stakes. A higher buy-in takes nothing from those who are seated, so only those waiting are asked."""
    table, old_min_bet, old_buy_in = live.table, live.table.stakes.min_bet, live.table.buy_in
    table.forced_bets, table.buy_in = asdict(stakes_for(table.game, min_bet)), buy_in
    for seat in live.people:
        is_host = seat.user_id == table.host_id
        seat.agreed_min_bet = None if is_host else _if_below(seat.agreed_min_bet or old_min_bet, min_bet)
    for waiter in waiting_list.waiters(table):
        agreed = {
            "agreed_min_bet": _if_below(waiter.agreed_min_bet or old_min_bet, min_bet),
            "agreed_buy_in": _if_below(waiter.agreed_buy_in or old_buy_in, buy_in),
        }
        waiting_list.amend(table, waiter.user_id, **agreed)
        if any(agreed.values()):
            seat_notices.post(table, waiter.user_id, SeatNotice.Kind.STAKES_RAISED)
        else:
            seat_notices.withdraw(table, waiter.user_id)


def accept(live: LiveTable, user_id: int, shown: Shown) -> None:
    table = live.table
    if waiting_list.waiter_of(table, user_id):
        require_shown(table, shown)
        waiting_list.amend(table, user_id, agreed_min_bet=None, agreed_buy_in=None)
        seat_notices.withdraw(table, user_id)
    elif (seat := seating.own_seat(live, user_id)).must_accept:
        require_shown(table, Shown(shown.min_bet))
        seat.agreed_min_bet = None
        live.log(Kind.ACCEPTED_STAKES, seat)


def require_shown(table: Table, shown: Shown) -> None:
    amounts = ((shown.min_bet, table.stakes.min_bet), (shown.buy_in, table.buy_in))
    if any(seen is not None and seen < actual for seen, actual in amounts):
        raise Refused(
            f"The host has just raised the stakes: {in_words(table)}, buy-in {table.buy_in:,}. "
            "Nothing was taken. Try again if you agree."
        )


def _if_below(agreed: int, actual: int) -> int | None:
    return agreed if agreed < actual else None
