"""What one evening did to the standings."""

from dataclasses import dataclass

from engine.season import standings
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.points import shown
from tournaments.clubs.seasons.standings import standings_of
from tournaments.models import Evening, Season


@dataclass(frozen=True)
class Move:
    """One player's line just after the evening. Points are as they are shown."""

    player_id: int
    user_id: int | None
    name: str
    avatar: str
    points: str | None
    """That night's. None for one who did not play."""
    place: int
    is_shared: bool
    total: str
    place_before: int | None
    """None for one who is new to the standings."""
    total_before: str

    @property
    def climbed(self) -> int:
        """Below zero for a fall."""
        return self.place_before - self.place if self.place_before else 0


@dataclass(frozen=True)
class Movement:
    season: Season
    moves: list[Move]
    """Everybody in the standings by then, from the top."""


def movement_of(evening: Evening) -> Movement | None:
    """None if the evening scores in no season. Later nights are left out, so it reads the same in a month."""
    club = evening.club
    season = club.seasons.filter(final_nights__evening=evening).first() or days.season_on(
        club, days.day_of(club, evening.starts_at)
    )
    if season is None:
        return None
    table = standings_of(club, season)
    at = next((at for at, night in enumerate(table.nights) if night.evening_id == evening.pk), None)
    if at is None:
        return None
    lines, scores = {line.standing.player: line for line in table.lines}, table.nights[at].scores
    before = {each.player: each for each in standings(table.scores[:at], season.best)}
    moves = []
    for now in standings(table.scores[: at + 1], season.best):
        line, was, score = lines[now.player], before.get(now.player), scores.get(now.player)
        moves.append(
            Move(
                player_id=now.player,
                user_id=line.user_id,
                name=line.name,
                avatar=line.avatar,
                points=shown(score.points) if score else None,
                place=now.place,
                is_shared=now.is_shared,
                total=shown(now.points),
                place_before=was.place if was else None,
                total_before=shown(was.points) if was else "0",
            )
        )
    return Movement(season, moves)
