"""Credits into chips and back. A cash table's wallet always holds exactly the chips at its seats."""

from typing import Any

from django.db.models import F, Sum

from accounts.credits.ledger import Payment, house_wallet, wallet_of
from accounts.models import Transfer
from tables.events import Kind
from tables.models import Seat
from tables.play.live import LiveTable


def sell_chips(live: LiveTable, seat: Seat, amount: int) -> None:
    if wallet := live.table.wallet_id:
        live.payments.append(
            Payment(
                key=f"seat:{seat.pk}:in:{seat.bought_in}",
                source=_owners_wallet(seat),
                target=wallet,
                amount=amount,
                reason=Transfer.Reason.ADD_CHIPS if seat.bought_in else Transfer.Reason.BUY_IN,
            )
        )
    seat.bought_in += amount
    if live.is_in_hand(seat):
        seat.added += amount
    else:
        seat.stack += amount


def cash_out(live: LiveTable, seat: Seat) -> None:
    """Pay a seat's chips back as credits, and free its chair. The seat must not be in a hand."""
    if wallet := live.table.wallet_id:
        live.payments.append(
            Payment(
                key=f"seat:{seat.pk}:out",
                source=wallet,
                target=_owners_wallet(seat),
                amount=seat.stack,
                reason=Transfer.Reason.CASH_OUT,
            )
        )
    live.remove_seat(seat)
    if not live.table.is_tournament:
        live.log(Kind.LEFT, seat)


def room_for_chips(live: LiveTable, seat: Seat) -> int:
    """How many chips a seat may add, up to the buy-in. Those in a pot that it can still win count."""
    held = seat.stack
    if live.under_way and (index := live.under_way.index_of(seat.pk)) is not None:
        player = live.under_way.hand.players[index]
        held = player.stack if player.has_folded else held
    return max(0, live.table.buy_in - held - seat.added) if live.table.is_cash else 0


def credits_at_tables(user_id: int, **kwargs: Any) -> int:
    seats = Seat.objects.filter(user_id=user_id, left_at=None, table__wallet__isnull=False)
    return int(seats.aggregate(chips=Sum(F("stack") + F("added"), default=0))["chips"])


def _owners_wallet(seat: Seat) -> int:
    return house_wallet() if seat.user_id is None else wallet_of(seat.user_id)
