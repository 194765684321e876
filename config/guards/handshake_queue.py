"""ASGI middleware that lets a crowd of sockets connect some at a time.

After a restart everybody comes back at once. Served together, all would outlast Daphne's 5 seconds for a handshake,
be dropped with their work half done, and try again, for ever. Turning them away is no better: a process can spend all
its time on the next tries. So one that has to wait is accepted, and is sent keep-alives until its turn has come.
"""

import asyncio
from typing import Any

from accounts.sockets import crowding
from accounts.sockets.consumer import KEEP_ALIVE, MAX_QUIET_SECONDS, TRY_AGAIN

AT_ONCE = 40
"""Those inside share their queries."""
ACCEPTED_AFTER_SECONDS = 1.0
MAX_WAIT_SECONDS = 60.0


class HandshakeQueue:
    def __init__(self, application: Any) -> None:
        self.application = application
        self.places = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        handshake = _Handshake(self.places, send)
        try:
            if await handshake.step_in():
                await self.application(scope, receive, handshake.answer)
            else:
                await send({"type": "websocket.close", "code": TRY_AGAIN})
        finally:
            handshake.step_out()


class _Handshake:
    def __init__(self, places: asyncio.Semaphore, send: Any) -> None:
        self.places, self.send = places, send
        self.is_inside = self.is_accepted = False
        self.reassuring: asyncio.Task[None] | None = None

    async def step_in(self) -> bool:
        crowding.note_handshake()
        if self.places.locked():
            self.reassuring = asyncio.create_task(self._reassure())
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await self.places.acquire()
        except TimeoutError:
            return False
        self.is_inside = True
        return True

    def step_out(self) -> None:
        if self.reassuring:
            self.reassuring.cancel()
            self.reassuring = None
        if self.is_inside:
            self.is_inside = False
            self.places.release()
            crowding.note_handshake()

    async def answer(self, message: dict[str, Any]) -> None:
        self.step_out()
        if not (self.is_accepted and message["type"] == "websocket.accept"):
            await self.send(message)

    async def _reassure(self) -> None:
        await asyncio.sleep(ACCEPTED_AFTER_SECONDS)
        self.is_accepted = True
        await self.send({"type": "websocket.accept"})
        while True:
            await self.send({"type": "websocket.send", "text": KEEP_ALIVE})
            await asyncio.sleep(MAX_QUIET_SECONDS)
