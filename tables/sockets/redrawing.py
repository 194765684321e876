"""Whole tables for the sockets that ask. Those that ask together, in one language, share one reading of the table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from accounts.plumbing.db_threads import active_language, in_pool
from tables.models import Table
from tables.play import presence
from tables.pushing import readers
from tables.pushing.whole import Whole, whole_tables

_THREADS = 2
_pool = ThreadPoolExecutor(_THREADS, "redrawing")
"""Their own, so that a crowd which reconnects does not stand in front of anybody's action."""
_turns = asyncio.Semaphore(_THREADS)
_waiting: dict[tuple[int, str], tuple[set[int], asyncio.Task[dict[int, Whole]]]] = {}
"""By table and language. Each task inherits that language from the socket that started it."""


async def whole_table(table_id: int, user_id: int) -> Whole:
    """The whole table for one user. It is read after it is asked for, so it has every push that came before."""
    if (key := (table_id, active_language())) not in _waiting:
        _waiting[key] = (set(), asyncio.create_task(_draw(*key)))
    user_ids, drawing = _waiting[key]
    user_ids.add(user_id)
    return (await asyncio.shield(drawing))[user_id]


async def keep_reading(table_id: int, place: str) -> None:
    """Renew the lease by which pushes come in this socket's language."""
    async with _turns:
        await in_pool(_pool, _renew, table_id, place)


async def _draw(table_id: int, language: str) -> dict[int, Whole]:
    async with _turns:
        user_ids, _ = _waiting.pop((table_id, language))
        return await in_pool(_pool, _greet, table_id, user_ids)


def _greet(table_id: int, user_ids: set[int]) -> dict[int, Whole]:
    # First, so that a player who has just come back is not drawn as offline.
    presence.renew({(table_id, user_id) for user_id in user_ids if user_id})
    return whole_tables(table_id, user_ids, will_follow=True)


def _renew(table_id: int, place: str) -> None:
    table = Table.objects.only("readers", "status", "version").get(pk=table_id)
    readers.register(table, active_language(), [place])
