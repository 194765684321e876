"""Each player's running total over a club's cash nights."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.avatars import avatar_key
from accounts.languages.numbers import signed
from accounts.models import Club
from accounts.names import name_key
from tables.history.line_chart import Line, LineChart, line_chart
from tables.models.suggested_names import for_reader
from tournaments.clubs.seasons.wording import day_words
from tournaments.models import Evening, Result

MAX_LINES = 20
"""On the chart, for those who have played most."""


@dataclass(frozen=True)
class Night:
    evening_id: int
    title: str
    starts_at: datetime
    number: int
    """Among the nights that are added up, from 1."""
    bought_in: int
    cashed_out: int
    total: int
    """The player's net up to and with this night."""

    @property
    def shown_title(self) -> str:
        return for_reader(self.title)

    @property
    def net(self) -> int:
        return self.cashed_out - self.bought_in


@dataclass
class CashTotal:
    player_id: int
    user_id: int | None
    name: str
    avatar: str
    nights: list[Night] = field(default_factory=list)

    @property
    def bought_in(self) -> int:
        return sum(night.bought_in for night in self.nights)

    @property
    def cashed_out(self) -> int:
        return sum(night.cashed_out for night in self.nights)

    @property
    def net(self) -> int:
        return self.nights[-1].total if self.nights else 0


def cash_totals(club: Club, evenings: QuerySet[Evening], *, is_for_chips: bool) -> list[CashTotal]:
    """The biggest winner first. Chips and credits are never added together."""
    cash = evenings.filter(kind=Evening.Kind.CASH, table__is_for_chips=is_for_chips).order_by(
        "starts_at", "pk"
    )
    dates = {
        pk: (pk, title, at.astimezone(club.zone), number)
        for number, (pk, title, at) in enumerate(cash.values_list("pk", "title", "starts_at"), 1)
    }
    totals: dict[int, CashTotal] = {}
    results = Result.objects.filter(evening__in=list(dates)).order_by("evening__starts_at", "evening")
    for evening_id, player_id, user_id, name, chosen, typed_name, paid_in, paid_out in results.values_list(
        "evening",
        "player",
        "player__user",
        "player__user__name",
        "player__user__avatar",
        "player__typed_name",
        "paid_in",
        "paid_out",
    ):
        if player_id not in totals:
            totals[player_id] = CashTotal(
                player_id, user_id, name or typed_name, avatar_key(name or typed_name, chosen or "")
            )
        total = totals[player_id]
        total.nights.append(Night(*dates[evening_id], paid_in, paid_out, total.net + paid_out - paid_in))
    return sorted(totals.values(), key=lambda total: (-total.net, name_key(total.name)))


def running_chart(totals: list[CashTotal], *, chosen: CashTotal | None) -> LineChart | None:
    if not totals:
        return None
    regulars = {each.player_id for each in sorted(totals, key=lambda each: -len(each.nights))[:MAX_LINES]}
    lines = [
        Line(total.name, list(_points(total)), signed(total.net), is_own=total is chosen)
        for total in totals
        if total.player_id in regulars or total is chosen
    ]
    first, last = (
        min(each.nights[0].starts_at for each in totals),
        max(each.nights[-1].starts_at for each in totals),
    )
    captions = [day_words(at.date()) for at in (first, last)]
    return line_chart(lines, label=_("Each player’s total, night by night"), captions=captions)


def _points(total: CashTotal) -> Iterable[tuple[int, int]]:
    """The line stays level over the nights that they missed."""
    drawn_to = -1
    for night in total.nights:
        if drawn_to < night.number - 1:
            yield night.number - 1, night.total - night.net
        yield (drawn_to := night.number), night.total
