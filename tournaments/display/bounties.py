"""Who knocked out whom and for what, and whose heads are worth most."""

from dataclasses import dataclass

from django.db.models import Prefetch

from tournaments.models import Entry, KnockOut, Payout, Tournament
from tournaments.wording.terms import joined_names

MAX_KNOCK_OUTS = 20
"""The whole log has the earlier ones."""


@dataclass(frozen=True, kw_only=True)
class KnockOutLine:
    pk: int
    name: str
    winners: str
    won: int
    to_head: int


def latest(tournament: Tournament, most: int = MAX_KNOCK_OUTS) -> list[KnockOut]:
    """The latest first."""
    payouts = Prefetch("payouts", Payout.objects.select_related("entry__user").order_by("pk"))
    rows = KnockOut.objects.filter(entry__tournament=tournament).select_related("entry__user")
    return list(rows.prefetch_related(payouts).order_by("-pk")[:most])


def line_of(row: KnockOut) -> KnockOutLine:
    """Where a bounty was shared, the amounts are those of its winners together."""
    payouts = row.payouts.all()
    return KnockOutLine(
        pk=row.pk,
        name=row.entry.name,
        winners=joined_names(payout.entry.name for payout in payouts),
        won=sum(payout.amount for payout in payouts),
        to_head=sum(payout.to_head for payout in payouts),
    )


def latest_knock_outs(tournament: Tournament, most: int = MAX_KNOCK_OUTS) -> list[KnockOutLine]:
    return [line_of(row) for row in latest(tournament, most)]


def biggest_bounty(tournament: Tournament) -> Entry | None:
    """The player with most on their head, once anybody has more than they started with."""
    grown = tournament.entries.filter(state=Entry.State.IN, bounty__gt=tournament.bounty)
    return grown.select_related("user").order_by("-bounty", "pk").first()
