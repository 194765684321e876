"""The top of the current standings, for the club's page and `clubs/seasons/summary.html`."""

from dataclasses import dataclass

from accounts.models import Member
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.standings import Line, standings_of
from tournaments.models import Season

TOP = 5


@dataclass(frozen=True)
class Summary:
    season: Season
    nights: int
    lines: list[Line]
    """The top, and then the member's own line if it is lower."""
    is_over: bool


def summary_for(member: Member) -> Summary | None:
    """None if the club has no season."""
    today = days.today(member.club)
    if (season := days.current_among(list(member.club.seasons.all()), today)) is None:
        return None
    table = standings_of(member.club, season)
    lines = [line for at, line in enumerate(table.lines) if at < TOP or line.user_id == member.user_id]
    return Summary(season, len(table.nights), lines, is_over=season.ends_on < today)
