"""Redis, for what the processes of a site count together. Nothing here needs keeping."""

import logging
from collections.abc import Callable
from functools import cache
from time import monotonic
from typing import TYPE_CHECKING, Any

from django.conf import settings

# The library takes a tenth of a second to load, which a site without Redis is spared.
if TYPE_CHECKING:
    from redis import Redis
    from redis.client import Pipeline

logger = logging.getLogger(__name__)

MAX_WAIT_SECONDS = 0.5
REST_SECONDS = 5.0
"""After a failure, so that a frozen Redis holds up one request and not each."""

_resting_until = 0.0


def run(commands: Callable[["Pipeline"], object]) -> list[Any] | None:
    """Run commands in one Redis transaction, and return their answers. Without Redis it returns None."""
    global _resting_until
    if not settings.REDIS_URL or monotonic() < _resting_until:
        return None
    from redis import RedisError  # noqa: PLC0415

    try:
        with _client(settings.REDIS_URL).pipeline() as pipeline:
            commands(pipeline)
            return pipeline.execute()
    except RedisError as error:
        _resting_until = monotonic() + REST_SECONDS
        logger.warning("Each process keeps the limits alone until Redis is back: %r", error)
        return None


@cache
def _client(url: str) -> "Redis":
    """The Redis client that this process shares.

    Django's cache would connect afresh for each request that comes through ASGI.
    """
    from redis import Redis  # noqa: PLC0415

    return Redis.from_url(url, socket_timeout=MAX_WAIT_SECONDS, socket_connect_timeout=MAX_WAIT_SECONDS)
