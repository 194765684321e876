"""What each web process does every few seconds: its pulse, its players' leases and its sockets' heartbeat."""

import asyncio
import logging
from itertools import count

from accounts.friends import online
from tables.models import Table
from tables.play import presence, pulse
from tables.sockets import broadcast, hub
from tables.sockets.base import in_thread
from tables.sockets.table import TableSocket

logger = logging.getLogger(__name__)

SECONDS = 2.0
ROUNDS_PER_RENEWAL = 3

_tasks: set[asyncio.Task[None]] = set()


def start(loop: asyncio.AbstractEventLoop) -> None:
    broadcast.use_loop(loop)
    loop.call_soon_threadsafe(lambda: _tasks.add(loop.create_task(_run())))


async def _run() -> None:
    for lap in count():
        sockets = {listener for group in hub.listeners.values() for listener in group}
        watchers = {(each.table_id, each.user_id) for each in sockets if isinstance(each, TableSocket)}
        try:
            users = {socket.user_id for socket in sockets} - {0}
            versions = await in_thread(_visit_database, watchers, users, renew=lap % ROUNDS_PER_RENEWAL == 0)
        except Exception as error:
            logger.warning("The upkeep could not reach the database: %s", error)
        else:
            for socket in sockets:
                socket.deliver({"type": "heartbeat", "versions": versions})
        await asyncio.sleep(SECONDS)


def _visit_database(watchers: set[tuple[int, int]], users: set[int], *, renew: bool) -> dict[int, int]:
    pulse.beat("web_at")
    if renew:
        presence.renew(watchers)
        online.renew(users)
    return dict(
        Table.objects.filter(pk__in={table_id for table_id, _ in watchers}).values_list("pk", "version")
    )
