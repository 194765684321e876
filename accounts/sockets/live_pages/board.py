"""A board: all the sockets of this process that have one live page open, and the loop that reads it for them."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from contextvars import Context
from itertools import groupby
from time import monotonic
from typing import Protocol

from django.utils import translation

from accounts.plumbing.db_threads import Threads
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from accounts.plumbing.snapshot import snapshot
from accounts.sockets.live_pages.reading import Sight, Viewer, readings

logger = logging.getLogger(__name__)

GATHER_SECONDS = 0.05
"""One change is often several messages."""
MIN_REST_SECONDS = 1.0
BUSY_REST_SECONDS = 4.0
QUICK_READINGS = 4
"""A page that has been quiet is read this often with the shorter rest, and one that keeps changing with the longer."""

_thread = Threads(1, "pages")
"""Its own, so that pages never hold up a table's commands."""


class Watcher(Protocol):
    viewer: Viewer

    def show(self, sight: Sight | None) -> None:
        """None if its user may not see the page."""

    def fail(self) -> None: ...


class Board:
    def __init__(self, topic: str) -> None:
        self.topic = topic
        self.watchers: set[Watcher] = set()
        self.is_stale = asyncio.Event()
        self.rested_at = 0.0
        """When it will have made up for its readings so far."""
        self.task = asyncio.create_task(self._run(), context=Context())

    async def _run(self) -> None:
        lasts = None
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.is_stale.wait(), lasts)
            await asyncio.sleep(GATHER_SECONDS)
            self.is_stale.clear()
            lasts = await self._show_all()
            await asyncio.sleep(rest := self._rest())
            lasts = lasts and max(0.001, lasts - rest)

    async def _show_all(self) -> float | None:
        watchers = list(self.watchers)
        try:
            sights, lasts = await _thread.run(read, self.topic, {each.viewer for each in watchers})
        except Exception as error:
            if not isinstance(error, DATABASE_FAILURES):
                logger.exception("A live page could not be drawn, and its sockets will connect again.")
            for watcher in watchers:
                watcher.fail()
            return None
        for watcher in watchers:
            watcher.show(sights.get(watcher.viewer))
        return lasts

    def _rest(self) -> float:
        now = monotonic()
        self.rested_at = max(self.rested_at, now) + BUSY_REST_SECONDS
        return max(MIN_REST_SECONDS, self.rested_at - now - (QUICK_READINGS - 1) * BUSY_REST_SECONDS)


_boards: dict[str, Board] = {}


def join(topic: str, watcher: Watcher) -> Board:
    """The page may have changed since it was loaded, so the newcomer is shown it afresh."""
    if topic not in _boards:
        _boards[topic] = Board(topic)
    board = _boards[topic]
    board.watchers.add(watcher)
    board.is_stale.set()
    return board


def leave(board: Board, watcher: Watcher) -> None:
    board.watchers.discard(watcher)
    if not board.watchers:
        board.task.cancel()
        del _boards[board.topic]


def read(topic: str, viewers: Collection[Viewer]) -> tuple[dict[Viewer, Sight], float | None]:
    """What each viewer who may see the page is shown, and the seconds for which that lasts."""
    kind, _, name = topic.partition(".")
    sights: dict[Viewer, Sight] = {}
    with snapshot():
        reading = readings[kind](name, {viewer.user_id for viewer in viewers})
        admitted = [viewer for viewer in viewers if reading.admits(viewer.user_id)]
        admitted.sort(key=lambda viewer: viewer.language)
        for language, readers in groupby(admitted, lambda viewer: viewer.language):
            with translation.override(language):
                sights |= {viewer: reading.sight(viewer) for viewer in readers}
        return sights, reading.lasts if sights else None
