"""Looking after PostgreSQL's pool of connections. On SQLite there is none, and these do nothing."""

from collections.abc import Callable
from typing import Any

from celery.signals import task_failure
from django.db import DEFAULT_DB_ALIAS, connection, connections

from accounts.plumbing.failed_writes import DATABASE_FAILURES


def leave_the_pool() -> None:
    """Give this thread a connection of its own, so that a crowd of requests cannot keep it waiting for one."""
    own = connections.create_connection(DEFAULT_DB_ALIAS)
    options = {name: value for name, value in own.settings_dict["OPTIONS"].items() if name != "pool"}
    own.settings_dict = own.settings_dict | {"OPTIONS": options}
    connections[DEFAULT_DB_ALIAS] = own


def mend() -> None:
    """After PostgreSQL restarts every connection is dead. A quiet site would be slow to find them one at a time."""
    if connection.vendor == "postgresql":
        connection.close()
        if pool := getattr(connections.create_connection(DEFAULT_DB_ALIAS), "pool", None):
            pool.check()


def with_a_second_try(job: Callable[[], None]) -> None:
    """For a job that is safe to repeat. Its first connection may have died with a database that is back by now."""
    try:
        job()
    except DATABASE_FAILURES:
        mend()
        job()


@task_failure.connect
def _mend_after_a_task(exception: BaseException, **signal: Any) -> None:
    if isinstance(exception, DATABASE_FAILURES):
        mend()
