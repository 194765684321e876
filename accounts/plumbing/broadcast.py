"""Pub/sub: sending to groups of sockets from synchronous code. A message may be lost."""

import asyncio
import logging
from collections.abc import Iterable
from concurrent.futures import Future
from hashlib import sha256
from threading import Lock, Thread
from typing import Any

from channels.layers import get_channel_layer
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest

from accounts.plumbing import metrics

logger = logging.getLogger(__name__)

Message = dict[str, Any]

LOBBY = "lobby"
EVERYBODY = "everybody"

_loop: asyncio.AbstractEventLoop | None = None
_starting = Lock()


def table_group(table_id: int) -> str:
    return f"table.{table_id}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def carrier_of(group: str) -> str:
    """The channel layer's group for its messages. Those for users are few, and so share one subscription."""
    return EVERYBODY if group.startswith("user.") else group


def session_hash(session_key: str | None) -> str:
    return sha256((session_key or "").encode()).hexdigest()


def use_loop(loop: asyncio.AbstractEventLoop) -> None:
    """Send from this event loop from now on.

    The in-memory layer wakes its readers only when it is sent to from their own loop.
    """
    global _loop
    _loop = loop


def send(group: str, message: Message) -> None:
    sending = get_channel_layer().group_send(carrier_of(group), {**message, "group": group})
    asyncio.run_coroutine_threadsafe(sending, _sending_loop()).add_done_callback(_log_failure)


def changed(topic: str) -> None:
    """Have the pages that watch `topic` fetch their live parts again."""
    send(topic, {"type": "changed"})


def review_access(group: str) -> None:
    """Have the group's sockets check again what their users may see and do in a club."""
    send(group, {"type": "review_access"})


def notices_changed(user_ids: Iterable[int]) -> None:
    """Have these users' pages fetch their notices again. It is one message, however many they are."""
    send(EVERYBODY, {"type": "notices_changed", "users": list(user_ids)})


def users_changed(user_ids: Iterable[int]) -> None:
    """As `changed` for each user's group, in one message."""
    send(EVERYBODY, {"type": "users_changed", "users": list(user_ids)})


def close_sockets(request: HttpRequest, user: AbstractBaseUser | None, **kwargs: Any) -> None:
    if user:
        send(
            user_group(user.pk), {"type": "logged_out", "session": session_hash(request.session.session_key)}
        )


def close_all_sockets(user_id: int) -> None:
    send(user_group(user_id), {"type": "logged_out", "session": None})


def _sending_loop() -> asyncio.AbstractEventLoop:
    """An event loop in a thread, to send from.

    A worker has no loop, and one made for each message would connect to Redis each time.
    """
    global _loop
    with _starting:
        if _loop is None:
            _loop = asyncio.new_event_loop()
            Thread(target=_loop.run_forever, name="broadcast", daemon=True).start()
        return _loop


def _log_failure(sent: Future[None]) -> None:
    if not sent.cancelled() and (error := sent.exception()):
        metrics.LOST_PUSHES.inc()
        logger.warning("A push was lost: %s", str(error) or repr(error))
