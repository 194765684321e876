"""Patterns that may be cheating, and may as well be friends or luck. A person has to judge."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import BigIntegerField, Count, Exists, F, Max, OuterRef, Q, Sum
from django.db.models.functions import Least

from accounts import clock, site
from tables.models import HandPlayer, Seat, StoredHand, Table

WINDOW = timedelta(days=30)
MOST_HANDS = 100_000
"""Of the latest, so that the page costs the same on a site of any age."""
MOST_LEADS = 50
ONE_WAY_PERCENT = 80
LEAST_SITTINGS = 3


@dataclass(frozen=True)
class Flow:
    giver: int
    taker: int
    chips: int
    chips_back: int
    hands: int


@dataclass(frozen=True)
class Company:
    one: int
    other: int
    sittings: int
    in_public: int


def least_flow() -> int:
    return max(1, site.starting_credits() // 2)


def one_way_flows() -> list[Flow]:
    """In each cash hand, what passes from a loser to a winner is the lesser of the loss and the win."""
    latest = StoredHand.objects.aggregate(latest=Max("pk", default=0))["latest"]
    losses = HandPlayer.objects.filter(
        hand__gt=latest - MOST_HANDS,
        hand__ended_at__gt=clock.now() - WINDOW,
        hand__table__kind=Table.Kind.CASH,
        user__isnull=False,
        net__lt=0,
        hand__players__user__isnull=False,
        hand__players__net__gt=0,
    )
    sums = losses.values_list("user", "hand__players__user").annotate(
        chips=Sum(Least(-F("net"), "hand__players__net", output_field=BigIntegerField())), hands=Count("pk")
    )
    passed = {(giver, taker): (int(chips), hands) for giver, taker, chips, hands in sums}
    least, flows = least_flow(), []
    for (giver, taker), (chips, hands) in passed.items():
        back, _ = passed.get((taker, giver), (0, 0))
        if chips >= least and 100 * chips >= ONE_WAY_PERCENT * (chips + back):
            flows.append(Flow(giver, taker, chips, back, hands))
    return sorted(flows, key=lambda flow: flow.chips_back - flow.chips)[:MOST_LEADS]


def company_from_one_address() -> list[Company]:
    """Pairs of seats, taken from one address, that were dealt into a hand together."""
    is_recent = Q(left_at=None) | Q(left_at__gt=clock.now() - WINDOW)
    pairs = (
        Seat.objects.filter(is_recent, address_mark__gt="")
        .filter(table__seats__address_mark=F("address_mark"), table__seats__user__gt=F("user"))
        .annotate(other=F("table__seats__user"), other_seat=F("table__seats"))
        .filter(
            Exists(HandPlayer.objects.filter(seat=OuterRef("pk"), hand__players__seat=OuterRef("other_seat")))
        )
    )
    is_public = Q(table__is_private=False) | Q(table__in_tournament__tournament__is_private=False)
    counted = pairs.values_list("user", "other").annotate(
        sittings=Count("pk"), in_public=Count("pk", filter=is_public)
    )
    often = counted.filter(sittings__gte=LEAST_SITTINGS).order_by("-in_public", "-sittings")
    return [Company(*row) for row in often[:MOST_LEADS]]


def forget_old_addresses() -> None:
    Seat.objects.filter(address_mark__gt="", left_at__lt=clock.now() - WINDOW).update(address_mark="")
