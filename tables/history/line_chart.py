"""Several named lines as the parts of one drawing, for `parts/line_chart.html`. Places are percentages."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.numbers import number
from accounts.languages.words import fill

MAX_NAMED = 8
"""There are no more colours that can be told apart."""
MAX_POINTS = 240
_MAX_GAPS = 5
"""Between grid lines."""


@dataclass(frozen=True)
class Line:
    name: str
    points: Sequence[tuple[float, float]]
    """Across and up, from left to right. A line may begin late or end early."""
    note: str = ""
    """Follows the name in the key."""
    is_own: bool = False
    """The reader's line is bolder, and is named wherever it comes."""
    is_dashed: bool = False
    """For what might have been, beside what was."""

    @property
    def summary(self) -> str:
        """What the drawing shows of it, for a reader who cannot see that."""
        ups = [up for _across, up in self.points]
        figures = {"first": ups[0], "last": ups[-1], "high": max(ups), "low": min(ups)}
        return fill(
            _("{name}: from {first} to {last}. Highest {high}, lowest {low}."),
            name=self.name,
            **{name: number(round(up, 2), ",.15g").replace("-", "−") for name, up in figures.items()},
        )


@dataclass(frozen=True)
class DrawnLine:
    line: Line
    points: str
    """SVG points in a box of 100 by 100."""
    end: tuple[str, str]
    colour: int
    """From 1, or 0 for a faint line with no name."""

    @property
    def classes(self) -> str:
        return f"line-{self.colour}" + " own-series" * self.line.is_own + " dashed" * self.line.is_dashed


@dataclass(frozen=True)
class LineChart:
    lines: list[DrawnLine]
    grid: list[tuple[str, str]]
    """Height and label."""
    label: str
    captions: Sequence[str]
    zero: str
    """The height of nothing."""
    is_area: bool
    """The first line starts from nothing, and is shaded. Alone, it needs no key."""

    @property
    def has_key(self) -> bool:
        return len(self.lines) > 1 or not self.is_area

    @property
    def named(self) -> list[DrawnLine]:
        return [each for each in self.lines if each.colour]


def line_chart(
    lines: Sequence[Line], *, label: str, captions: Sequence[str] = (), is_area: bool = False
) -> LineChart | None:
    """Draw lines, the most important first. `label` is for screen readers, and `captions` spread along the foot."""
    if not (lines := [line for line in lines if line.points]):
        return None
    left, right = min(line.points[0][0] for line in lines), max(line.points[-1][0] for line in lines)
    heights = [up for line in lines for _across, up in line.points]
    low, high = floor(min(0, *heights)), ceil(max(0, *heights))
    gap = _round_gap(high - low)
    bottom = low // gap * gap
    top = max(-(-high // gap) * gap, bottom + gap)

    def spot(across: float, up: float) -> tuple[str, str]:
        return (
            f"{100 * (across - left) / (right - left or 1):.2f}",
            f"{100 * (top - up) / (top - bottom):.2f}",
        )

    named = sorted(sorted(range(len(lines)), key=lambda at: not lines[at].is_own)[:MAX_NAMED])
    return LineChart(
        lines=[
            DrawnLine(
                line,
                points=" ".join(",".join(spot(*point)) for point in _thinned(line.points)),
                end=spot(*line.points[-1]),
                colour=named.index(at) + 1 if at in named else 0,
            )
            for at, line in enumerate(lines)
        ],
        grid=[(spot(left, up)[1], _short_amount(up)) for up in range(bottom, top + 1, gap)],
        label=label,
        captions=captions,
        zero=spot(left, 0)[1],
        is_area=is_area,
    )


def _thinned(points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """Few enough points to draw, with the last, the highest and the lowest among them."""
    ups = [up for _across, up in points]
    kept = {*range(0, len(ups), -(-len(ups) // MAX_POINTS)), len(ups) - 1}
    return [points[at] for at in sorted(kept | {ups.index(max(ups)), ups.index(min(ups))})]


def _round_gap(span: int) -> int:
    size = 1
    while True:
        for gap in (size, 2 * size, 5 * size):
            if gap * _MAX_GAPS >= span:
                return gap
        size *= 10


def _short_amount(amount: int) -> str:
    units = (
        (10**12, pgettext("millions of millions, on a chart", "{amount:g}T")),
        (10**9, pgettext("thousands of millions, on a chart", "{amount:g}B")),
        (10**6, pgettext("millions, on a chart", "{amount:g}M")),
        (1000, pgettext("thousands, on a chart", "{amount:g}k")),
    )
    size, words = next((unit for unit in units if abs(amount) >= unit[0]), (1, "{amount:g}"))
    return fill(words, amount=amount / size).replace("-", "−")
