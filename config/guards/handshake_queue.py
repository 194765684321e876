"""ASGI middleware that lets a crowd of sockets connect a few at a time.

After a restart everybody comes back at once. Served together, all would outlast Daphne's 5 seconds for a handshake,
be dropped with their work half done, and try again, for ever.
"""

import asyncio
from typing import Any

from channels.security.websocket import WebsocketDenier

AT_ONCE = 3
MAX_WAIT_SECONDS = 3.0


class HandshakeQueue:
    def __init__(self, application: Any) -> None:
        self.application = application
        self.places = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await self.places.acquire()
        except TimeoutError:
            await WebsocketDenier()(scope, receive, send)
            return
        is_inside = True

        def step_out() -> None:
            nonlocal is_inside
            if is_inside:
                is_inside = False
                self.places.release()

        async def answer(message: dict[str, Any]) -> None:
            step_out()
            await send(message)

        try:
            await self.application(scope, receive, answer)
        finally:
            step_out()
