"""The rate limit on one socket's messages. It is counted in memory, so an action costs no query for it."""

from time import monotonic

MAX_PER_SECOND = 40
MAX_BURST = 100
TOO_FAST = f"This page sent over {MAX_PER_SECOND} messages a second. It will connect again in a moment."


class TokenBucket:
    def __init__(self) -> None:
        self.left = float(MAX_BURST)
        self.counted_at = monotonic()

    def take(self) -> bool:
        now = monotonic()
        self.left = min(MAX_BURST, self.left + (now - self.counted_at) * MAX_PER_SECOND) - 1
        self.counted_at = now
        return self.left >= 0
