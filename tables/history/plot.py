"""A person's running total, as a chart with one line."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import pgettext

from tables.history.line_chart import Line, LineChart, line_chart


class Stretch(NamedTuple):
    day: date
    played: int
    net: int


@dataclass(frozen=True)
class Plot:
    chart: LineChart | None
    played: int
    net: int


def plot(stretches: Iterable[Stretch], *, label: str = "") -> Plot | None:
    """Plot a running total against the hands or tournaments played, so that a month away leaves no gap."""
    if not (steps := list(stretches)):
        return None
    across = list(accumulate((step.played for step in steps), initial=0))
    totals = list(accumulate((step.net for step in steps), initial=0))
    days = [date_format(step.day, pgettext("date format", "j M Y")) for step in (steps[0], steps[-1])]
    line = Line(label, list(zip(across, totals, strict=True)))
    return Plot(line_chart([line], label=label, captions=days, is_area=True), across[-1], totals[-1])
