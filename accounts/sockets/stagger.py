"""Spacing out the messages that make pages fetch, so that a crowd of them does not all ask at once."""

import asyncio
from collections.abc import Callable
from time import monotonic


class Stagger:
    """Calls functions in the order given, `per_second` at most. After a quiet second that many go at once."""

    def __init__(self, per_second: float) -> None:
        self.gap = 1 / per_second
        self.last_at = 0.0

    def __call__(self, function: Callable[[], None]) -> None:
        now = monotonic()
        self.last_at = max(self.last_at, now - 1) + self.gap
        if self.last_at <= now:
            function()
        else:
            asyncio.get_running_loop().call_later(self.last_at - now, function)


soon = Stagger(25)
"""For news that many people are waiting for."""
later = Stagger(10)
"""For what can wait while tables come back after a restart, and for news to the whole site."""
checks = Stagger(50)
"""For asking whether a page need fetch at all, which costs a tenth as much."""
