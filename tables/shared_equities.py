"""An all-in's equities, worked out once for the whole site: the table shows them, and its luck is counted from them.

They pass through Redis, and are worked out again if that loses them. `serve` has the engine's own cache.
"""

import json
from functools import lru_cache
from hashlib import sha256

from accounts.plumbing import redis
from engine import luck
from engine.equity import Equities, Spot

KEPT_SECONDS = 120


@lru_cache(maxsize=512)
def public_equities(spot: Spot) -> Equities:
    """As the engine's. It also leaves the shares for `shares`, in any process."""
    found = luck.public_equities(spot)
    redis.run(lambda pipe: pipe.set(_key(spot), json.dumps(found.shares), ex=KEPT_SECONDS))
    return found


def shares(spot: Spot) -> tuple[float, ...]:
    kept = redis.run(lambda pipe: pipe.get(_key(spot)))
    return tuple(json.loads(kept[0])) if kept and kept[0] else luck.public_equities(spot).shares


def _key(spot: Spot) -> str:
    return f"equities:{sha256(repr(spot).encode()).hexdigest()}"
