"""A cash table's results as drawings: each player's net over the hands, a bar for each, and the reader's luck."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from django.db.models import Count, F, Max, Q, Sum
from django.utils.translation import gettext as _

from accounts.languages.numbers import signed
from accounts.languages.words import fill
from tables.history.line_chart import MAX_NAMED, Line, LineChart, line_chart
from tables.history.luck import Luck, Unit, beside
from tables.models import AllInLuck, HandPlayer, StoredHand, Table
from tables.results import Result

MAX_HANDS = 5_000
"""The latest are drawn, so that a table which never closes costs no more to draw."""
MAX_STRETCHES = 120


@dataclass(frozen=True)
class Bar:
    """From the middle of its row, in percentages."""

    left: str
    width: str


@dataclass(frozen=True)
class LuckChart:
    chart: LineChart | None
    luck: Luck


def with_bars(results: Sequence[Result]) -> list[tuple[Result, Bar]]:
    widest = max((abs(result.net) for result in results), default=0) or 1
    shares = [50 * result.net / widest for result in results]
    return [
        (result, Bar(f"{50 + min(0, share):.1f}", f"{abs(share):.1f}"))
        for result, share in zip(results, shares, strict=True)
    ]


def net_chart(table: Table, results: Sequence[Result], reader_id: int) -> LineChart | None:
    """Of the reader, and the biggest winners and losers. It reads only hands that have been paid out."""
    last = StoredHand.objects.filter(table=table).aggregate(last=Max("number"))["last"] or 0
    if last < 2:
        return None
    before = max(0, last - MAX_HANDS)
    length = -(-(last - before) // MAX_STRETCHES)
    biggest = sorted(results, key=lambda result: (result.who != reader_id, -abs(result.net)))[:MAX_NAMED]
    drawn = [result for result in results if result in biggest]
    of_drawn = Q(user__in=[it.who for it in drawn if not it.is_bot]) | Q(
        user=None, seat__bot_name__in=[it.who for it in drawn if it.is_bot]
    )
    sums = (
        HandPlayer.objects.filter(of_drawn, hand__table=table, hand__number__gt=before)
        .annotate(stretch=(F("hand__number") - before - 1) / length)
        .values_list("user", "seat__bot_name", "stretch")
        .annotate(Sum("net"))
    )
    nets: dict[int | str, dict[int, int]] = defaultdict(dict)
    for user_id, bot_name, stretch, net in sums:
        nets[user_id or bot_name][stretch] = int(net)

    def line(result: Result) -> Line:
        own = nets[result.who]
        stretches = range(min(own), max(own) + 1)
        totals = accumulate((own.get(at, 0) for at in stretches), initial=result.net - sum(own.values()))
        across = (min(last, before + at * length) for at in range(stretches.start, stretches.stop + 1))
        return Line(
            result.name, list(zip(across, totals, strict=True)), signed(result.net), result.who == reader_id
        )

    return line_chart(
        [line(result) for result in drawn if result.who in nets],
        label=_("Each player’s net result, hand by hand"),
        captions=_captions(before, last),
    )


def luck_chart(table: Table, nets: LineChart | None, reader_id: int) -> LuckChart | None:
    """The reader's line of `nets`, beside the same without their all-in luck. None if they have had no all-in."""
    own = next((each.line.points for each in nets.lines if each.line.is_own), None) if nets else None
    if not (nets and own):
        return None
    lucks = AllInLuck.objects.filter(table=table, user=reader_id)
    whole = lucks.aggregate(all_ins=Count("pk"), chips=Sum("chips"))
    if not whole["all_ins"]:
        return None
    drawn = sorted(lucks.filter(hand__number__gt=own[0][0]).values_list("hand__number", "chips"))
    numbers, amounts = [number for number, _chips in drawn], [chips for _number, chips in drawn]
    so_far = list(accumulate(amounts, initial=int(whole["chips"]) - sum(amounts)))
    by_equity = [(across, net - so_far[bisect_right(numbers, across)]) for across, net in own]
    first, last = int(own[0][0]), int(own[-1][0])
    chart = line_chart(
        beside(list(own), by_equity), label=_("Luck and skill"), captions=_captions(first, last)
    )
    unit = Unit.CREDITS if table.is_for_credits else Unit.CHIPS
    return LuckChart(chart, Luck(whole["all_ins"], so_far[-1], unit))


def _captions(before: int, last: int) -> list[str]:
    start = fill(_("Hand {number:,}"), number=before) if before else _("The start")
    return [start, fill(_("Hand {number:,}"), number=last)]
