"""Naiko mode's powers, their prices in Glimmers, and the three that a hand offers."""

from enum import Enum
from random import Random

from engine.phrases import phrase

MAX_GLIMMERS = 3
MOST_GLIMMERS = MAX_GLIMMERS  # Release 1's name.
ACTIVATIONS_PER_ROUND = 3


class Power(Enum):
    PEEK = "peek"
    SWAP = "swap"
    ANCHOR = "anchor"
    SHIELD = "shield"

    @property
    def title(self) -> str:
        return _TITLES[self]

    @property
    def cost(self) -> int:
        return 2 if self in (Power.SWAP, Power.ANCHOR) else 1


_TITLES = {
    Power.PEEK: phrase("Sneak Peek"),
    Power.SWAP: phrase("Sleeve Swap"),
    Power.ANCHOR: phrase("Short Anchor"),
    Power.SHIELD: phrase("Seal Shield"),
}

Carousel = tuple[Power, ...]

CAROUSELS: tuple[Carousel, ...] = (
    (Power.PEEK, Power.SWAP, Power.ANCHOR),
    (Power.PEEK, Power.ANCHOR, Power.SHIELD),
    (Power.SWAP, Power.ANCHOR, Power.SHIELD),
)


def next_carousel(previous: Carousel, generator: Random) -> Carousel:
    """Draw one of the Carousels that differ from `previous`."""
    return generator.choice([carousel for carousel in CAROUSELS if carousel != previous])


def glimmers_on_deal(held: int) -> int:
    """A player's Glimmers once they are dealt in: one more, up to the maximum."""
    return min(held + 1, MAX_GLIMMERS)
