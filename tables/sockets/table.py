"""A player's or spectator's socket at one table."""

import logging

from django.db import DatabaseError, InterfaceError

from accounts.refusal import Refused
from tables.display import pushes
from tables.models import Table
from tables.play import presence
from tables.sockets import broadcast, commands
from tables.sockets.base import Socket, in_thread
from tables.sockets.broadcast import Message

logger = logging.getLogger(__name__)


class TableSocket(Socket):
    table_id = 0
    may_watch = True
    version = -1
    """Of the table as the page shows it."""
    expected = -1
    """The version that the last heartbeat named."""

    async def connect(self) -> None:
        found = Table.objects.filter(code=self.scope["url_route"]["kwargs"]["code"]).values_list(
            "pk", flat=True
        )
        self.table_id = await in_thread(lambda: found.first() or 0)
        if not self.table_id:
            await self.close()
            return
        self.deliver({"type": "arrival"})
        await self.listen(broadcast.table_group(self.table_id))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            await in_thread(commands.run, text_data or "", table_id=self.table_id, user_id=self.user_id)
        except Refused as refusal:
            self.deliver({"type": "refusal", "text": str(refusal)})
        except (DatabaseError, InterfaceError):
            logger.exception("A change to table %s could not be saved.", self.table_id)
            self.deliver({"type": "refusal", "text": "The site could not save that. Please try again."})

    async def on_arrival(self, message: Message) -> None:
        await in_thread(presence.renew, {(self.table_id, self.user_id)})
        await self.redraw()
        await self.on_changed({"group": broadcast.user_group(self.user_id)})

    async def on_push(self, message: Message) -> None:
        if message["version"] <= self.version:
            return
        if message["version"] > self.version + 1 or self.user_id in message["redraw"]:
            await self.redraw()
            return
        self.version = message["version"]
        private = message["private"]
        await self.send(message["public"] + private.get(str(self.user_id), private["0"]))

    async def on_chat(self, message: Message) -> None:
        if self.may_watch and self.user_id not in message["hidden_from"]:
            await self.send(message["html"])

    async def on_refusal(self, message: Message) -> None:
        await self.send(pushes.refusal(message["text"]))

    async def on_heartbeat(self, message: Message) -> None:
        # A push can be just behind the heartbeat that names it, so it counts as lost only at the next one.
        is_behind, self.expected = self.version < self.expected, message["versions"].get(self.table_id, -1)
        await (self.redraw() if is_behind else super().on_heartbeat(message))

    async def redraw(self) -> None:
        self.version, html = await in_thread(pushes.whole_table, self.table_id, self.user_id)
        await self.send(html)
