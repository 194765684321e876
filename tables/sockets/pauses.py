"""A web process ends the pauses that it began, so that a table's hands are dealt where its sockets are."""

import asyncio
import logging
from contextvars import Context
from datetime import datetime

from accounts import clock
from accounts.plumbing.db_threads import in_thread, table_lock
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from tables.play import timers, waking

logger = logging.getLogger(__name__)

_tasks: set[asyncio.Task[None]] = set()


def start(loop: asyncio.AbstractEventLoop) -> None:
    def wait(table_id: int, due_at: datetime) -> None:
        _tasks.add(task := loop.create_task(_end_pause(table_id, due_at)))
        task.add_done_callback(_tasks.discard)

    def set_timer(table_id: int, due_at: datetime) -> None:
        # It takes nothing, such as a language, from the request that set it.
        loop.call_soon_threadsafe(wait, table_id, due_at, context=Context())

    waking.time_pauses_with(set_timer)


async def _end_pause(table_id: int, due_at: datetime) -> None:
    await asyncio.sleep((due_at - clock.now()).total_seconds())
    try:
        async with table_lock(table_id):
            await in_thread(timers.end_pause, table_id, due_at)
    except DATABASE_FAILURES as error:
        logger.warning("Table %s waits for the sweep to end its pause: %s", table_id, error)
