"""Leads on cheating: patterns that may as well be friends or luck, for a person to judge."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import BigIntegerField, Count, F, Max, Min, Q, QuerySet, Sum
from django.db.models.functions import Least

from accounts import clock, site
from accounts.models import User
from tables.models import HandPlayer, Seat, StoredHand, Table

WINDOW = timedelta(days=30)
MAX_HANDS = 100_000
"""Of the latest, so that the page costs the same on a site of any age."""
MAX_LEADS = 50
ONE_WAY_PERCENT = 80
MIN_SITTINGS = 3
MIN_TOURNAMENTS = 3

Pair = tuple[int, int]
"""The ids of a giver and a taker."""


@dataclass(frozen=True)
class Flow:
    giver: int
    taker: int
    credits: int
    credits_back: int
    hands: int


@dataclass(frozen=True)
class Dumping:
    giver: int
    taker: int
    tournaments: int
    tournaments_back: int


@dataclass(frozen=True)
class _Passed:
    """The chips that passed from one user to another, in one tournament or over all cash tables."""

    pair: Pair
    chips: int
    hands: int
    tournament: int = 0
    entry: int = 1
    stack: int = 1


@dataclass(frozen=True)
class Company:
    one: int
    other: int
    sittings: int
    in_public: int


def least_flow() -> int:
    return max(1, site.starting_credits() // 2)


def one_way_flows() -> list[Flow]:
    """Pairs between whom credits flow one way. A tournament's chips count at what its starting stack cost."""
    credits: Counter[Pair] = Counter()
    hands: Counter[Pair] = Counter()
    for it in _passed():
        credits[it.pair] += it.chips * it.entry // it.stack
        hands[it.pair] += it.hands
    flows = [
        Flow(*pair, credits[pair], credits[pair[::-1]], hands[pair])
        for pair in _one_way(credits, least=least_flow())
    ]
    return flows[:MAX_LEADS]


def dumped_stacks() -> list[Dumping]:
    """Pairs in which one keeps losing tournament stacks to the other.

    Feeding a partner chips pays in a tournament however small its entry, so this counts how often.
    """
    in_each: defaultdict[tuple[int, int], Counter[Pair]] = defaultdict(Counter)
    for it in _passed(kinds=[Table.Kind.TOURNAMENT]):
        in_each[it.tournament, it.stack][it.pair] = it.chips
    times = Counter(
        pair for (_, stack), chips in in_each.items() for pair in _one_way(chips, least=stack / 2)
    )
    often = _one_way(times, least=MIN_TOURNAMENTS)
    return [Dumping(*pair, times[pair], times[pair[::-1]]) for pair in often[:MAX_LEADS]]


def _one_way(amounts: Counter[Pair], *, least: float) -> list[Pair]:
    """The pairs whose flow is one-sided, the most lopsided first."""
    found = [
        pair
        for pair, amount in amounts.items()
        if amount >= least and 100 * amount >= ONE_WAY_PERCENT * (amount + amounts[pair[::-1]])
    ]
    return sorted(found, key=lambda pair: amounts[pair[::-1]] - amounts[pair])


def _passed(kinds: Sequence[str] = (Table.Kind.CASH, Table.Kind.TOURNAMENT)) -> list[_Passed]:
    """Add up the chips that passed between users.

    In each hand, what passes from a loser to a winner is the lesser of the loss and the win.
    """
    losses = (
        _recent_players()
        .filter(
            hand__table__kind__in=kinds,
            net__lt=0,
            hand__players__user__isnull=False,
            hand__players__net__gt=0,
        )
        .filter(hand__table__is_for_chips=False)
    )
    event = "hand__table__in_tournament__tournament"
    sums = losses.values_list(
        "user", "hand__players__user", event, f"{event}__entry", f"{event}__stack"
    ).annotate(
        chips=Sum(Least(-F("net"), "hand__players__net", output_field=BigIntegerField())), hands=Count("pk")
    )
    return [
        _Passed((giver, taker), int(chips), hands, *(terms if terms[0] else ()))
        for giver, taker, *terms, chips, hands in sums
    ]


def company_from_one_address() -> list[Company]:
    """Pairs of seats at one table, taken from one address, whose runs of hands overlap."""
    marked = _recent_players().filter(seat__ip_hash__gt="")
    columns = ("seat", "user", "seat__table", "seat__ip_hash")
    stays = defaultdict(list)
    for _, user, table, mark, first, last in marked.values_list(*columns).annotate(Min("hand"), Max("hand")):
        stays[table, mark].append((first, last, user))
    together: list[tuple[int, int, int]] = []
    for (table, _), from_one_address in stays.items():
        seated: list[tuple[int, int]] = []
        for first, last, user in sorted(from_one_address):
            seated = [(until, other) for until, other in seated if until >= first]
            together += [(min(user, other), max(user, other), table) for _, other in seated]
            seated.append((last, user))
    is_public = Q(is_private=False) | Q(in_tournament__tournament__is_private=False)
    public = set(
        Table.objects.filter(is_public, pk__in=marked.values("seat__table")).values_list("pk", flat=True)
    )
    sittings = Counter((one, other) for one, other, _ in together)
    in_public = Counter((one, other) for one, other, table in together if table in public)
    often = [
        Company(*pair, count, in_public[pair]) for pair, count in sittings.items() if count >= MIN_SITTINGS
    ]
    return sorted(often, key=lambda it: (-it.in_public, -it.sittings))[:MAX_LEADS]


def ip_hashes(users: Collection[User]) -> dict[int, set[str]]:
    """The IP hashes of each user's recent seats, and their latest. An empty one stands for an unknown address."""
    marks: dict[int, set[str]] = {user.pk: {user.ip_hash} - {""} for user in users}
    recent = Seat.objects.filter(Q(left_at=None) | Q(left_at__gte=clock.now() - WINDOW), user__in=marks)
    for user_id, mark in (
        recent.exclude(table__kind=Table.Kind.PRACTICE).values_list("user", "ip_hash").distinct()
    ):
        marks[user_id].add(mark)
    return marks


def share_an_address(one: set[str], other: set[str]) -> bool | None:
    """Whether two users' `ip_hashes` overlap. None where none is shared, but not all are known."""
    if (one & other) - {""}:
        return True
    return False if one and other and "" not in one | other else None


def forget_old_addresses() -> None:
    Seat.objects.filter(ip_hash__gt="", left_at__lt=clock.now() - WINDOW).update(ip_hash="")


def _recent_players() -> QuerySet[HandPlayer]:
    latest = StoredHand.objects.aggregate(latest=Max("pk", default=0))["latest"]
    return HandPlayer.objects.filter(
        hand__gt=latest - MAX_HANDS, hand__ended_at__gt=clock.now() - WINDOW, user__isnull=False
    )
