"""The moments that a tournament's table can show one reader now. The browser remembers which it has shown."""

from django.utils.functional import cached_property

from accounts.models import User
from tournaments.display import clock
from tournaments.display.podium import Step, podium
from tournaments.display.prizes import PrizeRow, prize_rows
from tournaments.display.spin_wheel import Wheel, wheel
from tournaments.display.standings import Standings
from tournaments.models import Entry, Tournament
from tournaments.running import milestones
from tournaments.running.prizes import field_of, prizes_of


def is_drawing(tournament: Tournament) -> bool:
    """Whether it is a Spin that has yet to deal its first hand."""
    return bool(tournament.multiplier) and tournament.hold == Tournament.Hold.START


class Moments:
    def __init__(self, tournament: Tournament, user: User | None) -> None:
        self.tournament, self.user = tournament, user
        self.field, self.standings = field_of(tournament), Standings(tournament)
        self.prizes = [prize for prize in prizes_of(tournament, self.field) if prize]

    @cached_property
    def own(self) -> Entry | None:
        return self.standings.entries.filter(user=self.user).first() if self.user else None

    @property
    def is_playing(self) -> bool:
        return self.own is not None and self.own.state == Entry.State.IN

    @cached_property
    def milestones(self) -> list[milestones.Milestone]:
        return milestones.reached(
            self.tournament,
            self.field,
            self.prizes,
            open_tables=len(self.standings.open_tables),
            is_anybody_deciding=self.tournament.entries.filter(is_deciding=True).exists(),
        )

    @property
    def least_prize(self) -> int:
        """Of those that are still to be won."""
        return self.prizes[min(self.field.left, len(self.prizes)) - 1]

    @property
    def prizes_left(self) -> list[PrizeRow]:
        return prize_rows(self.prizes[: self.field.left])

    @property
    def pool(self) -> int:
        return sum(self.prizes)

    @cached_property
    def finalists(self) -> list[Entry]:
        """By their chips, which a hand changes only when it is paid out."""
        return list(self.standings.entries.filter(state=Entry.State.IN))

    @cached_property
    def wheel(self) -> Wheel | None:
        return wheel(self.tournament) if is_drawing(self.tournament) and self.until_first_hand else None

    @cached_property
    def until_first_hand(self) -> clock.Countdown | None:
        return clock.countdown(self.tournament) if self.tournament.hold_ends_at else None

    @cached_property
    def podium(self) -> list[Step]:
        return podium(self.tournament)
