"""The note beside each line of the ledger. A transfer stores a reason and two wallets; this words where it went."""

from collections.abc import Iterable

from django.dispatch import Signal

from accounts.models import Transfer
from accounts.plumbing.asking import ask

naming_wallets = Signal()
"""Each receiver answers with the name of each of `wallet_ids` that is one of its tables' or tournaments', by id."""


def with_notes(transfers: Iterable[Transfer]) -> list[Transfer]:
    """Fill in each empty `note`, in memory. Only a reason that staff typed, or a note of release 1, is stored."""
    rows = list(transfers)
    if bare := [row for row in rows if not row.note]:
        ids = {wallet for row in bare for wallet in (row.source_id, row.target_id)}
        names = ask(naming_wallets, wallet_ids=ids)
        for row in bare:
            row.note = names.get(row.source_id) or names.get(row.target_id, "")
    return rows
