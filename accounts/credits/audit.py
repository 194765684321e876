"""The ledger's part of the `audit` command."""

from collections.abc import Iterator

from django.db.models import Sum

from accounts.models import Transfer, User, Wallet


def ledger_faults() -> Iterator[str]:
    """Check that every balance is what its transfers add up to, and so that all of them come to nothing."""
    received, paid = (
        dict(Transfer.objects.values_list(end).annotate(Sum("amount"))) for end in ("target", "source")
    )
    for wallet in Wallet.objects.iterator():
        due = received.get(wallet.pk, 0) - paid.get(wallet.pk, 0)
        if wallet.balance != due:
            yield f"The {wallet} holds {wallet.balance:,}, but its transfers add up to {due:,}."
    for user_id in User.objects.filter(wallet=None).values_list("pk", flat=True):
        yield f"User {user_id} has no wallet."
