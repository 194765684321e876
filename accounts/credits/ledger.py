"""The ledger: `pay` is the only way in which credits move."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.models import Transfer, Wallet
from accounts.plumbing import bulk
from accounts.refusal import Refused


@dataclass(frozen=True, kw_only=True)
class Payment:
    key: str
    """Names this movement, so that the database refuses to make it twice."""
    source: int
    target: int
    amount: int
    reason: Transfer.Reason
    note: str = ""
    """Only what a person typed. `accounts.credits.notes` words the rest."""


_advances: ContextVar[list[Payment] | None] = ContextVar("advances", default=None)


def house_wallet() -> int:
    return Wallet.objects.values_list("pk", flat=True).get(kind=Wallet.Kind.HOUSE)


def wallet_of(user_id: int) -> int:
    return Wallet.objects.values_list("pk", flat=True).get(user_id=user_id)


def lock_wallets(*ids: int) -> dict[int, Wallet]:
    """Lock wallets by id, after any tournament or table. With one order everywhere, no transactions deadlock.

    Any `advance` that is still owed has its wallets locked with these, and is recorded.
    """
    # Asked each time, since a savepoint that is rolled back takes the transfer and the locks with it.
    advances = [each for each in _advances.get() or () if not Transfer.objects.filter(key=each.key).exists()]
    locked = Wallet.objects.select_for_update(no_key=True).filter(pk__in={*ids, *_ends(advances)})
    wallets = {wallet.pk: wallet for wallet in locked.order_by("pk")}
    if advances:
        for payment in advances:
            wallets[payment.target].balance -= payment.amount
        _record(advances, wallets)
    return wallets


def pay(payments: Sequence[Payment]) -> None:
    """Make all the payments or none. Call it once in a transaction, so that its locks come in order."""
    if not (payments := [payment for payment in payments if payment.amount]):
        return
    with transaction.atomic():
        _record(payments, lock_wallets(*_ends(payments)))


@contextmanager
def transaction_with_advances() -> Iterator[None]:
    """A transaction in which `advance` leaves the order of locks as it is."""
    with transaction.atomic():
        token = _advances.set([])
        try:
            yield
            # Records any advance that no payment in the block has.
            lock_wallets()
        finally:
            _advances.reset(token)


def advance(payment: Payment) -> None:
    """Pay into a wallet that this transaction has made, and that no other can therefore see.

    In `transaction_with_advances` it can be spent at once, but the source is locked and charged only with the next
    wallets to be locked, or at the end. Anywhere else this is `pay`.
    """
    if (advances := _advances.get()) is None:
        pay([payment])
    elif payment.amount:
        Wallet.objects.filter(pk=payment.target).update(balance=F("balance") + payment.amount)
        advances.append(payment)


def _ends(payments: Sequence[Payment]) -> list[int]:
    return [end for payment in payments for end in (payment.source, payment.target)]


def _record(payments: Sequence[Payment], wallets: dict[int, Wallet]) -> None:
    rows = []
    for payment in payments:
        source, target = wallets[payment.source], wallets[payment.target]
        if source.kind == Wallet.Kind.PLAYER and source.balance < payment.amount:
            raise Refused(
                fill(
                    _("That takes {amount:,} credits, and you have {balance:,}."),
                    amount=payment.amount,
                    balance=source.balance,
                )
            )
        source.balance -= payment.amount
        target.balance += payment.amount
        rows.append(
            Transfer(
                key=payment.key,
                source_id=source.pk,
                target_id=target.pk,
                amount=payment.amount,
                reason=payment.reason,
                note=payment.note,
                source_balance=source.balance,
                target_balance=target.balance,
            )
        )
    bulk.insert(rows)
    bulk.update(list(wallets.values()), ["balance"])
