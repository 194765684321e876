"""The SHA-256 hashes of a provable deal. All input is ASCII text, so anybody can repeat them with `sha256sum`."""

from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256

from engine.cards import DECK, Card

POSITIONS = len(DECK)


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def commitment(position: int, card: Card, salt: str) -> str:
    """The hash that commits the server to `card` at `position`."""
    return digest(f"{position}:{card}:{salt}")


def tree_hash(known: Callable[[int, int], str | None], start: int = 0, end: int = POSITIONS) -> str:
    """The Merkle hash of the positions from `start` up to `end`: the `known` one, or that of their two halves."""
    middle = (start + end) // 2
    return known(start, end) or digest(tree_hash(known, start, middle) + tree_hash(known, middle, end))


@lru_cache(maxsize=16)
def dealing_order(root: str, seeds: tuple[str | None, ...]) -> tuple[int, ...]:
    """The positions, from the first to leave the deck. A seed that was never revealed counts as empty."""
    key = digest(":".join([root, *(seed or "" for seed in seeds)]))
    return tuple(sorted(range(POSITIONS), key=lambda position: digest(f"{key}:{position}")))
