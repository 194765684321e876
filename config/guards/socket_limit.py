"""ASGI middleware that limits the sockets of one person or address, over all the site's processes."""

from collections import Counter
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.plumbing import hub, redis
from accounts.plumbing.batches import Batches
from accounts.plumbing.ip_addresses import hash_of_ip
from accounts.plumbing.rate_limits import HIDDEN_ADDRESS_FACTOR
from accounts.sockets.refusals import refuse
from tables.models import Heartbeat

MAX_PER_USER = 30
MAX_PER_ADDRESS = 200
KEPT_SECONDS = 2 * 24 * 3600
"""Daphne closes a socket after one day."""

_own: Counter[str] = Counter()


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
            if await _change(holder, 1, most):
                await self.application(scope, receive, send)
            else:
                await refuse(reason, receive, send)
        finally:
            await _change(holder, -1, most)


class _Count(NamedTuple):
    holder: str
    own: int
    """Their sockets in this process."""
    most: int


async def _change(holder: str, by: int, most: int) -> bool:
    """Change the count of one holder's sockets, and return whether it is within the limit."""
    _own[holder] += by
    if not (own := _own[holder]):
        del _own[holder]
    return await _sharing.ask(_Count(holder, own, most)) if settings.REDIS_URL else own <= most


def _share(counts: list[_Count]) -> list[bool]:
    """Write this process's counts, and read the others'. Each is written whole, which mends any that was lost."""

    def write(pipe: Any) -> None:
        for holder, own, _most in counts:
            key = f"sockets:{holder}"
            if own:
                pipe.hset(key, hub.PROCESS, own)
            else:
                pipe.hdel(key, hub.PROCESS)
            pipe.expire(key, KEPT_SECONDS).hgetall(key)

    if answers := redis.run(write):
        return [_is_within(count.most, held) for count, held in zip(counts, answers[2::3], strict=True)]
    return [count.own <= count.most for count in counts]


def _is_within(most: int, by_process: dict[bytes, bytes]) -> bool:
    counts = {name.decode(): int(held) for name, held in by_process.items()}
    if sum(counts.values()) > most and len(counts) > 1:
        # A process that was killed never took its sockets off the count.
        alive = {hub.PROCESS, *(Heartbeat.objects.values_list("webs", flat=True).first() or ())}
        counts = {process: count for process, count in counts.items() if process in alive}
    return sum(counts.values()) <= most


_sharing = Batches(_share)
"""One at a time, so that a holder's counts reach Redis in the order in which they were made."""
