"""A tournament's deal as its pages show it: the one that waits for answers, or else the one that was made."""

from dataclasses import dataclass

from tournaments.display.clock import Countdown, time_to_answer
from tournaments.models import Deal, DealShare, Entry, Tournament


@dataclass(frozen=True)
class DealOnShow:
    deal: Deal
    shares: list[DealShare]
    """From the largest stack down."""
    countdown: Countdown | None

    @property
    def is_made(self) -> bool:
        return self.deal.state == Deal.State.AGREED

    @property
    def is_by_icm(self) -> bool:
        return self.deal.kind == Deal.Kind.ICM

    @property
    def accepted(self) -> int:
        return sum(share.accepts is True for share in self.shares)

    def share_of(self, entry: Entry) -> DealShare | None:
        return next((share for share in self.shares if share.entry_id == entry.pk), None)


def deal_on_show(tournament: Tournament) -> DealOnShow | None:
    if not (tournament.has_pending_deal or tournament.has_made_deal):
        return None
    standing = tournament.deals.filter(state__in=[*Deal.PENDING, Deal.State.AGREED])
    if (deal := standing.select_related("proposer__user").order_by("pk").last()) is None:
        return None
    shares = deal.shares.select_related("entry__user").order_by("-chips", "entry")
    return DealOnShow(deal, list(shares), time_to_answer(tournament))
