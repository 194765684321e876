"""How long a letter or a post that could not be sent waits for its next try."""

from datetime import timedelta

FIRST_WAIT = timedelta(seconds=10)
MAX_WAIT = timedelta(hours=1)


def back_off(tries: int) -> timedelta:
    wait: timedelta = FIRST_WAIT * 2 ** min(tries - 1, 10)
    return min(wait, MAX_WAIT)
