"""This process's one subscription to each group, shared by all its sockets."""

import asyncio
import logging
from collections import defaultdict
from typing import Protocol

from channels.layers import get_channel_layer

from tables.sockets.broadcast import Message

logger = logging.getLogger(__name__)


class Listener(Protocol):
    @property
    def user_id(self) -> int: ...

    def deliver(self, message: Message) -> None: ...


listeners: defaultdict[str, set[Listener]] = defaultdict(set)

_channel = ""
_reader: asyncio.Task[None] | None = None
_subscribing = asyncio.Lock()


async def join(group: str, listener: Listener) -> None:
    global _channel, _reader
    async with _subscribing:
        if _reader is None:
            _channel = await get_channel_layer().new_channel()
            _reader = asyncio.create_task(_read())
        if group not in listeners:
            await get_channel_layer().group_add(group, _channel)
        listeners[group].add(listener)


async def leave(group: str, listener: Listener) -> None:
    async with _subscribing:
        listeners[group].discard(listener)
        if not listeners[group]:
            del listeners[group]
            await get_channel_layer().group_discard(group, _channel)


async def _read() -> None:
    while True:
        try:
            message = await get_channel_layer().receive(_channel)
        except Exception:
            logger.exception("The channel layer failed.")
            await asyncio.sleep(1)
        else:
            for listener in listeners.get(message["group"], ()):
                listener.deliver(message)
