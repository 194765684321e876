"""A table's waiting list, of those who wait for the host's approval or for a chair to come free.

They are a list in `Table.queue`, in order of asking, so that a change to the table costs no query for them.
"""

from dataclasses import asdict, dataclass
from typing import Any

from django.utils.translation import gettext as _

from accounts.credits.ledger import lock_wallets, wallet_of
from accounts.languages.words import fill
from accounts.models import User, Wallet
from accounts.refusal import Refused
from tables.events import Kind
from tables.models import Seat, SeatNotice, Table
from tables.play import rights, seat_notices, seating
from tables.play.live import LiveTable

MAX_WAITING = 20


@dataclass(frozen=True)
class Waiter:
    user_id: int
    name: str
    is_approved: bool
    agreed_min_bet: int | None = None
    agreed_buy_in: int | None = None
    """Each is set while the table's is higher. They keep their place, and are passed over until they accept."""
    has_new_terms: bool = False
    chips: int | None = None
    """What they chose from the buy-in's range."""

    @property
    def must_accept(self) -> bool:
        return self.agreed_min_bet is not None or self.agreed_buy_in is not None or self.has_new_terms


def waiters(table: Table) -> list[Waiter]:
    return [Waiter(**fields) for fields in table.queue]


def waiter_of(table: Table, user_id: int) -> Waiter | None:
    return next((waiter for waiter in waiters(table) if waiter.user_id == user_id), None)


def amend(table: Table, user_id: int, **changes: Any) -> None:
    table.queue = [fields | changes if fields["user_id"] == user_id else fields for fields in table.queue]


def needs_approval(table: Table, user_id: int) -> bool:
    return (table.needs_approval or user_id in table.removed_users) and not rights.is_host(table, user_id)


def join(live: LiveTable, user: User, chips: int | None = None) -> None:
    table = live.table
    if waiter_of(table, user.pk):
        raise Refused(_("You are waiting for a seat already."))
    if len(table.queue) >= MAX_WAITING:
        raise Refused(fill(_("{count} people are waiting already."), count=MAX_WAITING))
    waiter = Waiter(user.pk, user.name, not needs_approval(table, user.pk), chips=chips)
    buy_in = _buy_in(live, waiter)
    if table.is_for_credits and (balance := Wallet.objects.get(user=user).balance) < buy_in:
        raise Refused(
            fill(
                _("That takes {amount:,} credits, and you have {balance:,}."), amount=buy_in, balance=balance
            )
        )
    seat_notices.withdraw(table, user.pk)
    table.queue = [*table.queue, asdict(waiter)]


def drop(table: Table, user_id: int) -> bool:
    before, table.queue = table.queue, [fields for fields in table.queue if fields["user_id"] != user_id]
    return len(before) != len(table.queue)


def approve(table: Table, user_id: int) -> None:
    amend(table, user_id, is_approved=True)
    table.removed_users = [other for other in table.removed_users if other != user_id]


def admit(live: LiveTable, *, is_prompt: bool = False) -> None:
    """Fill free chairs. Unless it is prompt, they may have wandered off, and so start by sitting out."""
    table = live.table
    for seat in live.people if table.queue else ():
        drop(table, seat.user_id or 0)
    ready = [waiter for waiter in waiters(table) if waiter.is_approved and not waiter.must_accept]
    if not ready or not live.free_positions or table.is_closing:
        return
    credits = _credits_of(live, ready) if table.is_for_credits else None
    for waiter in ready:
        if not live.free_positions:
            break
        drop(table, waiter.user_id)
        if not rights.can_play(table, waiter.user_id):
            continue
        if credits and credits[waiter.user_id] < _buy_in(live, waiter):
            live.log(Kind.SHORT_OF_CREDITS, waiter)
            seat_notices.post(table, waiter.user_id, SeatNotice.Kind.SHORT_OF_CREDITS)
            continue
        seat = seating.seat_person(live, User.objects.get(pk=waiter.user_id), wanted=waiter.chips)
        if not is_prompt:
            seat.state, seat.sat_out_for = Seat.State.SITTING_OUT, Seat.Absence.WAITING_LIST


def _credits_of(live: LiveTable, ready: list[Waiter]) -> dict[int, int]:
    purses = {waiter.user_id: wallet_of(waiter.user_id) for waiter in ready}
    # One who can no longer pay must not undo the change that freed the chair. So every wallet that this
    # change touches is locked now, in the usual order, and the balances are read first.
    others = [end for payment in live.payments for end in (payment.source, payment.target)]
    wallets = lock_wallets(live.table.wallet_id or 0, *others, *purses.values())
    return {user_id: wallets[purse].balance for user_id, purse in purses.items()}


def _buy_in(live: LiveTable, waiter: Waiter) -> int:
    return seating.buy_in_for(
        live.table, seating.recent_seat(live.table, waiter.user_id, live.now), waiter.chips
    )
