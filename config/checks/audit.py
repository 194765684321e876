"""The audit: every app's checks of chips and credits, against one snapshot of the database."""

from accounts.credits.audit import ledger_faults
from accounts.plumbing.snapshot import snapshot
from tables.audit import table_faults
from tournaments.audit import tournament_faults


def audit() -> list[str]:
    with snapshot():
        return [*ledger_faults(), *table_faults(), *tournament_faults()]
