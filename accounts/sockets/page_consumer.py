"""The socket of every page but the table. It only says that something changed; htmx fetches what."""

import asyncio

from accounts.plumbing import broadcast
from accounts.plumbing.broadcast import Message
from accounts.sockets.consumer import BaseConsumer

QUIET_SECONDS = 1.0


class PageConsumer(BaseConsumer):
    def __init__(self) -> None:
        super().__init__()
        self.untold: set[str] = set()

    async def connect(self) -> None:
        topic = self.scope["url_route"]["kwargs"].get("topic")
        await self.listen(*filter(None, [topic]))
        # Anything may have changed before the socket was open.
        self.deliver({"type": "changed", "group": broadcast.user_group(self.user_id)})

    def deliver(self, message: Message) -> None:
        """Debounce changes: a burst becomes one message now, and one after the quiet."""
        if message["type"] == "changed":
            if message["group"] in self.untold:
                return
            self.untold.add(message["group"])
        super().deliver(message)

    async def on_changed(self, message: Message) -> None:
        self.untold.discard(message["group"])
        await super().on_changed(message)
        await self.say("<!--changed-->")
        await asyncio.sleep(QUIET_SECONDS)
