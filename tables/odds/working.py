"""Working out odds in a web process without starving it: one spot at a time, a short queue, and a rate limit."""

from hashlib import sha256
from math import ceil
from threading import BoundedSemaphore, Lock

from django.core.cache.backends.locmem import LocMemCache
from django.utils.translation import gettext as _

from accounts.plumbing.lanes import release_connection
from accounts.plumbing.rate_limits import ODDS, RateLimited
from engine.equity import Equities, Spot
from engine.equity.odds import QUICK, cost, odds

MAX_IN_LINE = 6
"""With the one that is being worked out. Each holds a thread."""
BUSY_SECONDS = 2
RANKINGS_PER_HIT = 20_000_000
"""A usual spot is one hit of the rate limit, and a costly one more."""

_line, _turn = BoundedSemaphore(MAX_IN_LINE), Lock()
answers = LocMemCache("odds", {"TIMEOUT": 3600, "OPTIONS": {"MAX_ENTRIES": 1000}})


def worked_out(spot: Spot, *, ip_hash: str) -> Equities:
    """Raises `RateLimited`, but not for a spot that this process has lately answered."""
    key = sha256(repr(spot).encode()).hexdigest()
    found: Equities | None = answers.get(key)
    if found:
        return found
    ODDS.check(ip_hash)
    if not _line.acquire(blocking=False):
        # Not a 503, which is logged as an error, and for which a proxy may drop the whole process.
        raise RateLimited(_("Many people are asking for odds just now."), seconds=BUSY_SECONDS)
    try:
        ODDS.count(ip_hash, ceil(cost(spot, QUICK) / RANKINGS_PER_HIT))
        release_connection()
        with _turn:
            found = answers.get(key) or odds(spot, QUICK)
            answers.set(key, found)
    finally:
        _line.release()
    return found
