"""The socket of every page but the table. It only says that something changed; htmx fetches what."""

import asyncio

from tables.sockets.base import Socket
from tables.sockets.broadcast import Message

QUIET_SECONDS = 1.0


class PageSocket(Socket):
    is_told = False

    async def connect(self) -> None:
        await self.listen(self.scope["url_route"]["kwargs"]["topic"])
        self.deliver({"type": "changed"})

    def deliver(self, message: Message) -> None:
        """A burst of changes becomes one message now, and one after the quiet."""
        if message["type"] == "changed":
            if self.is_told:
                return
            self.is_told = True
        super().deliver(message)

    async def on_changed(self, message: Message) -> None:
        self.is_told = False
        await self.send("<!--changed-->")
        await asyncio.sleep(QUIET_SECONDS)
