"""Every app's checks, against one moment of the database."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from accounts.credits.audit import ledger_faults
from tables.audit import table_faults
from tournaments.audit import tournament_faults


def audit() -> list[str]:
    with _one_moment():
        return [*ledger_faults(), *table_faults(), *tournament_faults()]


@contextmanager
def _one_moment() -> Iterator[None]:
    if connection.in_atomic_block:
        yield
        return
    # Not `atomic`, which on SQLite takes the write lock and would hold up play.
    begin = (
        "BEGIN DEFERRED"
        if connection.vendor == "sqlite"
        else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    )
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
