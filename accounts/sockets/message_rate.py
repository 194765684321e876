"""The rate limit on one socket's messages. It is counted in memory, so an action costs no query for it."""

from time import monotonic

from django.utils.translation import gettext as _

from accounts.languages.words import fill

MAX_PER_SECOND = 40
MAX_BURST = 100


def too_fast() -> str:
    return fill(
        _("This page sent over {most} messages a second. It will connect again in a moment."),
        most=MAX_PER_SECOND,
    )


class TokenBucket:
    def __init__(self) -> None:
        self.left = float(MAX_BURST)
        self.counted_at = monotonic()

    def take(self) -> bool:
        now = monotonic()
        self.left = min(MAX_BURST, self.left + (now - self.counted_at) * MAX_PER_SECOND) - 1
        self.counted_at = now
        return self.left >= 0
