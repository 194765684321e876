"""Whole tables for the sockets that ask. Those that ask for one table together share one reading of it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from accounts.plumbing.db_threads import in_pool
from tables.play import presence
from tables.pushing.whole import Whole, whole_tables

_THREADS = 2
_pool = ThreadPoolExecutor(_THREADS, "redrawing")
"""Their own, so that a crowd which reconnects does not stand in front of anybody's action."""
_turns = asyncio.Semaphore(_THREADS)
_waiting: dict[int, tuple[set[int], asyncio.Task[dict[int, Whole]]]] = {}


async def whole_table(table_id: int, user_id: int) -> Whole:
    """The whole table for one user. It is read after it is asked for, so it has every push that came before."""
    if table_id not in _waiting:
        _waiting[table_id] = (set(), asyncio.create_task(_draw(table_id)))
    user_ids, drawing = _waiting[table_id]
    user_ids.add(user_id)
    return (await asyncio.shield(drawing))[user_id]


async def _draw(table_id: int) -> dict[int, Whole]:
    async with _turns:
        user_ids, _ = _waiting.pop(table_id)
        return await in_pool(_pool, _greet, table_id, user_ids)


def _greet(table_id: int, user_ids: set[int]) -> dict[int, Whole]:
    # First, so that a player who has just come back is not drawn as offline.
    presence.renew({(table_id, user_id) for user_id in user_ids if user_id})
    return whole_tables(table_id, user_ids)
