"""Whole tables for the sockets that ask. Those that ask together share one reading of the table."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from django.utils import translation

from accounts.languages.catalogue import readers_language
from accounts.plumbing.db_threads import Threads
from tables.play import presence
from tables.play.live import LiveTable
from tables.pushing.whole import Whole, whole_tables


class _Reader(NamedTuple):
    user_id: int
    language: str


PATIENCE_SECONDS = 3.0
"""A page gives up on a socket that has said nothing for three times as long."""

_THREADS = 2
_threads = Threads(_THREADS, "redrawing")
"""Their own, so that a crowd which reconnects does not stand in front of anybody's action."""
_turns = asyncio.Semaphore(_THREADS)
_waiting: dict[int, tuple[Counter[_Reader], asyncio.Task[dict[_Reader, Whole]]]] = {}
"""By table: how many sockets of each reader wait for it, and the task that will draw it."""
_drawn = 0
_after_the_queue: list[Callable[[], None]] = []


async def whole_table(
    table_id: int, user_id: int, reassure: Callable[[], Awaitable[None]] | None = None
) -> Whole:
    """The whole table for one user. It is read after it is asked for, so it has every push that came before.

    While a long queue moves, it calls `reassure`. A page that gave up would only join the queue again at its end.
    """
    if table_id not in _waiting:
        _waiting[table_id] = (Counter(), asyncio.create_task(_draw(table_id)))
    sockets, drawing = _waiting[table_id]
    sockets[reader := _Reader(user_id, readers_language())] += 1
    try:
        while not drawing.done():
            drawn_before = _drawn
            await asyncio.wait([drawing], timeout=PATIENCE_SECONDS)
            if reassure and not drawing.done() and _drawn > drawn_before:
                await reassure()
    finally:
        sockets[reader] -= 1
    return drawing.result()[reader]


def after_the_queue(function: Callable[[], None]) -> None:
    """Call it once no table waits to be drawn."""
    if _waiting:
        _after_the_queue.append(function)
    else:
        function()


async def _draw(table_id: int) -> dict[_Reader, Whole]:
    global _drawn
    async with _turns:
        sockets, _ = _waiting.pop(table_id)
        while _after_the_queue and not _waiting:
            _after_the_queue.pop(0)()
        wholes = await _threads.run(_greet, table_id, still_there) if (still_there := set(+sockets)) else {}
        _drawn += 1
        return wholes


def _greet(table_id: int, asking: set[_Reader]) -> dict[_Reader, Whole]:
    live, user_ids = LiveTable.read(table_id), {reader.user_id for reader in asking}
    # So that a player who has just come back is not drawn as offline. Any other lease can wait for the next round.
    lapsing = {
        (table_id, seat.user_id)
        for seat in live.people
        if seat.user_id and seat.user_id in user_ids
        if seat.is_away or seat.seen_at <= live.now - presence.LEASE / 2
    }
    if lapsing:
        presence.renew(lapsing)
        live = LiveTable.read(table_id)
    wholes: dict[_Reader, Whole] = {}
    for language in {reader.language for reader in asking}:
        user_ids = {reader.user_id for reader in asking if reader.language == language}
        with translation.override(language):
            drawn = whole_tables(table_id, user_ids, will_follow=True, as_read=live)
        wholes |= {_Reader(user_id, language): whole for user_id, whole in drawn.items()}
    return wholes
