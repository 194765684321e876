"""Every app's checks, against one moment of the database."""

from accounts.credits.audit import ledger_faults
from accounts.one_moment import one_moment
from tables.audit import table_faults
from tournaments.audit import tournament_faults


def audit() -> list[str]:
    with one_moment():
        return [*ledger_faults(), *table_faults(), *tournament_faults()]
