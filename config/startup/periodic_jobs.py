"""The jobs that each web process repeats: its heartbeat, renewing leases, keeping sockets alive, checking log-ins."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic, sleep

from django.db import connection

from accounts.plumbing import broadcast, failed_writes, hub, metrics
from accounts.plumbing.db_threads import in_thread
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from accounts.plumbing.id_list import id_list
from accounts.sockets import ended_sessions
from accounts.sockets.consumer import BaseConsumer
from config.startup import database_connections, huge_pages, resting_daphne
from config.startup.leases import Leases
from tables.models import Table
from tables.play import heartbeat
from tables.sockets.consumer import TableConsumer

logger = logging.getLogger(__name__)

KEEP_ALIVE_SECONDS = 2.0
RENEWAL_SECONDS = 6.0
LOG_IN_SECONDS = 30.0
HUGE_PAGES_SECONDS, HUGE_PAGES_SOCKETS = 20.0, 200
SOCKETS_AT_ONCE = 100
"""Each may be sent something, and the tables wait meanwhile."""
BREATH_SECONDS = 0.005

_succeeded_at: dict[object, float] = {}
_tasks: set[asyncio.Task[None]] = set()
_leases = Leases()
_done: dict[object, tuple[str | None, object]] = {}
_table_versions: dict[int, int] = {}


def start(loop: asyncio.AbstractEventLoop) -> None:
    broadcast.use_loop(loop)
    resting_daphne.install()
    rounds: dict[Callable[[], Awaitable[None]], Callable[[], float]] = {
        hub.check: _heartbeat_seconds,
        _keep_sockets_alive: lambda: KEEP_ALIVE_SECONDS,
        _renew_leases: lambda: RENEWAL_SECONDS,
        check_log_ins: lambda: LOG_IN_SECONDS,
        _gather_memory: lambda: HUGE_PAGES_SECONDS,
    }
    loop.call_soon_threadsafe(
        lambda: _tasks.update(loop.create_task(_repeat(*job)) for job in rounds.items())
    )
    Thread(target=_keep_beating, args=[loop], name="heartbeat", daemon=True).start()


def is_reaching_database() -> bool:
    """Whether the heartbeat has lately been sent, and the sockets' threads lately free to read."""
    long_ago = monotonic() - heartbeat.STALLED.total_seconds()
    return all(_succeeded_at[job] > long_ago for job in (_beat, _keep_sockets_alive) if job in _succeeded_at)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: Callable[[], float]) -> None:
    while True:
        with _attempt(job):
            await job()
        await asyncio.sleep(_until_next(seconds()))


def _until_next(seconds: float) -> float:
    """Until the next multiple. Jobs then wake together, and waking is most of what they cost an idle process."""
    return seconds - monotonic() % seconds


@contextmanager
def _attempt(job: object) -> Iterator[None]:
    _succeeded_at.setdefault(job, monotonic())
    try:
        yield
        _succeeded_at[job] = monotonic()
    except DATABASE_FAILURES as error:
        failed_writes.note(error)
        logger.warning("A periodic job could not reach the database: %s", error)
    except Exception:
        logger.exception("A periodic job failed.")


def _keep_beating(loop: asyncio.AbstractEventLoop) -> None:
    """On its own thread and connection: behind other work, a late heartbeat would pass for an outage."""
    database_connections.leave_the_pool()
    has_answered = Event()
    while not loop.is_closed():
        # A process whose event loop is stuck serves nobody.
        has_answered.clear()
        loop.call_soon_threadsafe(has_answered.set)
        has_answered.wait()
        _beat()
        sleep(_until_next(_heartbeat_seconds()))


def _beat() -> None:
    with _attempt(_beat):
        database_connections.with_a_second_try(lambda: heartbeat.beat("web_at", hub.PROCESS))


def _heartbeat_seconds() -> float:
    return heartbeat.RESTING_WEB_SECONDS if heartbeat.rests_until() else heartbeat.WEB_SECONDS


def _is_as_it_was(job: object, subject: object) -> bool:
    """Whether a job did its work for the same subject, and the site has rested with no write since."""
    is_heard = monotonic() - _succeeded_at.get(_beat, 0) < heartbeat.STALE.total_seconds()
    return (
        is_heard and (commit := heartbeat.quiet_since()) is not None and _done.get(job) == (commit, subject)
    )


@contextmanager
def _noted(job: object, subject: object) -> Iterator[None]:
    commit = heartbeat.quiet_since()
    yield
    _done[job] = commit, subject


def _sockets() -> list[hub.Listener]:
    return list(hub.listeners.get(broadcast.EVERYBODY, ()))


async def _in_batches(sockets: list[hub.Listener]) -> AsyncIterator[list[hub.Listener]]:
    for start in range(0, len(sockets), SOCKETS_AT_ONCE):
        if start:
            await asyncio.sleep(BREATH_SECONDS)
        yield sockets[start : start + SOCKETS_AT_ONCE]


async def _keep_sockets_alive() -> None:
    """Send keep-alives. Without the database none is sent, so pages show that the connection is lost."""
    global _table_versions
    sockets = _sockets()
    metrics.SOCKETS.set(len(sockets))
    if not sockets:
        return
    table_ids = {each.table_id for each in sockets if isinstance(each, TableConsumer)}
    if not _is_as_it_was(_versions, table_ids):
        with _noted(_versions, table_ids):
            _table_versions = await in_thread(_versions, table_ids)
    async for batch in _in_batches(sockets):
        for socket in batch:
            socket.keep_alive(_table_versions)


def _versions(table_ids: set[int]) -> dict[int, int]:
    if not table_ids:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id, version FROM {Table._meta.db_table} WHERE id IN {id_list(table_ids)}")
        return dict(cursor.fetchall())


async def check_log_ins() -> None:
    async for batch in _in_batches([socket for socket in _sockets() if socket.user_id]):
        log_ins = {each: each.log_in for each in batch if isinstance(each, BaseConsumer)}
        ended = await in_thread(ended_sessions.ended, log_ins.values())
        for socket, log_in in log_ins.items():
            if log_in in ended:
                socket.deliver({"type": "log_in_ended"})
            elif isinstance(socket, TableConsumer) and socket.club_table:
                # The word that somebody has left a club can be lost.
                socket.deliver({"type": "review_access"})


async def _renew_leases() -> None:
    users = {socket: user_id for socket in _sockets() if (user_id := socket.user_id)}
    watchers = {(each.table_id, users[each]) for each in users if isinstance(each, TableConsumer)}
    held = watchers, set(users.values())
    if not _is_as_it_was(_leases, held):
        with _noted(_leases, held):
            await in_thread(_leases.renew, *held)


async def _gather_memory() -> None:
    if len(_sockets()) >= HUGE_PAGES_SOCKETS:
        await asyncio.to_thread(huge_pages.gather)
