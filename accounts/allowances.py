"""How often one address may do what is cheap to ask for and costly to give. docs/limits.md lists them."""

from dataclasses import dataclass
from math import ceil

from django.core.cache.backends.locmem import LocMemCache

from accounts import clock, shared_memory
from accounts.refusal import Refused

CROWD = 20
"""Behind a proxy that hides addresses everybody has the same one, which gets this many allowances."""

own_counts = LocMemCache("allowances", {"OPTIONS": {"MAX_ENTRIES": 50_000}})


class TooMany(Refused):
    """A view that does not show it leaves it to `config.limits`."""

    def __init__(self, text: str, *, seconds: int) -> None:
        super().__init__(text)
        self.seconds = seconds


@dataclass(frozen=True)
class Allowance:
    """`mark` is from `accounts.addresses`, and so empty for an address that says nothing."""

    name: str
    most: int
    minutes: int
    excess: str

    def spend(self, mark: str) -> None:
        if self.count(mark) > self._most_for(mark):
            raise self._refusal()

    def require_some_left(self, mark: str) -> None:
        if self.count(mark, 0) >= self._most_for(mark):
            raise self._refusal()

    def count(self, mark: str, more: int = 1) -> int:
        """With `more`, in this period of the clock."""
        seconds = 60 * self.minutes
        key = f"allowance:{self.name}:{mark}:{clock.now().timestamp() // seconds:.0f}"
        if answers := shared_memory.run(lambda redis: (redis.incrby(key, more), redis.expire(key, seconds))):
            return int(answers[0])
        own_counts.add(key, 0, seconds)
        try:
            return own_counts.incr(key, more)
        except ValueError:
            return more

    def _most_for(self, mark: str) -> int:
        return self.most if mark else self.most * CROWD

    def _refusal(self) -> TooMany:
        period = 60 * self.minutes
        seconds = ceil(period - clock.now().timestamp() % period)
        minutes = ceil(seconds / 60)
        return TooMany(f"{self.excess} Try again in {minutes} minute{'s' * (minutes != 1)}.", seconds=seconds)


LOG_INS = Allowance("log-ins", 300, 10, "Too many passwords have been tried from your network.")
NEWCOMERS = Allowance("newcomers", 300, 60, "Too many new players have come from your network.")
RESETS = Allowance("resets", 60, 60, "Too many reset links have been asked for from your network.")
RESETS_OF_ONE = Allowance("resets-of", 5, 60, "Too many reset links have been asked for to that address.")
OPENINGS = Allowance(
    "openings", 600, 60, "Too many tables and tournaments have been opened from your network."
)
GUESSES = Allowance("guesses", 100, 10, "Too many wrong codes have been tried from your network.")
