"""How many sockets one person, or one address's visitors, may hold open in all the site's processes."""

from collections import Counter
from threading import Lock
from typing import Any

from django.conf import settings

from accounts import shared_memory
from accounts.addresses import mark_of_address
from accounts.allowances import CROWD
from tables.models import Pulse
from tables.sockets import hub
from tables.sockets.refusing import refuse
from tables.sockets.threads import in_thread

MOST_OF_A_PERSON = 30
MOST_OF_VISITORS = 200
KEPT_SECONDS = 2 * 24 * 3600
"""Daphne closes a socket after one day."""

_own: Counter[str] = Counter()
_turns = [Lock() for _ in range(64)]
"""So that a holder's counts reach Redis in the order in which they were made."""


class Headcount:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if user_id := scope["user"].pk:
            holder, most = f"user:{user_id}", MOST_OF_A_PERSON
            reason = f"You have {most} pages of this site open, which is the most. Close some."
        else:
            mark = mark_of_address((scope.get("client") or [""])[0])
            holder, most = f"address:{mark}", MOST_OF_VISITORS * (1 if mark else CROWD)
            reason = "Too many visitors are watching from your network. Log in, or try again later."
        try:
            if await _away_from_the_loop(_enter, holder, most):
                await self.application(scope, receive, send)
            else:
                await refuse(reason, receive, send)
        finally:
            await _away_from_the_loop(_change, holder, -1)


async def _away_from_the_loop(function: Any, *args: Any) -> Any:
    return await in_thread(function, *args) if settings.REDIS_URL else function(*args)


def _enter(holder: str, most: int) -> bool:
    counts = _change(holder, 1)
    if sum(counts.values()) > most and len(counts) > 1:
        # A process that was killed never took its sockets off the count.
        alive = {hub.PROCESS, *(Pulse.objects.values_list("webs", flat=True).first() or ())}
        counts = {process: count for process, count in counts.items() if process in alive}
    return sum(counts.values()) <= most


def _change(holder: str, by: int) -> dict[str, int]:
    """Each process's count of the holder's sockets. It writes its own whole, which mends any that was lost."""
    key = f"sockets:{holder}"
    with _turns[hash(holder) % len(_turns)]:
        _own[holder] += by
        if not (count := _own[holder]):
            del _own[holder]

        def write(redis: Any) -> None:
            if count:
                redis.hset(key, hub.PROCESS, count)
            else:
                redis.hdel(key, hub.PROCESS)
            redis.expire(key, KEPT_SECONDS).hgetall(key)

        answers = shared_memory.run(write)
    return (
        {name.decode(): int(held) for name, held in answers[-1].items()} if answers else {hub.PROCESS: count}
    )
