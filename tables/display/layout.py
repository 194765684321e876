"""Where each chair is drawn for one viewer, whose own is at the bottom. places.css places the spots."""

from dataclasses import dataclass

_LEFT_SIDE = {
    2: "",
    3: "upper",
    4: "side",
    5: "lower pair",
    6: "lower upper",
    7: "lower upper pair",
    8: "low lower upper",
    9: "low lower upper pair",
    10: "low lower upper high",
}


@dataclass(frozen=True)
class Place:
    position: int
    spot: str


def places(size: int, viewer: int) -> list[Place]:
    """Each chair's spot, clockwise from the viewer's position."""
    side = _LEFT_SIDE[size].split()
    top = ["top"] * (size % 2 == 0)
    spots = [
        "bottom",
        *(f"left {spot}" for spot in side),
        *top,
        *(f"right {spot}" for spot in reversed(side)),
    ]
    return [Place((viewer + step) % size, spot) for step, spot in enumerate(spots)]
