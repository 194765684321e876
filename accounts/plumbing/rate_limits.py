"""Rate limits by IP address, on what is cheap to ask for and costly to give. docs/limits.md lists them."""

from dataclasses import dataclass
from math import ceil

from django.core.cache.backends.locmem import LocMemCache
from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy, ngettext

from accounts import clock
from accounts.languages.words import fill
from accounts.plumbing import redis
from accounts.refusal import Refused

HIDDEN_ADDRESS_FACTOR = 20
"""Behind a proxy that hides addresses everybody has the same one, which gets this many allowances."""

local_counts = LocMemCache("rate-limits", {"OPTIONS": {"MAX_ENTRIES": 50_000}})


class RateLimited(Refused):
    """A refusal for passing a rate limit. A view that does not show it leaves it to `config.guards.rate_limiting`."""

    def __init__(self, text: str, *, seconds: int) -> None:
        super().__init__(text)
        self.seconds = seconds


@dataclass(frozen=True)
class RateLimit:
    """A number of hits allowed in each period. An empty key, as from loopback, gets a crowd's share."""

    name: str
    limit: int
    minutes: int
    message: str | Promise

    def hit(self, key: str) -> None:
        if self.count(key) > self._limit_for(key):
            raise self._refusal()

    def take(self, key: str, wanted: int) -> int:
        """Use as many of the `wanted` hits as are left, and return how many that is. Refuse if none is."""
        too_many = min(wanted, max(0, self.count(key, wanted) - self._limit_for(key)))
        if too_many:
            self.count(key, -too_many)
        if too_many == wanted:
            raise self._refusal()
        return wanted - too_many

    def check(self, key: str) -> None:
        if self.count(key, 0) >= self._limit_for(key):
            raise self._refusal()

    def count(self, key: str, more: int = 1) -> int:
        """Add `more` hits, and return the total in this period of the clock."""
        seconds = 60 * self.minutes
        counter = f"rate-limit:{self.name}:{key}:{clock.now().timestamp() // seconds:.0f}"
        if answers := redis.run(lambda pipe: (pipe.incrby(counter, more), pipe.expire(counter, seconds))):
            return int(answers[0])
        local_counts.add(counter, 0, seconds)
        try:
            return local_counts.incr(counter, more)
        except ValueError:
            return more

    def _limit_for(self, key: str) -> int:
        return self.limit if key else self.limit * HIDDEN_ADDRESS_FACTOR

    def _refusal(self) -> RateLimited:
        period = 60 * self.minutes
        seconds = ceil(period - clock.now().timestamp() % period)
        minutes = ceil(seconds / 60)
        wait = ngettext("Try again in {minutes} minute.", "Try again in {minutes} minutes.", minutes)
        return RateLimited(f"{self.message} {fill(wait, minutes=minutes)}", seconds=seconds)


LOG_INS = RateLimit("log-ins", 300, 10, gettext_lazy("Too many passwords have been tried from your network."))
NEWCOMERS = RateLimit("newcomers", 300, 60, gettext_lazy("Too many new players have come from your network."))
RESETS = RateLimit(
    "resets", 60, 60, gettext_lazy("Too many reset links have been asked for from your network.")
)
RESETS_OF_ONE = RateLimit(
    "resets-of", 5, 60, gettext_lazy("Too many reset links have been asked for to that address.")
)
CONFIRMATIONS = RateLimit("confirmations", 10, 60, gettext_lazy("You have asked for too many links."))
CONFIRMATIONS_OF_ONE = RateLimit(
    "confirmations-of", 5, 60, gettext_lazy("Too many links have been sent to that address.")
)
WEBHOOK_TESTS = RateLimit("webhook-tests", 30, 60, gettext_lazy("You have sent too many tests."))
OPENINGS = RateLimit(
    "openings", 600, 60, gettext_lazy("Too many tables and tournaments have been opened from your network.")
)
FOUNDINGS = RateLimit(
    "foundings", 30, 60, gettext_lazy("Too many clubs have been started from your network.")
)
GAME_SAVES = RateLimit(
    "game-saves", 300, 60, gettext_lazy("Too many games have been saved from your network.")
)
GAME_PREVIEWS = RateLimit(
    "game-previews", 600, 10, gettext_lazy("Too many games have been previewed from your network.")
)
PASTES = RateLimit("pastes", 200, 10, gettext_lazy("Too many results have been pasted from your network."))
_REVIEWED_HANDS = 200
_TOO_MANY_REVIEWS = gettext_lazy("The coach reviews at most {count} of your hands in an hour.")
REVIEWS = RateLimit("reviews", _REVIEWED_HANDS, 60, format_lazy(_TOO_MANY_REVIEWS, count=_REVIEWED_HANDS))
ADVICE = RateLimit("advice", 200, 10, gettext_lazy("You have asked the coach a great deal."))
PUZZLE_ANSWERS = RateLimit("puzzle-answers", 120, 10, gettext_lazy("You have tried too many answers."))
ODDS = RateLimit("odds", 1000, 10, gettext_lazy("Too many odds have been asked for from your network."))
GUESSES = RateLimit(
    "guesses", 100, 10, gettext_lazy("Too many wrong codes have been tried from your network.")
)
