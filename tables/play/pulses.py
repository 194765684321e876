"""Heartbeats that reach no disk, for a site at rest. They are kept in Redis, or in the one process of `serve`."""

import json
from typing import NamedTuple

from django.conf import settings

from accounts.plumbing import redis

SWEEP = "sweep"
"""Any other sender is a web process."""
_KEY = "pulses"


class Pulse(NamedTuple):
    """Both are timestamps. The first tells one rest from another."""

    resting_since: float
    at: float


_heard: dict[str, Pulse] = {}


def can_be_heard() -> bool:
    """A command that runs beside `serve` cannot hear them."""
    return bool(settings.REDIS_URL or settings.LISTEN_HOST or _heard)


def send(sender: str, pulse: Pulse) -> bool:
    """Return whether the other processes can hear it."""
    _heard[sender] = pulse
    return bool(not settings.REDIS_URL or redis.run(lambda pipe: pipe.hset(_KEY, sender, json.dumps(pulse))))


def heard() -> dict[str, Pulse]:
    """Each sender's last. What this process has once heard outlasts Redis, which may come back with older ones."""
    (stored,) = redis.run(lambda pipe: pipe.hgetall(_KEY)) or [{}]
    for name, text in stored.items():
        sender, pulse = name.decode(), Pulse(*json.loads(text))
        known = _heard.get(sender, pulse)
        _heard[sender] = max(known, pulse) if known.resting_since == pulse.resting_since else pulse
    return _heard.copy()


def forget() -> None:
    _heard.clear()
    redis.run(lambda pipe: pipe.delete(_KEY))
