"""Whether the database has lately refused one of this process's writes for lack of room, or as read-only.

The heartbeat cannot tell: it rewrites one row in place, which a full disk may still allow.
"""

import sys
from time import monotonic
from typing import Any

from celery.signals import task_failure
from django.core.signals import got_request_exception
from django.db import InterfaceError, InternalError, OperationalError
from django.dispatch import receiver

DATABASE_FAILURES = (OperationalError, InterfaceError, InternalError)
"""The database is down, full or read-only, or has ended a stalled transaction: no fault of the code that met it."""
REMEMBERED_SECONDS = 15.0
_SQLITE_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY")
_POSTGRESQL_ERRORS = ("53100", "58030", "25006")
"""disk_full, io_error and read_only_sql_transaction."""

_failed_at = float("-inf")


def note(error: BaseException | None) -> None:
    """Record the error if it is a write refused for lack of room, or as read-only."""
    global _failed_at
    cause = error and error.__cause__
    is_sqlites = getattr(cause, "sqlite_errorname", "").startswith(_SQLITE_ERRORS)
    if is_sqlites or getattr(cause, "sqlstate", None) in _POSTGRESQL_ERRORS:
        _failed_at = monotonic()


@receiver([got_request_exception, task_failure])
def _note_current_error(**kwargs: Any) -> None:
    note(sys.exception())


def are_recent() -> bool:
    return monotonic() - _failed_at < REMEMBERED_SECONDS
