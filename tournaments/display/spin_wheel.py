"""The wheel that shows a Spin's draw: a wedge for each multiplier."""

from dataclasses import dataclass
from math import cos, pi, sin

from tournaments.models import Tournament

RADIUS = 84
MIN_WEDGES = 8
COLOURS = 7


@dataclass(frozen=True)
class Wedge:
    multiplier: int
    turn: str
    """Degrees clockwise from the top."""
    colour: int


@dataclass(frozen=True)
class Wheel:
    wedges: list[Wedge]
    """The first is the one that was drawn, and is at the top when the wheel is at rest."""
    outline: str
    """An SVG path of the wedge at the top."""


def wheel(tournament: Tournament) -> Wheel:
    drawn = tournament.multiplier or 0
    offered = sorted({drawn, *(row.multiplier for row in tournament.odds)})
    # The small ones are nearly every draw, so they go between the others as well.
    small, large = offered[:2], offered[2:]
    ring = [each for at, high in enumerate(large) for each in (small[at % 2], high)] or small
    ring += [each for each in small if each not in ring]
    ring *= -(-MIN_WEDGES // len(ring))
    first, half = ring.index(drawn), pi / len(ring)
    across, up = RADIUS * sin(half), -RADIUS * cos(half)
    return Wheel(
        wedges=[
            Wedge(multiplier, f"{360 * at / len(ring):.2f}", offered.index(multiplier) % COLOURS)
            for at, multiplier in enumerate(ring[first:] + ring[:first])
        ],
        outline=f"M0 0L{-across:.2f} {up:.2f}A{RADIUS} {RADIUS} 0 0 1 {across:.2f} {up:.2f}Z",
    )
