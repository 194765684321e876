"""A running total as the parts of a line drawing. Places are percentages, so that it fits any width."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import NamedTuple

MAX_POINTS = 600
_MAX_GAPS = 5
"""Between grid lines."""


class Stretch(NamedTuple):
    day: date
    played: int
    net: int


@dataclass(frozen=True)
class Plot:
    line: str
    """SVG points in a box of 100 by 100."""
    zero: str
    grid: list[tuple[str, str]]
    """Height and label."""
    first: date
    last: date
    played: int
    net: int
    high: int
    low: int


def plot(stretches: Iterable[Stretch]) -> Plot | None:
    """Plot a running total against the hands or tournaments played, so that a month away leaves no gap."""
    if not (steps := list(stretches)):
        return None
    across = list(accumulate((step.played for step in steps), initial=0))
    totals = list(accumulate((step.net for step in steps), initial=0))
    high, low = max(totals), min(totals)
    gap = round_gap(high - low)
    bottom = low // gap * gap
    top = max(-(-high // gap) * gap, bottom + gap)

    def height(total: int) -> str:
        return f"{100 * (top - total) / (top - bottom):.2f}"

    every = -(-len(totals) // MAX_POINTS)
    drawn = sorted({*range(0, len(totals), every), len(totals) - 1, totals.index(high), totals.index(low)})
    return Plot(
        line=" ".join(f"{100 * across[at] / across[-1]:.2f},{height(totals[at])}" for at in drawn),
        zero=height(0),
        grid=[(height(total), short_amount(total)) for total in range(bottom, top + 1, gap)],
        first=steps[0].day,
        last=steps[-1].day,
        played=across[-1],
        net=totals[-1],
        high=high,
        low=low,
    )


def round_gap(span: int) -> int:
    size = 1
    while True:
        for gap in (size, 2 * size, 5 * size):
            if gap * _MAX_GAPS >= span:
                return gap
        size *= 10


def short_amount(amount: int) -> str:
    units = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (1000, "k"))
    size, mark = next((unit for unit in units if abs(amount) >= unit[0]), (1, ""))
    return f"{amount / size:g}{mark}".replace("-", "−")
