"""Putting Daphne's and Twisted's timers on a clock that nobody can set.

Both read the system's clock. Set back, it would stop their pings and their clearing of closed connections. Set
forward, it would drop sockets as too old.
"""

import time
from types import SimpleNamespace

from daphne import http_protocol, server, ws_protocol

_OFFSET = time.time() - time.monotonic()


def _seconds() -> float:
    return time.monotonic() + _OFFSET


def install() -> None:
    """Patch Daphne and Twisted, neither of which has a setting for its clock."""
    server.reactor.seconds = _seconds
    for module in (server, http_protocol, ws_protocol):
        module.time = SimpleNamespace(time=_seconds)
