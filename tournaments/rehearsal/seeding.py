"""Making a rehearsal's cards, seats and bots follow from a seed.

The site itself has no way to seed its generators, and should have none. So they are patched from outside.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from tables.play import bots, dealer, shuffling


@contextmanager
def drawing_from(generator: Random) -> Iterator[None]:
    """Have every table of this process draw from `generator` for the block. Never use it on a real site."""
    sources = {name: getattr(generator, name) for name in ("random", "getrandbits", "randbytes")}
    with (
        patch.multiple(dealer.GENERATOR, **sources),
        patch.multiple(shuffling.GENERATOR, **sources),
        patch.object(bots, "Random", lambda: Random(generator.getrandbits(64))),
    ):
        yield
