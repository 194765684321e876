"""The steps of the profile's charts: a person's results and all-in luck, at each kind of table."""

from collections import defaultdict

from django.db.models import BigIntegerField, Case, When
from django.db.models.fields.json import KeyTextTransform, KeyTransform
from django.db.models.functions import Cast

from accounts.models import User
from tables.history.paging import Hands
from tables.history.plot import Stretch
from tables.models import AllInLuck, DayTotal, GameTotal, LuckTotal, PlayedHand, Table

Stretches = dict[str, list[Stretch]]
"""By `GameTotal.kind`, the oldest first."""


def by_hand(user: User) -> Stretches:
    """It reads every hand that the person has played."""
    lucks = dict(AllInLuck.objects.filter(user=user).values_list("hand", "chips"))
    min_bet = Cast(KeyTextTransform("min_bet", KeyTransform("stakes", "hand__record")), BigIntegerField())
    unit = Case(
        When(table__kind__in=LuckTotal.IN_BIG_BLINDS, then=min_bet), default=1, output_field=BigIntegerField()
    )
    played = Hands(PlayedHand.objects.visible_to(user)).oldest_first()
    found: Stretches = defaultdict(list)
    for hand_id, at, kind, is_for_credits, net, chips in played.values_list(
        "hand", "ended_at", "table__kind", "is_cash", "net", unit
    ):
        step = Stretch(at.date(), 1, net / chips, int(hand_id in lucks), lucks.get(hand_id, 0) / chips)
        found[GameTotal.FOR_CHIPS if kind == Table.Kind.CASH and not is_for_credits else kind].append(step)
    return found


def by_day(user: User) -> Stretches:
    found: Stretches = defaultdict(list)
    totals = LuckTotal.objects.filter(user=user).order_by("kind", "day")
    for kind, day, hands, net, all_ins, luck in totals.values_list(
        "kind", "day", "hands", "net", "all_ins", "luck"
    ):
        found[kind].append(Stretch(day, hands, net, all_ins, luck))
    lucks = {step.day: (step.all_ins, step.luck) for step in found[Table.Kind.CASH]}
    days = DayTotal.objects.filter(user=user).order_by("day").values_list("day", "hands", "net")
    found[Table.Kind.CASH] = [Stretch(day, hands, net, *lucks.get(day, (0, 0))) for day, hands, net in days]
    return found
