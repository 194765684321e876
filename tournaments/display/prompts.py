"""What a seated player is offered or asked: a rebuy, the add-on, or a deal. At the table and on the event's page."""

from django.utils.functional import cached_property

from tournaments.display import clock
from tournaments.display.conditions import cost
from tournaments.display.deals import DealOnShow, deal_on_show
from tournaments.models import DealShare, Entry, Tournament
from tournaments.running import deals, entries, purchases


class Prompts:
    def __init__(self, tournament: Tournament, entry: Entry) -> None:
        self.tournament, self.entry = tournament, entry

    @cached_property
    def can_rebuy(self) -> bool:
        return not (self.entry.wants_rebuy or purchases.why_no_rebuy(self.tournament, self.entry))

    @property
    def rebuys_left(self) -> int:
        return self.tournament.rebuys - self.entry.times_rebought

    @property
    def rebuy_cost(self) -> str:
        return cost(self.tournament, self.tournament.rebuy_price)

    @property
    def can_re_enter(self) -> bool:
        """Instead of a rebuy. Saying no to that may end the event, so both are offered together."""
        return self.entry.is_deciding and not entries.why_no_re_entry(self.tournament, self.entry)

    @property
    def re_entry_cost(self) -> str:
        return cost(self.tournament, self.tournament.entry)

    @property
    def time_to_decide(self) -> clock.Countdown | None:
        return clock.time_to_decide(self.tournament, self.entry)

    @property
    def can_add_on(self) -> bool:
        return not (self.entry.wants_add_on or purchases.why_no_add_on(self.tournament, self.entry))

    @property
    def add_on_cost(self) -> str:
        return cost(self.tournament, self.tournament.add_on_price)

    @property
    def break_left(self) -> clock.Countdown | None:
        return clock.countdown(self.tournament) if self.tournament.hold_ends_at else None

    @cached_property
    def can_propose(self) -> bool:
        return not deals.why_no_deal(self.tournament, self.entry)

    @cached_property
    def deal(self) -> DealOnShow | None:
        """The one that waits for a hand to end, or for answers."""
        return deal_on_show(self.tournament) if self.tournament.has_pending_deal else None

    @cached_property
    def share(self) -> DealShare | None:
        return self.deal.share_of(self.entry) if self.deal else None


def prompts_for(tournament: Tournament, entry: Entry | None) -> Prompts | None:
    is_seated = entry is not None and (entry.state == Entry.State.IN or entry.is_deciding)
    return Prompts(tournament, entry) if entry and is_seated and tournament.is_running else None
