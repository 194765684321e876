"""Telling, without reading a table, whether any process has written to the database."""

import sqlite3
from functools import cache
from threading import Lock

from django.db import connection

_asking = Lock()


def mark() -> str:
    """A value that differs after every commit that wrote something. Compare it only within one process.

    On PostgreSQL it also differs after a rollback, or a write to another database of the same server.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_current_snapshot()::text")
            return str(cursor.fetchone()[0])
    file = str(connection.settings_dict["NAME"])
    with _asking, connection.wrap_database_errors:
        return f"{file} {_onlooker(file).execute('PRAGMA data_version').fetchall()}"


@cache
def _onlooker(file: str) -> sqlite3.Connection:
    """A connection that never writes: each has a count of its own, which leaves out its own commits."""
    return sqlite3.connect(file, isolation_level=None, check_same_thread=False)
