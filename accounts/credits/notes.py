"""The note beside each line of the ledger. A transfer stores a reason and two wallets; this words where it went."""

from collections.abc import Iterable
from typing import Any

from django.dispatch import Signal

from accounts.models import Transfer

naming_wallets = Signal()
"""Each receiver answers with the name of each of `wallet_ids` that is one of its tables' or tournaments', by id."""


def with_notes(transfers: Iterable[Transfer]) -> list[Transfer]:
    """Fill in each empty `note`, in memory. Only a reason that staff typed, or a note of release 1, is stored."""
    rows = list(transfers)
    if bare := [row for row in rows if not row.note]:
        ids = {wallet for row in bare for wallet in (row.source_id, row.target_id)}
        answers: list[tuple[Any, Any]] = naming_wallets.send(Transfer, wallet_ids=ids)
        names = {wallet: name for _, answer in answers for wallet, name in answer.items()}
        for row in bare:
            row.note = names.get(row.source_id) or names.get(row.target_id, "")
    return rows
