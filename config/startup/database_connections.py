"""Looking after PostgreSQL's pool of connections. On SQLite there is none, and these do nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DEFAULT_DB_ALIAS, connection, connections

from accounts.plumbing.failed_writes import DATABASE_FAILURES


def leave_the_pool() -> None:
    """Give this thread a connection of its own, so that a crowd of requests cannot keep it waiting for one."""
    own = connections.create_connection(DEFAULT_DB_ALIAS)
    options = {name: value for name, value in own.settings_dict["OPTIONS"].items() if name != "pool"}
    own.settings_dict = own.settings_dict | {"OPTIONS": options}
    connections[DEFAULT_DB_ALIAS] = own


@contextmanager
def mended_on_failure() -> Iterator[None]:
    """After PostgreSQL restarts every connection is dead. A quiet site would be slow to find them one at a time."""
    try:
        yield
    except DATABASE_FAILURES:
        if connection.vendor == "postgresql":
            connection.close()
            if pool := getattr(connections.create_connection(DEFAULT_DB_ALIAS), "pool", None):
                pool.check()
        raise
