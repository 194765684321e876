"""The socket of a live page. It sends `<!--live STAMP-->`, followed by the parts that have changed."""

from typing import Any

from django.http import QueryDict

from accounts.plumbing import broadcast, hub
from accounts.plumbing.broadcast import Message
from accounts.sockets import stagger
from accounts.sockets.consumer import TRY_AGAIN
from accounts.sockets.live_pages import board
from accounts.sockets.live_pages.reading import Sight, Viewer
from accounts.sockets.page_consumer import PageConsumer

_NONE_YET = Sight("", {})


class LiveConsumer(PageConsumer):
    """Without `live` in its address, it is a `PageConsumer`."""

    def __init__(self) -> None:
        super().__init__()
        self.board: board.Board | None = None
        self.latest: Sight | None = _NONE_YET
        self.sent = _NONE_YET
        self.followed: frozenset[str] = frozenset()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self.board:
                board.leave(self.board, self)
                self.board = None

    async def catch_up(self) -> None:
        query = QueryDict(self.scope.get("query_string", b"")[:2000])
        if not (query.get("live") and self.asked_topic):
            await super().catch_up()
            return
        self.viewer = Viewer.asking(self.user_id, query)
        self.board = board.join(self.asked_topic, self)
        self.notice(stagger.later)

    def deliver(self, message: Message) -> None:
        kind, group = message["type"], message.get("group")
        if self.board and group in self.followed:
            self.board.is_stale.set()
            return
        if self.board and kind in ("changed", "review_access", "resubscribed"):
            self.board.is_stale.set()
            if kind == "changed" and group not in (broadcast.user_group(self.user_id), broadcast.EVERYBODY):
                return
        super().deliver(message)

    def show(self, sight: Sight | None) -> None:
        self.latest = sight
        if sight and sight.stamp != self.sent.stamp:
            # A new stamp makes the page fetch itself, and may be new to everybody.
            stagger.soon(lambda: self.deliver({"type": "sight"}))
        else:
            self.deliver({"type": "sight"})

    def fail(self) -> None:
        self.deliver({"type": "failure"})

    async def on_sight(self, message: Message) -> None:
        if (sight := self.latest) is None:
            await self.send_away()
        if sight is self.sent:
            return
        # With a new stamp the page forgets the parts that it has had.
        had = self.sent.parts if sight.stamp == self.sent.stamp else {}
        self.sent = sight
        news = "".join(html for name, html in sight.parts.items() if html != had.get(name))
        await self.say(f"<!--live {sight.stamp}-->{news}")
        await self._follow(sight.follows)

    async def on_failure(self, message: Message) -> None:
        await self.close(TRY_AGAIN)

    async def _follow(self, groups: frozenset[str]) -> None:
        new, old = groups - self.followed, self.followed - groups
        self.followed |= new
        for group in new:
            self.joined.append(group)
            await hub.join(group, self)
        for group in old:
            self.joined.remove(group)
            await hub.leave(group, self)
        self.followed = groups
        if new and self.board:
            # Something may have changed between the reading and now.
            self.board.is_stale.set()
