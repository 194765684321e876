"""How an evening's all-ins fell for each person, and who was luckiest and unluckiest."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Count, Sum
from django.utils.translation import gettext as _

from accounts.languages.numbers import number, signed
from accounts.languages.words import fill
from tables.history import luck_counting
from tables.models import AllInLuck, Table
from tournaments.clubs.recap.outcome import Finish, Outcome
from tournaments.models import Evening

MAX_WAITING = 8
"""Hands whose luck is worked out on the spot: a result is posted at once, and a tournament ends with an all-in."""


@dataclass(frozen=True)
class Fortune:
    """One person's all-ins, added up."""

    finish: Finish
    all_ins: int
    chips: int
    average_stacks: float
    """To two places, as it is shown, so that those who look equal are."""


@dataclass(frozen=True)
class NightLuck:
    is_cash: bool
    fortunes: list[Fortune]
    """In the order of the result, for those who were in an all-in. Bots are left out."""

    @property
    def luckiest(self) -> list[Fortune]:
        """Several in a tie, and none if nobody gained."""
        return self._furthest(1)

    @property
    def unluckiest(self) -> list[Fortune]:
        return self._furthest(-1)

    @property
    def best(self) -> str:
        return self._figure(self.luckiest[0])

    @property
    def worst(self) -> str:
        return self._figure(self.unluckiest[0])

    def _measure(self, fortune: Fortune) -> float:
        """In a tournament, chips would leave all to the last hands, and big blinds to the first."""
        return fortune.chips if self.is_cash else fortune.average_stacks

    def _furthest(self, sign: int) -> list[Fortune]:
        most = max((sign * self._measure(each) for each in self.fortunes), default=0)
        return [each for each in self.fortunes if sign * self._measure(each) == most > 0]

    def _figure(self, fortune: Fortune) -> str:
        if self.is_cash:
            return signed(fortune.chips)
        amount = number(fortune.average_stacks, "+,.2f").replace("-", "−")
        return fill(_("{amount} average stacks"), amount=amount)


def luck_of(evening: Evening, outcome: Outcome) -> NightLuck | None:
    """None while many of its hands still wait to be counted."""
    if evening.tournament_id:
        of_the_event = Table.objects.filter(in_tournament__tournament=evening.tournament_id)
        tables = list(of_the_event.values_list("pk", flat=True))
    else:
        tables = [evening.table_id] if evening.table_id else []
    waiting = luck_counting.waiting_at(tables, most=MAX_WAITING + 1)
    if len(waiting) > MAX_WAITING:
        return None
    stored = AllInLuck.objects.filter(table__in=tables).exclude(hand__in=waiting).values_list("user")
    parts: dict[int | None, list[tuple[int, int, float]]] = defaultdict(list)
    for user_id, count, chips, stacks in stored.annotate(Count("pk"), Sum("chips"), Sum("average_stacks")):
        parts[user_id].append((count, int(chips), stacks))
    for row in luck_counting.unsaved_luck(waiting):
        parts[row.user_id].append((1, row.chips, row.average_stacks))
    fortunes = []
    for finish in outcome.finishes:
        if finish.played_as in parts:
            counts, amounts, shares = zip(*parts[finish.played_as], strict=True)
            fortunes.append(Fortune(finish, sum(counts), sum(amounts), round(sum(shares), 2) or 0.0))
    return NightLuck(outcome.is_cash, fortunes)
