"""How fast one socket may send. It is counted in memory, so an action costs no query for it."""

from time import monotonic

MOST_A_SECOND = 40
MOST_IN_A_BURST = 100
TOO_FAST = f"This page sent over {MOST_A_SECOND} messages a second. It will connect again in a moment."


class Pace:
    def __init__(self) -> None:
        self.left = float(MOST_IN_A_BURST)
        self.counted_at = monotonic()

    def allows_another(self) -> bool:
        now = monotonic()
        self.left = min(MOST_IN_A_BURST, self.left + (now - self.counted_at) * MOST_A_SECOND) - 1
        self.counted_at = now
        return self.left >= 0
