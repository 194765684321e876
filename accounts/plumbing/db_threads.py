"""The thread pool for sockets' database work. On Channels' shared thread, one slow query would stall all."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import translation

from accounts.plumbing import failed_writes

P = ParamSpec("P")
R = TypeVar("R")

_pool = ThreadPoolExecutor(6, "sockets")
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def table_lock(table_id: int) -> asyncio.Lock:
    """An asyncio lock for one table.

    A table's commands wait for this on the event loop, so a table that is locked holds one thread at most.
    """
    return _turns.setdefault(table_id, asyncio.Lock())


def active_language() -> str:
    """That of the socket whose task this is. Work that is handed to a thread takes it along."""
    return translation.get_language() or settings.LANGUAGE_CODE


async def in_thread(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    return await in_pool(_pool, function, *args, **kwargs)


async def in_pool(pool: Executor, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    language = active_language()

    def run() -> R:
        translation.activate(language)
        try:
            return function(*args, **kwargs)
        except DatabaseError as error:
            failed_writes.note(error)
            raise
        finally:
            # PostgreSQL's goes back to the pool. SQLite's is slow to open, and cannot break.
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(pool, run)
