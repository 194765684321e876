"""A person's running total as a chart: one line, and after an all-in another that leaves its luck out."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import pgettext

from tables.history.line_chart import Line, LineChart, line_chart
from tables.history.luck import Luck, Unit, beside


class Stretch(NamedTuple):
    day: date
    played: int
    net: float
    all_ins: int = 0
    luck: float = 0


@dataclass(frozen=True)
class Plot:
    chart: LineChart | None
    played: int
    net: int
    luck: Luck | None = None
    """None until there has been an all-in."""


def plot(stretches: Iterable[Stretch], *, label: str = "", unit: Unit = Unit.CREDITS) -> Plot | None:
    """Plot a running total against the hands or tournaments played, so that a month away leaves no gap."""
    if not (steps := list(stretches)):
        return None
    across = list(accumulate((step.played for step in steps), initial=0))

    def running(amounts: Iterable[float]) -> list[tuple[float, float]]:
        return list(zip(across, accumulate(amounts, initial=0), strict=True))

    results, luck = running(step.net for step in steps), None
    lines, net = [Line(label, results)], round(results[-1][1])
    if all_ins := sum(step.all_ins for step in steps):
        by_equity = running(step.net - step.luck for step in steps)
        # The difference of the rounded totals, which the key shows.
        lines, luck = beside(results, by_equity), Luck(all_ins, net - round(by_equity[-1][1]), unit)
    days = [date_format(step.day, pgettext("date format", "j M Y")) for step in (steps[0], steps[-1])]
    return Plot(line_chart(lines, label=label, captions=days, is_area=True), across[-1], net, luck)
