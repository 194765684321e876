"""One tournament as one visitor sees it, on its page, its console and its clock."""

from datetime import datetime, timedelta

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from accounts.clock import now
from accounts.models import User
from tournaments.display import bounties, clock, levels
from tournaments.display.conditions import conditions
from tournaments.display.deals import DealOnShow, deal_on_show
from tournaments.display.prizes import OddsRow, PrizeRow, odds_rows, prize_rows, prize_rule
from tournaments.display.prompts import Prompts, prompts_for
from tournaments.display.ranking import Ranking
from tournaments.display.standings import Line, Standings
from tournaments.models import Entry, Tournament
from tournaments.running import directing, entries, pause_limit, permissions, stale_console, term_changes
from tournaments.running.prizes import are_paid_on_cancelling, closes_at_once, field_of, prizes_of

MAX_ON_THE_CLOCK = 5


class Overview:
    def __init__(self, tournament: Tournament, user: User | None, ranking: Ranking | None = None) -> None:
        """A `ranking` that has been read already spares it the queries for the field."""
        self.tournament, self.user = tournament, user
        self.field = ranking.field if ranking else field_of(tournament)
        self.standings = ranking or Standings(tournament)
        self.stage = clock.stage(tournament)
        self.countdown = clock.countdown(tournament)

    def conditions(self) -> list[tuple[str, str]]:
        return list(conditions(self.tournament))

    def ladder(self) -> list[levels.Rung]:
        return levels.ladder(self.tournament)

    @cached_property
    def bets(self) -> levels.Bets:
        return levels.bets_of(self.tournament.playing, self.tournament.rotation)

    @cached_property
    def next_bets(self) -> levels.Bets:
        return levels.bets_of(self.tournament.coming, self.tournament.rotation)

    @cached_property
    def until_break(self) -> clock.Countdown | None:
        return clock.until_break(self.tournament) if self.tournament.is_running else None

    @cached_property
    def prizes(self) -> tuple[int, ...]:
        """The prizes, from first place down. Empty while a Spin's multiplier is still to be drawn."""
        return () if self.odds else prizes_of(self.tournament, self.field)

    @property
    def pool(self) -> int:
        return sum(self.prizes)

    @cached_property
    def prize_rows(self) -> list[PrizeRow]:
        return prize_rows(self.prizes)

    @property
    def prize_rule(self) -> str:
        return prize_rule(self.tournament, self.field)

    @cached_property
    def odds(self) -> list[OddsRow]:
        return [] if self.tournament.multiplier else odds_rows(self.tournament.odds, self.tournament.entry)

    @property
    def is_in_the_prizes(self) -> bool:
        return are_paid_on_cancelling(self.tournament, self.field)

    @cached_property
    def was_refunded(self) -> bool:
        is_cancelled = self.tournament.status == Tournament.Status.CANCELLED
        return is_cancelled and not self.tournament.entries.filter(place__isnull=False).exists()

    @cached_property
    def winners(self) -> list[str]:
        is_finished = self.tournament.status == Tournament.Status.FINISHED
        return [entry.name for entry in self.standings.entries.filter(place=1)] if is_finished else []

    def best_paid(self) -> list[Entry]:
        return list(self.standings.entries.filter(prize__gt=0)[:MAX_ON_THE_CLOCK])

    @cached_property
    def deal(self) -> DealOnShow | None:
        return deal_on_show(self.tournament)

    @cached_property
    def knock_outs(self) -> list[bounties.KnockOutLine]:
        return bounties.latest_knock_outs(self.tournament) if self.tournament.bounty else []

    @cached_property
    def biggest_bounty(self) -> Entry | None:
        return bounties.biggest_bounty(self.tournament) if self.tournament.is_progressive else None

    @property
    def bounty_pool(self) -> int:
        return self.tournament.bounty * self.field.entries

    @cached_property
    def prompts(self) -> Prompts | None:
        return prompts_for(self.tournament, self.own.entry if self.own else None)

    @cached_property
    def own(self) -> Line | None:
        entry = self.standings.entries.filter(user=self.user).first() if self.user else None
        return self.standings.line(entry) if entry else None

    @cached_property
    def removed_entry(self) -> Entry | None:
        """This visitor's entry, if the director has removed them."""
        return self.tournament.entries.filter(user=self.user, was_removed=True).first() if self.user else None

    @cached_property
    def next_date(self) -> Tournament | None:
        """The next event of the series, if this visitor may know it.

        A private one's code is kept from whoever was removed from this date, who could also come logged out.
        """
        tournament = self.tournament
        if tournament.club_id:
            # A pass is for one date.
            return Tournament.objects.open_to(self.user).filter(pk=tournament.next_date_id or 0).first()
        if not tournament.next_date_id or not tournament.is_private or self.can_direct:
            return tournament.next_date
        is_player = self.own and not self.removed_entry
        return (
            tournament.next_date
            if is_player or not tournament.entries.filter(was_removed=True).exists()
            else None
        )

    def fingerprint(self) -> str:
        return term_changes.fingerprint(self.tournament)

    @cached_property
    def console_state(self) -> str:
        return stale_console.console_state(self.tournament)

    @property
    def cancels_at(self) -> datetime | None:
        return pause_limit.cancels_at(self.tournament)

    @property
    def pause_allowed(self) -> str:
        """How long it could stand paused from now, if there is a limit."""
        if not pause_limit.applies_to(self.tournament):
            return ""
        return levels.length_in_words(
            max(1, pause_limit.time_left(self.tournament, now()) // timedelta(minutes=1))
        )

    @property
    def would_close_at_once(self) -> bool:
        """Whether its late registration would close at once, if it started now."""
        return closes_at_once(self.tournament, max(self.field.players, self.tournament.smallest_field))

    @property
    def time_to_decide(self) -> clock.Countdown | None:
        return clock.time_to_decide(self.tournament, self.own.entry) if self.own else None

    @property
    def why_closed(self) -> str | None:
        """Why this visitor, who has no entry, cannot register."""
        if self.removed_entry:
            return _("The director has removed you from this tournament.")
        return entries.why_closed(self.tournament, self.field.players)

    @cached_property
    def leads_with_conditions(self) -> bool:
        return self.tournament.is_registering or not (self.own or self.why_closed)

    @property
    def can_re_enter(self) -> bool:
        return self.own is not None and not entries.why_no_re_entry(self.tournament, self.own.entry)

    @cached_property
    def can_direct(self) -> bool:
        return permissions.can_direct(self.user, self.tournament)

    @cached_property
    def is_impartial(self) -> bool:
        return permissions.is_impartial(self.user, self.tournament)

    @cached_property
    def can_remove_bots(self) -> bool:
        return permissions.can_remove_bots(self.user, self.tournament)

    @property
    def can_start(self) -> bool:
        is_enough = self.field.players >= directing.least_to_start(self.tournament)
        return self.tournament.is_registering and self.can_direct and is_enough

    @property
    def can_edit(self) -> bool:
        return self.tournament.is_registering and self.can_copy and not self.tournament.standing_id

    @property
    def can_copy(self) -> bool:
        return self.can_direct and self.tournament.kind != Tournament.Kind.SPIN
