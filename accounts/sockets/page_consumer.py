"""The socket of a page that has no parts pushed to it. It only says that something changed; htmx fetches what."""

import asyncio

from accounts.plumbing import broadcast, hub
from accounts.plumbing.broadcast import Message
from accounts.sockets import stagger
from accounts.sockets.consumer import BaseConsumer

QUIET_SECONDS = 1.0


class PageConsumer(BaseConsumer):
    def __init__(self) -> None:
        super().__init__()
        self.untold: set[str] = set()
        self.topics: set[str] = set()

    async def connect(self) -> None:
        self.topics = await self.allowed_topics()
        await self.listen(*self.topics)
        await self.catch_up()

    @property
    def asked_topic(self) -> str:
        return self.scope["url_route"]["kwargs"].get("topic") or ""

    async def catch_up(self) -> None:
        """Anything may have changed before the socket was open."""
        self.refresh(stagger.later)

    def refresh(self, wait: stagger.Stagger) -> None:
        wait(lambda: self.deliver({"type": "refresh"}))

    async def on_refresh(self, message: Message) -> None:
        await self.say("<!--noticed-->")
        await self.say("<!--changed-->")

    async def on_resubscribed(self, message: Message) -> None:
        self.refresh(stagger.later)

    async def allowed_topics(self) -> set[str]:
        """The topics to pass on. A socket that asks for one which its user may not watch stays open, without it."""
        return set()

    async def on_review_access(self, message: Message) -> None:
        if await self._follow_topics():
            await self.say("<!--changed-->")

    async def _follow_topics(self) -> bool:
        """Join and leave topics as the user's clubs change, and return whether any did."""
        before, self.topics = self.topics, await self.allowed_topics()
        for topic in self.topics - before:
            self.joined.append(topic)
            await hub.join(topic, self)
        for topic in before - self.topics:
            self.joined.remove(topic)
            await hub.leave(topic, self)
        return before != self.topics

    def deliver(self, message: Message) -> None:
        """Debounce changes: a burst becomes one message now, and one after the quiet."""
        if message["type"] == "changed":
            if message["group"] in self.untold:
                return
            self.untold.add(message["group"])
        super().deliver(message)

    async def on_changed(self, message: Message) -> None:
        self.untold.discard(message["group"])
        if message["group"] == broadcast.EVERYBODY:
            self.refresh(stagger.later)
            return
        if message["group"] == broadcast.user_group(self.user_id):
            await self._follow_topics()
        await super().on_changed(message)
        await self.say("<!--changed-->")
        await asyncio.sleep(QUIET_SECONDS)
