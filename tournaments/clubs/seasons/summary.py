"""The top of the current standings, for the club's page and `clubs/seasons/summary.html`."""

from dataclasses import dataclass

from accounts.models import Club, Member
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.standings import Line, Standings, standings_of
from tournaments.models import Season

TOP = 5


@dataclass(frozen=True)
class Summary:
    season: Season
    nights: int
    lines: list[Line]
    """The top, and then the member's own line if it is lower."""
    is_over: bool


def current_standings(club: Club) -> Standings | None:
    """None if the club has no season."""
    season = days.current_among(list(club.seasons.all()), days.today(club))
    return standings_of(club, season) if season else None


def summary_of(table: Standings | None, member: Member) -> Summary | None:
    if table is None:
        return None
    lines = [line for at, line in enumerate(table.lines) if at < TOP or line.user_id == member.user_id]
    return Summary(
        table.season, len(table.nights), lines, is_over=table.season.ends_on < days.today(member.club)
    )
