"""A page's socket, which comes back as static/js/shared/socket.js does."""

import asyncio
from json import dumps
from time import monotonic

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

MAX_SILENCE = 9
OVER_A_LIMIT = 4029
REFUSAL_SECONDS = 0.05
"""For so long, one refusal stands for everybody's. Thousands of tries would take a core from a starting site."""
LOST = (OSError, TimeoutError, WebSocketException)


class Connection:
    """A subclass gives `socket_path`, and `receive`, which returns False to close the socket."""

    language, query = "en", ""

    def __init__(self, crowd, cookie, port_number):
        self.crowd, self.cookie, self.port_number = crowd, cookie, port_number
        self.socket = None
        """Once it has said something."""
        self.failures = 0

    async def connect_once(self):
        """Returns the seconds to wait before the next."""
        try:
            await self._listen(await self._open())
        except LOST as error:
            self.crowd.tally.errors["dropped sockets"] += 1
            self.port_number += self.crowd.is_scattered
            is_limited = (
                isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code == OVER_A_LIMIT
            )
        else:
            is_limited = False
        finally:
            self.socket = None
        self.failures += 1
        wait = 8 if is_limited else min(3, 0.25 * 2 ** (self.failures - 1))
        return wait * self.crowd.random.uniform(0.75, 1.25)

    async def send(self, fields):
        """What cannot be sent now is not sent later."""
        try:
            if self.socket:
                await self.socket.send(dumps(fields))
        except WebSocketException:
            return

    async def _open(self):
        """As nginx does, it tries the next process if one refuses."""
        ports = self.crowd.ports
        for attempt in range(len(ports)):
            port = ports[(self.port_number + attempt) % len(ports)]
            if monotonic() - self.crowd.refused_at.get(port, 0) < REFUSAL_SECONDS:
                continue
            address = f"127.0.0.1:{port}"
            try:
                return await connect(
                    f"ws://{address}{self.socket_path}?{self.query}language={self.language}",
                    origin=f"http://{address}",
                    additional_headers={"Cookie": self.cookie},
                    open_timeout=MAX_SILENCE,
                    ping_interval=None,
                    proxy=None,
                )
            except ConnectionRefusedError:
                self.crowd.refused_at[port] = monotonic()
        raise ConnectionRefusedError

    async def _listen(self, socket):
        loop, heard_at = asyncio.get_running_loop(), monotonic()

        # A timeout round each message would cost the clients a fifth of their CPU.
        def give_up_if_silent():
            nonlocal watch
            if (left := heard_at + MAX_SILENCE - monotonic()) > 0:
                watch = loop.call_later(left, give_up_if_silent)
            else:
                socket.transport.abort()

        watch = loop.call_later(MAX_SILENCE, give_up_if_silent)
        try:
            while True:
                message = await socket.recv(decode=False)
                self.socket, self.failures, heard_at = socket, 0, monotonic()
                if not await self.receive(message, heard_at):
                    return
        finally:
            watch.cancel()
            socket.transport.abort()
