"""Who knocked out whom and for what, and whose heads are worth most."""

from dataclasses import dataclass

from django.db.models import Prefetch

from tournaments.models import Entry, KnockOut, Payout, Tournament
from tournaments.wording.terms import joined_names

MAX_KNOCK_OUTS = 100


@dataclass(frozen=True, kw_only=True)
class KnockOutLine:
    pk: int
    name: str
    winners: str
    won: int
    to_head: int


def latest_knock_outs(tournament: Tournament, most: int = MAX_KNOCK_OUTS) -> list[KnockOutLine]:
    """The latest first. Where a bounty was shared, the amounts are those of its winners together."""
    payouts = Prefetch("payouts", Payout.objects.select_related("entry__user").order_by("pk"))
    rows = KnockOut.objects.filter(entry__tournament=tournament).select_related("entry__user")
    return [
        KnockOutLine(
            pk=row.pk,
            name=row.entry.name,
            winners=joined_names(payout.entry.name for payout in row.payouts.all()),
            won=sum(payout.amount for payout in row.payouts.all()),
            to_head=sum(payout.to_head for payout in row.payouts.all()),
        )
        for row in rows.prefetch_related(payouts).order_by("-pk")[:most]
    ]


def biggest_bounty(tournament: Tournament) -> Entry | None:
    """The player with most on their head, once anybody has more than they started with."""
    grown = tournament.entries.filter(state=Entry.State.IN, bounty__gt=tournament.bounty)
    return grown.select_related("user").order_by("-bounty", "pk").first()
