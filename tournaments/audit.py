"""The tournaments' part of the `audit` command: pools against prizes, bounties against heads, and chips."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from tables.models import Seat
from tournaments.models import Entry, Payout, Purchase, Tournament

_COLUMNS = (
    *("status", "started_at", "is_for_chips", "wallet__balance", "prizes", "guarantee", "multiplier"),
    *("entry", "stack", "bounty", "rebuy_price", "add_on_price", "add_on_chips"),
)


@dataclass(frozen=True)
class _Sums:
    """Over a tournament's entries."""

    entered: int = 0
    rebuys: int = 0
    add_ons: int = 0
    prizes: int = 0
    bounties: int = 0
    on_heads: int = 0
    chips: int = 0


def tournament_faults() -> Iterator[str]:
    rows = (
        Entry.objects.entered()
        .values("tournament")
        .annotate(
            entered=Sum("times_entered"),
            rebuys=Sum("times_rebought"),
            add_ons=Count("pk", filter=Q(has_added_on=True)),
            prizes=Sum(Coalesce("prize", "deal_share")),
            bounties=Sum("bounties_won"),
            on_heads=Sum("bounty"),
            chips=Sum("seat__stack", default=0),
        )
    )
    sums: dict[int, _Sums] = {}
    for row in map(dict[str, Any], rows):
        tournament_id = row.pop("tournament")
        sums[tournament_id] = _Sums(**row)
    for tournament in Tournament.objects.select_related("wallet").only(*_COLUMNS):
        yield from _credit_faults(tournament, sums.get(tournament.pk, _Sums()))
        if tournament.started_at:
            yield from _play_faults(tournament, sums.get(tournament.pk, _Sums()))
    yield from _entry_faults()
    stray = Seat.objects.filter(left_at=None, table__in_tournament__isnull=False, entry=None)
    for pk in stray.values_list("pk", flat=True):
        yield f"Seat {pk} is at a tournament's table, and belongs to no entry."


def _credit_faults(tournament: Tournament, sums: _Sums) -> Iterator[str]:
    pk, balance = tournament.pk, tournament.wallet.balance
    bought = tournament.rebuy_price * sums.rebuys + tournament.add_on_price * sums.add_ons
    pool = tournament.entry_to_pool * sums.entered + bought
    if tournament.prizes is not None:
        paid_in, pool = pool, sum(tournament.prizes)
        if not tournament.multiplier and pool != max(paid_in, tournament.guarantee):
            yield f"Tournament {pk} has prizes of {pool:,}, and {paid_in:,} went into its pool."
    is_refunded = tournament.status == Tournament.Status.CANCELLED and not sums.prizes
    due = 0 if is_refunded else pool - sums.prizes
    if tournament.started_at or not is_refunded:
        due += tournament.bounty * sums.entered - sums.bounties
    if tournament.is_for_chips and balance:
        yield f"Tournament {pk} is for chips only, and holds {balance:,} credits."
    elif tournament.is_for_chips and tournament.is_over and due:
        yield f"Tournament {pk} is over, and its prizes differ from its pool by {due:,}."
    elif not tournament.is_for_chips and balance != due:
        yield f"Tournament {pk} holds {balance:,} credits, where its pool less its prizes is {due:,}."
    if balance and tournament.is_over:
        yield f"Tournament {pk} is over, and has not paid out {balance:,} credits."


def _play_faults(tournament: Tournament, sums: _Sums) -> Iterator[str]:
    given = tournament.stack * (sums.entered + sums.rebuys) + tournament.add_on_chips * sums.add_ons
    if sums.chips != given:
        yield f"Tournament {tournament.pk} gave out {given:,} chips, and {sums.chips:,} are on record."
    taken, known = tournament.bounty * sums.entered, sums.on_heads + sums.bounties
    if taken != known:
        yield f"Tournament {tournament.pk} took {taken:,} in bounties, and {known:,} are paid or on heads."


def _entry_faults() -> Iterator[str]:
    """Each entry's counts and sums against its rows."""
    purchases, payouts = Purchase.objects.all(), Payout.objects.all()
    checks = {
        "rebuys": ("times_rebought", _of_entry(purchases.filter(kind=Purchase.Kind.REBUY), Count("*"))),
        "bounties": ("bounties_won", _of_entry(payouts.exclude(kind=Payout.Kind.DEAL), Sum("amount"))),
        "shares of deals": ("deal_share", _of_entry(payouts.filter(kind=Payout.Kind.DEAL), Sum("amount"))),
    }
    for what, (column, on_record) in checks.items():
        wrong = Entry.objects.annotate(on_record=on_record).exclude(on_record=F(column))
        for pk, counted, recorded in wrong.values_list("pk", column, "on_record"):
            yield f"Entry {pk} counts {counted:,} in {what}, and has {recorded:,} on record."
    add_ons = Q(pk__in=purchases.filter(kind=Purchase.Kind.ADD_ON).values("entry"))
    for pk in Entry.objects.filter(Q(has_added_on=True) ^ add_ons).values_list("pk", flat=True):
        yield f"Entry {pk} and its purchases disagree on whether it took the add-on."


def _of_entry(rows: QuerySet[Any], total: Count | Sum) -> Coalesce:
    own = rows.filter(entry=OuterRef("pk")).values("entry").annotate(total=total).values("total")
    return Coalesce(Subquery(own), 0)
