"""Threads for sockets' database work. On Channels' shared thread, one slow query would stall all."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.utils import translation

from accounts.plumbing import failed_writes

P = ParamSpec("P")
R = TypeVar("R")

LINGER_SECONDS = 0.05
"""How long an idle thread keeps its connection to PostgreSQL, before it gives it back to the pool."""


class _Job(NamedTuple):
    work: Callable[[], Any]
    language: str
    answer: asyncio.Future[Any]


class Threads:
    """Each job goes to the thread that finished last, which on a busy site still has its connection.

    An executor takes its threads in turn, and each job would borrow a connection: a tenth of an action's cost.
    """

    def __init__(self, most: int, name: str) -> None:
        self._unstarted, self._name = most, name
        self._idle: list[SimpleQueue[_Job]] = []
        self._waiting: deque[_Job] = deque()
        self._handing_over = Lock()

    async def run(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        """In the language of the socket whose task this is."""
        answer: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        job = _Job(partial(function, *args, **kwargs), active_language(), answer)
        with self._handing_over:
            if self._idle:
                self._idle.pop().put(job)
            else:
                self._waiting.append(job)
                if self._unstarted:
                    self._unstarted -= 1
                    Thread(target=self._work, name=self._name, daemon=True).start()
        return await answer

    def _work(self) -> None:
        inbox: SimpleQueue[_Job] = SimpleQueue()
        self._get_ready(inbox)
        while True:
            self._do(_next_in(inbox), inbox)

    def _get_ready(self, inbox: SimpleQueue[_Job]) -> None:
        with self._handing_over:
            if self._waiting:
                inbox.put(self._waiting.popleft())
            else:
                self._idle.append(inbox)

    def _do(self, job: _Job, inbox: SimpleQueue[_Job]) -> None:
        result = failure = None
        try:
            if not job.answer.cancelled():
                translation.activate(job.language)
                result = job.work()
        except Exception as error:
            failure = error
            if isinstance(error, DatabaseError):
                failed_writes.note(error)
        # The job may have forgiven an error that broke the connection.
        is_suspect = failure or connections[DEFAULT_DB_ALIAS].errors_occurred
        if (pool := _pool()) and (is_suspect or pool.get_stats()["requests_waiting"]):
            _release_connection()
        # Before it answers, so that whatever follows from the answer comes to this thread again.
        self._get_ready(inbox)
        # Its loop may have closed.
        with suppress(RuntimeError):
            job.answer.get_loop().call_soon_threadsafe(_answer, job.answer, result, failure)


def _next_in(inbox: SimpleQueue[_Job]) -> _Job:
    if _pool():
        with suppress(Empty):
            return inbox.get(timeout=LINGER_SECONDS)
        _release_connection()
    return inbox.get()


def _answer(answer: asyncio.Future[Any], result: object, failure: Exception | None) -> None:
    if answer.cancelled():
        return
    if failure:
        answer.set_exception(failure)
    else:
        answer.set_result(result)


def _pool() -> Any:
    """PostgreSQL's. A thread keeps its SQLite connection, which is slow to open and cannot break."""
    return getattr(connections[DEFAULT_DB_ALIAS], "pool", None)


def _release_connection() -> None:
    with suppress(*failed_writes.DATABASE_FAILURES):
        connections[DEFAULT_DB_ALIAS].close()


_threads = Threads(6, "sockets")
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
    return await _threads.run(function, *args, **kwargs)
