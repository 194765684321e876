"""The pub/sub hub: this process's one subscription to each group, shared by its sockets and renewed if lost."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Protocol
from uuid import uuid4

from channels.layers import get_channel_layer

from accounts.plumbing import broadcast
from accounts.plumbing.broadcast import Message

logger = logging.getLogger(__name__)

PROCESS = uuid4().hex
MAX_SILENCE = 5.0
MAX_WAIT = 2.0


class Listener(Protocol):
    @property
    def user_id(self) -> int: ...

    def deliver(self, message: Message) -> None: ...

    def keep_alive(self, versions: dict[int, int]) -> None: ...


listeners: defaultdict[str, set[Listener]] = defaultdict(set)

_ECHO = f"process.{PROCESS}"
_channel = ""
"""Empty while the layer cannot be reached. Sockets then stay open, and the heartbeat keeps their tables true."""
_loop: asyncio.AbstractEventLoop | None = None
_reader: asyncio.Task[None] | None = None
_subscribing = asyncio.Lock()
_heard_at = _renewed_at = -MAX_SILENCE


def start(loop: asyncio.AbstractEventLoop) -> None:
    global _loop
    _loop = loop


async def join(group: str, listener: Listener) -> None:
    if group in listeners or broadcast.carrier_of(group) == broadcast.EVERYBODY:
        listeners[group].add(listener)
        return
    async with _subscribing:
        if _channel:
            await _attempt(lambda: get_channel_layer().group_add(group, _channel))
        listeners[group].add(listener)


async def leave(group: str, listener: Listener) -> None:
    listeners[group].discard(listener)
    if listeners[group]:
        return
    del listeners[group]
    if broadcast.carrier_of(group) != broadcast.EVERYBODY:
        async with _subscribing:
            if _channel and group not in listeners:
                await _attempt(lambda: get_channel_layer().group_discard(group, _channel))


def send_here(group: str, message: Message) -> bool:
    """Send to this process's sockets alone, from any thread. False if it is not a web process."""
    if _loop:
        _loop.call_soon_threadsafe(_deliver, {**message, "group": group})
    return _loop is not None


def is_hearing() -> bool:
    return monotonic() - _heard_at < MAX_SILENCE


async def check() -> None:
    """Test the subscriptions.

    Redis loses subscriptions without a word, so the process sends itself a message, and listens for it.
    """
    if not _channel or (not is_hearing() and monotonic() - _renewed_at > MAX_SILENCE):
        async with _subscribing:
            await _attempt(_subscribe_to_all, seconds=MAX_SILENCE)
    if _channel:
        broadcast.send(_ECHO, {"type": "echo"})


async def _attempt(change: Callable[[], Awaitable[None]], seconds: float = MAX_WAIT) -> None:
    global _channel
    try:
        async with asyncio.timeout(seconds):
            await change()
    except Exception as error:
        logger.warning("The channel layer cannot be reached: %s", str(error) or "no answer")
        _channel = ""


async def _subscribe_to_all() -> None:
    global _channel, _reader, _renewed_at
    layer = get_channel_layer()
    await layer.flush()
    if _reader:
        _reader.cancel()
    _channel = await layer.new_channel()
    _reader, _renewed_at = asyncio.create_task(_read(_channel)), monotonic()
    for group in {_ECHO, broadcast.EVERYBODY, *map(broadcast.carrier_of, listeners)}:
        await layer.group_add(group, _channel)
    for listener in set().union(*listeners.values()):
        listener.deliver({"type": "resubscribed", "group": ""})


async def _read(channel: str) -> None:
    global _heard_at
    receive = get_channel_layer().receive
    while True:
        message = await receive(channel)
        _heard_at = monotonic()
        if message["type"] == "users_changed":
            for group in map(broadcast.user_group, message["users"]):
                _deliver({"type": "changed", "group": group})
        else:
            _deliver(message)


def _deliver(message: Message) -> None:
    for listener in listeners.get(message["group"], ()):
        listener.deliver(message)
