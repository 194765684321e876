"""ASGI middleware that lets a crowd of requests in a few at a time.

Each request has a thread. Hundreds at once would take every database connection, and nearly every turn in the
interpreter, from the tables. Their sockets would then drop, and each would ask for more as it came back.
"""

import asyncio
from typing import Any

from django.conf import settings

AT_ONCE = 3
MAX_HOLD_SECONDS = 1.0
"""A slower request, such as an export or one that waits for a lock, runs on without its place."""


class RequestQueue:
    def __init__(self, application: Any) -> None:
        self.application = application
        self.places = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"].startswith((settings.STATIC_URL, "/healthz")):
            await self.application(scope, receive, send)
            return
        await self.places.acquire()
        is_inside = True

        def step_out() -> None:
            nonlocal is_inside
            if is_inside:
                is_inside = False
                self.places.release()

        too_slow = asyncio.get_running_loop().call_later(MAX_HOLD_SECONDS, step_out)
        try:
            await self.application(scope, receive, send)
        finally:
            too_slow.cancel()
            step_out()
