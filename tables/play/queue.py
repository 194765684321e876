"""Those who wait for a seat: for the host's approval, or for a chair to come free.

They are a list in `Table.queue`, in order of asking, so that a change to the table costs no query for them.
"""

from dataclasses import asdict, dataclass
from typing import Any

from accounts.credits.ledger import lock_wallets, wallet_of
from accounts.models import User, Wallet
from accounts.refusal import Refused
from tables.models import Seat, Table
from tables.notices import Notice
from tables.play import seating
from tables.play.live import LiveTable

MOST_WAITING = 20


@dataclass(frozen=True)
class Waiter:
    user_id: int
    name: str
    is_approved: bool


def waiters(table: Table) -> list[Waiter]:
    return [Waiter(**fields) for fields in table.queue]


def needs_approval(table: Table, user_id: int) -> bool:
    return user_id != table.host_id and (table.needs_approval or user_id in table.removed_users)


def join(live: LiveTable, user: User) -> None:
    table = live.table
    if any(waiter.user_id == user.pk for waiter in waiters(table)):
        raise Refused("You are waiting for a seat already.")
    if len(table.queue) >= MOST_WAITING:
        raise Refused(f"{MOST_WAITING} people are waiting already.")
    if (balance := Wallet.objects.get(user=user).balance) < table.buy_in:
        raise Refused(f"That takes {table.buy_in:,} credits, and you have {balance:,}.")
    table.queue = [*table.queue, asdict(Waiter(user.pk, user.name, not needs_approval(table, user.pk)))]


def drop(table: Table, user_id: int) -> bool:
    before, table.queue = table.queue, [fields for fields in table.queue if fields["user_id"] != user_id]
    return len(before) != len(table.queue)


def approve(table: Table, user_id: int) -> None:
    table.queue = [
        fields | {"is_approved": True} if fields["user_id"] == user_id else fields for fields in table.queue
    ]
    table.removed_users = [other for other in table.removed_users if other != user_id]


def admit(live: LiveTable, *, is_prompt: bool = False) -> None:
    """Fill free chairs. Unless it is prompt, they may have wandered off, and so start by sitting out."""
    table = live.table
    for seat in live.people if table.queue else ():
        drop(table, seat.user_id or 0)
    ready = [waiter for waiter in waiters(table) if waiter.is_approved]
    if not ready or not live.free_positions or table.is_closing:
        return
    purses = {waiter.user_id: wallet_of(waiter.user_id) for waiter in ready}
    # One who can no longer pay must not undo the change that freed the chair. So every wallet that this
    # change touches is locked now, in the usual order, and the balances are read first.
    others = [end for payment in live.payments for end in (payment.source, payment.target)]
    wallets = lock_wallets(table.wallet_id or 0, *others, *purses.values())
    for waiter in ready:
        if not live.free_positions:
            break
        drop(table, waiter.user_id)
        if wallets[purses[waiter.user_id]].balance < table.buy_in:
            live.notes.append(f"{waiter.name} no longer has the buy-in, and leaves the waiting list")
            continue
        seating.seat_person(live, User.objects.get(pk=waiter.user_id))
        if not is_prompt:
            seating.own_seat(live, waiter.user_id).state = Seat.State.SITTING_OUT


def seat_notices(user: User, **kwargs: Any) -> list[Notice]:
    unplayed = Seat.objects.filter(
        user=user, left_at=None, state=Seat.State.SITTING_OUT, table__kind=Table.Kind.CASH, hands=None
    )
    return [
        Notice(
            text=f"Your seat at {seat.table.title} is ready.",
            label="Take it",
            path=seat.table.get_absolute_url(),
        )
        for seat in unplayed.select_related("table")
    ]
