"""The base class of the site's WebSocket consumers: it joins groups, and passes their messages on in order."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from typing import Any, NoReturn

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import DatabaseError
from django.utils.functional import cached_property

from accounts.plumbing import broadcast, hub
from accounts.plumbing.broadcast import Message
from accounts.sockets import stagger
from accounts.sockets.ended_sessions import LogIn
from accounts.sockets.message_rate import TokenBucket, too_fast
from accounts.sockets.refusals import OVER_A_LIMIT, refusal_html

logger = logging.getLogger(__name__)

KEEP_ALIVE = "<!--beat-->"
MAX_WAITING = 200
MAX_QUIET_SECONDS = 4.5
"""A page gives up on a socket that has said nothing for twice as long."""
RELOAD = 4000
"""The close code that has the page load itself again."""
TRY_AGAIN = 4013


class BaseConsumer(AsyncWebsocketConsumer):
    """The hub listens for the whole process, so a socket has no channel of its own."""

    def __init__(self) -> None:
        super().__init__()
        self.inbox: asyncio.Queue[Message] = asyncio.Queue(MAX_WAITING)
        self.joined: list[str] = []
        self.forwarder: asyncio.Task[None] | None = None
        self.sent_at = monotonic()
        self.bucket = TokenBucket()
        self.is_closed = False

    @cached_property
    def user_id(self) -> int:
        """The user's id, or 0 for a visitor who is not logged in."""
        return int(self.scope["user"].pk or 0)

    @property
    def log_in(self) -> LogIn:
        return LogIn(self.scope["session"].session_key, self.user_id, self.scope["user"].password)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """As Channels' own, which makes a task for each message, and visits its shared database thread."""
        self.scope, self.base_send = scope, send
        try:
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)
        except StopConsumer:
            pass
        finally:
            if self.forwarder:
                self.forwarder.cancel()
            for group in self.joined:
                await hub.leave(group, self)

    async def websocket_disconnect(self, message: Message) -> None:
        await self.disconnect(message["code"])
        raise StopConsumer

    async def websocket_receive(self, message: Message) -> None:
        if self.is_closed:
            return
        if not (self.bucket.take() and self.take(message.get("text") or "")):
            await self.say(refusal_html(too_fast()))
            await self.close(OVER_A_LIMIT)

    def take(self, text: str) -> bool:
        """Accept a message, or return False if there is no room.

        It must not wait: Daphne queues without limit behind it.
        """
        return True

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        if not self.is_closed:
            self.is_closed = True
            await super().close(code, reason)

    async def listen(self, *groups: str) -> None:
        for group in (*groups, broadcast.user_group(self.user_id), broadcast.EVERYBODY):
            self.joined.append(group)
            await hub.join(group, self)
        await self.accept()
        self.forwarder = asyncio.create_task(self._forward())

    def deliver(self, message: Message) -> None:
        if not self.inbox.full():
            self.inbox.put_nowait(message)

    async def _forward(self) -> None:
        try:
            while True:
                message = await self.inbox.get()
                await getattr(self, f"on_{message['type']}")(message)
        except DatabaseError:
            await self.close(TRY_AGAIN)
        except Exception:
            logger.exception("A socket failed, and its page will connect again.")
            await self.close(TRY_AGAIN)

    async def say(self, html: str) -> None:
        self.sent_at = monotonic()
        if not self.is_closed:
            await self.base_send({"type": "websocket.send", "text": html})

    def keep_alive(self, versions: dict[int, int]) -> None:
        if monotonic() - self.sent_at > MAX_QUIET_SECONDS:
            self.deliver({"type": "keep_alive"})

    async def on_keep_alive(self, message: Message) -> None:
        await self.say(KEEP_ALIVE)

    async def on_changed(self, message: Message) -> None:
        if message["group"] == broadcast.EVERYBODY:
            self.notice(stagger.later)
        elif message["group"] == broadcast.user_group(self.user_id):
            await self.on_noticed(message)

    def notice(self, wait: Callable[[Callable[[], None]], None]) -> None:
        """Have the page fetch its notices, when `wait` gives it its turn."""
        wait(lambda: self.deliver({"type": "noticed"}))

    async def on_noticed(self, message: Message) -> None:
        await self.say("<!--noticed-->")

    async def on_resubscribed(self, message: Message) -> None:
        """Catch up with whatever was sent while this process could not hear the others."""

    async def on_review_access(self, message: Message) -> None:
        """Check again whatever was checked on connecting, and may have changed."""

    async def on_notices_changed(self, message: Message) -> None:
        if self.user_id in message["users"]:
            self.notice(stagger.soon)

    async def on_logged_out(self, message: Message) -> None:
        if message["session"] in (None, broadcast.session_hash(self.scope["session"].session_key)):
            await self.send_away()

    async def on_log_in_ended(self, message: Message) -> None:
        """Close a socket whose session has ended.

        Its browser may have a newer session, so the page only connects again.
        """
        await self.close(TRY_AGAIN)

    async def send_away(self) -> NoReturn:
        """Have the page reload, and pass nothing more on. Call it only from a handler of the inbox."""
        await self.close(RELOAD)
        raise asyncio.CancelledError
