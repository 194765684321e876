"""A worker's extra threads, for work that is slow to compute. Celery's own then stay free for the timers.

Work that waits in a lane is lost with its process, so it must be work that something will ask for again.
"""

import logging
from collections.abc import Callable, Hashable
from threading import Condition, Thread

from celery import current_app
from django.db import connection

from accounts.plumbing import failed_writes

logger = logging.getLogger(__name__)


class Lane:
    """A queue with threads of its own, which start with its first job."""

    def __init__(self, name: str, *, threads: int) -> None:
        self._name, self._threads = name, threads
        self._has_started = False
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._running: set[Hashable] = set()
        self._changed = Condition()

    def run(self, key: Hashable, job: Callable[[], object]) -> None:
        """Queue the job, in a worker's task. Anywhere else, such as in a rehearsal, do it now.

        Of the jobs with one key, only one waits and only one runs.
        """
        if current_app.current_worker_task is None:
            job()
            return
        with self._changed:
            self._waiting.setdefault(key, job)
            self._changed.notify()
            if not self._has_started:
                self._has_started = True
                for number in range(self._threads):
                    # An executor's would hold up the worker's exit until its queue was empty.
                    Thread(target=self._work, name=f"{self._name}-{number}", daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._changed:
                (key,) = self._changed.wait_for(self._next_key)
                job = self._waiting.pop(key)
                self._running.add(key)
            try:
                self._do(job)
            except Exception as error:
                failed_writes.note(error)
                logger.exception("A job in the %s lane failed.", self._name)
            with self._changed:
                self._running.remove(key)
                self._changed.notify()

    def _next_key(self) -> tuple[Hashable, ...]:
        return next(((key,) for key in self._waiting if key not in self._running), ())

    @staticmethod
    def _do(job: Callable[[], object]) -> None:
        try:
            job()
        finally:
            release_connection()


def release_connection() -> None:
    """Give this thread's database connection back to the pool, before a long computation or a wait."""
    # SQLite's is slow to open, and is kept from nobody.
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


BOTS = Lane("bots", threads=4)
"""More than can wait for locked rows at once, so that a locked table holds up no other's bots."""
REVIEWS = Lane("reviews", threads=1)
UPKEEP = Lane("upkeep", threads=4)
"""One more than mail, counting and highlights can hold, so that the sweeps never wait for those."""
