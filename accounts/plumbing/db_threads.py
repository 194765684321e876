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

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.utils import translation

from accounts.languages.catalogue import readers_language
from accounts.plumbing import failed_writes

P = ParamSpec("P")
R = TypeVar("R")

LINGER_SECONDS = 0.2
"""How long an idle thread keeps its connection to PostgreSQL, before it gives it back to the pool."""


class _Job(NamedTuple):
    work: Callable[[], Any]
    language: str
    answer: asyncio.Future[Any]


class _OwnConnection:
    """A thread's connection. One to SQLite is kept for good: it is slow to open, and cannot break."""

    def __init__(self) -> None:
        self._database = connections[DEFAULT_DB_ALIAS]

    def kept_while_waiting_for(self, inbox: SimpleQueue[_Job]) -> _Job:
        if self._is_borrowed():
            with suppress(Empty):
                return inbox.get(timeout=LINGER_SECONDS)
            self._give_back()
        return inbox.get()

    def give_back_if_wanted(self, *, has_failed: bool) -> None:
        if not self._is_borrowed():
            return
        pool = getattr(self._database, "pool", None)
        # The job may have forgiven an error that broke the connection.
        if has_failed or self._database.errors_occurred or not pool or pool.get_stats()["requests_waiting"]:
            self._give_back()

    def _is_borrowed(self) -> bool:
        return self._database.vendor != "sqlite" and self._database.connection is not None

    def _give_back(self) -> None:
        with suppress(*failed_writes.DATABASE_FAILURES):
            self._database.close()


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
        job = _Job(partial(function, *args, **kwargs), readers_language(), answer)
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
        connection = _OwnConnection()
        self._get_ready(inbox)
        while True:
            self._do(connection.kept_while_waiting_for(inbox), inbox, connection)

    def _get_ready(self, inbox: SimpleQueue[_Job]) -> None:
        with self._handing_over:
            if self._waiting:
                inbox.put(self._waiting.popleft())
            else:
                self._idle.append(inbox)

    def _do(self, job: _Job, inbox: SimpleQueue[_Job], connection: _OwnConnection) -> None:
        result = failure = None
        try:
            if not job.answer.cancelled():
                translation.activate(job.language)
                result = job.work()
        except Exception as error:
            failure = error
            if isinstance(error, DatabaseError):
                failed_writes.note(error)
        connection.give_back_if_wanted(has_failed=bool(failure))
        # Before it answers, so that whatever follows from the answer comes to this thread again.
        self._get_ready(inbox)
        # Its loop may have closed.
        with suppress(RuntimeError):
            job.answer.get_loop().call_soon_threadsafe(_answer, job.answer, result, failure)


def _answer(answer: asyncio.Future[Any], result: object, failure: Exception | None) -> None:
    if answer.cancelled():
        return
    if failure:
        answer.set_exception(failure)
    else:
        answer.set_result(result)


_threads = Threads(6, "sockets")
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def table_lock(table_id: int) -> asyncio.Lock:
    """An asyncio lock for one table.

    A table's commands wait for this on the event loop, so a table that is locked holds one thread at most.
    """
    return _turns.setdefault(table_id, asyncio.Lock())


async def in_thread(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    return await _threads.run(function, *args, **kwargs)
