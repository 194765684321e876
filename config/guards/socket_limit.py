"""ASGI middleware that limits the sockets of one person or address, over all the site's processes."""

from collections import Counter
from threading import Lock
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.plumbing import hub, redis
from accounts.plumbing.db_threads import in_thread
from accounts.plumbing.ip_addresses import hash_of_ip
from accounts.plumbing.rate_limits import HIDDEN_ADDRESS_FACTOR
from accounts.sockets.refusals import refuse
from tables.models import Heartbeat

MAX_PER_USER = 30
MAX_PER_ADDRESS = 200
KEPT_SECONDS = 2 * 24 * 3600
"""Daphne closes a socket after one day."""

_own: Counter[str] = Counter()
_locks = [Lock() for _ in range(64)]
"""So that a holder's counts reach Redis in the order in which they were made."""


class SocketLimit:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if user_id := scope["user"].pk:
            holder, most = f"user:{user_id}", MAX_PER_USER
            reason = fill(
                _("You have {most} pages of this site open, which is the most. Close some."), most=most
            )
        else:
            mark = hash_of_ip((scope.get("client") or [""])[0])
            holder, most = f"address:{mark}", MAX_PER_ADDRESS * (1 if mark else HIDDEN_ADDRESS_FACTOR)
            reason = _("Too many visitors are watching from your network. Log in, or try again later.")
        try:
            if await _off_the_event_loop(_enter, holder, most):
                await self.application(scope, receive, send)
            else:
                await refuse(reason, receive, send)
        finally:
            await _off_the_event_loop(_change, holder, -1)


async def _off_the_event_loop(function: Any, *args: Any) -> Any:
    return await in_thread(function, *args) if settings.REDIS_URL else function(*args)


def _enter(holder: str, most: int) -> bool:
    counts = _change(holder, 1)
    if sum(counts.values()) > most and len(counts) > 1:
        # A process that was killed never took its sockets off the count.
        alive = {hub.PROCESS, *(Heartbeat.objects.values_list("webs", flat=True).first() or ())}
        counts = {process: count for process, count in counts.items() if process in alive}
    return sum(counts.values()) <= most


def _change(holder: str, by: int) -> dict[str, int]:
    """Change the count of one holder's sockets.

    Each process's count of the holder's sockets. It writes its own whole, which mends any that was lost.
    """
    key = f"sockets:{holder}"
    with _locks[hash(holder) % len(_locks)]:
        _own[holder] += by
        if not (count := _own[holder]):
            del _own[holder]

        def write(pipe: Any) -> None:
            if count:
                pipe.hset(key, hub.PROCESS, count)
            else:
                pipe.hdel(key, hub.PROCESS)
            pipe.expire(key, KEPT_SECONDS).hgetall(key)

        answers = redis.run(write)
    return (
        {name.decode(): int(held) for name, held in answers[-1].items()} if answers else {hub.PROCESS: count}
    )
