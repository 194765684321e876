"""Taking a table's or a tournament's row lock, so that one row which stays locked cannot take every thread.

SQLite has no row locks, and needs none: its transactions take the whole database.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Lock
from time import monotonic
from typing import NamedTuple, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import OperationalError, connection
from django.dispatch import Signal

logger = logging.getLogger(__name__)

R = TypeVar("R")

MAX_WAIT_SECONDS = 5.0
MAX_BACKGROUND_WAIT_SECONDS = 1.5
"""Less than the time between two sweeps."""
MAX_BACKGROUND_WAITERS = 2
"""Half of a worker's threads."""
STALLED_SECONDS = 2.0
"""Nobody joins a queue whose first thread has waited for this long."""
_LOCK_NOT_AVAILABLE = "55P03"

lock_timed_out = Signal()
"""Sent when background work has given up waiting for a lock."""


class Busy(OperationalError):
    """The row is locked, and enough of this process's threads wait already."""


class _Waiter(NamedTuple):
    name: str
    since: float
    is_background: bool


_is_background = ContextVar("is_background", default=False)
_waiters: list[_Waiter] = []
_counting = Lock()


def lock_row(name: str, fetch: Callable[[bool], R]) -> R:
    """Lock a row and return it.

    `fetch(skip_locked)` selects the row for update. Raises `OperationalError` rather than wait for long.
    """
    if not connection.features.has_select_for_update:
        return fetch(False)
    if is_background := _is_background.get():
        # It covers the rest of the transaction too, such as its wallets.
        _set_lock_timeout(MAX_BACKGROUND_WAIT_SECONDS)
    with suppress(ObjectDoesNotExist):
        return fetch(True)
    with _queueing(_Waiter(name, monotonic(), is_background)):
        if not is_background:
            _set_lock_timeout(MAX_WAIT_SECONDS)
        return fetch(False)


@contextmanager
def in_background(name: str) -> Iterator[None]:
    """Mark a block as background work.

    For work that the sweep will ask for again: it is dropped if it meets a lock that it should not wait for.
    """
    token = _is_background.set(True)
    try:
        yield
    except Busy:
        pass
    except OperationalError as error:
        if getattr(error.__cause__, "sqlstate", None) != _LOCK_NOT_AVAILABLE:
            raise
        logger.warning("%s waits for a lock that another transaction holds.", name)
        lock_timed_out.send(None)
    finally:
        _is_background.reset(token)


@contextmanager
def _queueing(waiter: _Waiter) -> Iterator[None]:
    with _counting:
        if not _may_wait(waiter):
            raise Busy(f"{waiter.name} is locked by another transaction.")
        _waiters.append(waiter)
    try:
        yield
    finally:
        with _counting:
            _waiters.remove(waiter)


def _may_wait(new: _Waiter) -> bool:
    if new.is_background:
        # A wake-up that waits for the same row will find whatever this one came to do.
        names = [each.name for each in _waiters if each.is_background]
        return new.name not in names and len(names) < MAX_BACKGROUND_WAITERS
    return all(new.since - each.since < STALLED_SECONDS for each in _waiters if each.name == new.name)


def _set_lock_timeout(seconds: float) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SET LOCAL lock_timeout = {round(seconds * 1000)}")
