"""The jobs that each web process repeats: its heartbeat, renewing seats, keeping sockets alive, checking log-ins."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from accounts.friends import online
from accounts.plumbing import broadcast, hub, metrics
from accounts.plumbing.db_threads import in_pool, in_thread
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from accounts.sockets import ended_sessions
from accounts.sockets.consumer import BaseConsumer
from tables.models import Table
from tables.play import heartbeat, presence
from tables.sockets.consumer import TableConsumer

logger = logging.getLogger(__name__)

KEEP_ALIVE_SECONDS = 2.0
RENEWAL_SECONDS = 6.0
LOG_IN_SECONDS = 30.0

_succeeded_at: dict[Callable[[], Awaitable[None]], float] = {}
_tasks: set[asyncio.Task[None]] = set()
_heartbeat_thread = ThreadPoolExecutor(1, "heartbeat")
"""Behind a queue of other work, a late heartbeat would pass for an outage."""


def start(loop: asyncio.AbstractEventLoop) -> None:
    broadcast.use_loop(loop)
    rounds = {
        hub.check: heartbeat.WEB_SECONDS,
        _beat: heartbeat.WEB_SECONDS,
        _keep_sockets_alive: KEEP_ALIVE_SECONDS,
        _renew_leases: RENEWAL_SECONDS,
        check_log_ins: LOG_IN_SECONDS,
    }
    loop.call_soon_threadsafe(
        lambda: _tasks.update(loop.create_task(_repeat(*job)) for job in rounds.items())
    )


def is_reaching_database() -> bool:
    """Whether the heartbeat has lately been written, and the sockets' threads lately free to read."""
    long_ago = monotonic() - heartbeat.STALLED.total_seconds()
    return all(_succeeded_at[job] > long_ago for job in (_beat, _keep_sockets_alive) if job in _succeeded_at)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    _succeeded_at[job] = monotonic()
    while True:
        try:
            await job()
            _succeeded_at[job] = monotonic()
        except DATABASE_FAILURES as error:
            logger.warning("A periodic job could not reach the database: %s", error)
        except Exception:
            logger.exception("A periodic job failed.")
        await asyncio.sleep(seconds)


def _sockets() -> set[hub.Listener]:
    return set().union(*hub.listeners.values())


async def _beat() -> None:
    await in_pool(_heartbeat_thread, heartbeat.beat, "web_at", hub.PROCESS)


async def _keep_sockets_alive() -> None:
    """Send keep-alives. Without the database none is sent, so pages show that the connection is lost."""
    sockets = _sockets()
    metrics.SOCKETS.set(len(sockets))
    versions = await in_thread(
        _versions, {each.table_id for each in sockets if isinstance(each, TableConsumer)}
    )
    for socket in sockets:
        socket.keep_alive(versions)


def _versions(table_ids: set[int]) -> dict[int, int]:
    return dict(Table.objects.filter(pk__in=table_ids).values_list("pk", "version"))


async def check_log_ins() -> None:
    log_ins = {each: each.log_in for each in _sockets() if isinstance(each, BaseConsumer) and each.user_id}
    ended = await in_thread(ended_sessions.ended, log_ins.values())
    for socket, log_in in log_ins.items():
        if log_in in ended:
            socket.deliver({"type": "log_in_ended"})
        elif isinstance(socket, TableConsumer):
            # The word that somebody has left a club can be lost.
            socket.deliver({"type": "review_access"})


async def _renew_leases() -> None:
    sockets = [socket for socket in _sockets() if socket.user_id]
    await in_thread(
        presence.renew, {(s.table_id, s.user_id) for s in sockets if isinstance(s, TableConsumer)}
    )
    await in_thread(online.renew, {socket.user_id for socket in sockets})
