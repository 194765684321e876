"""Giving a tournament's table the game and stakes of the level in play."""

from dataclasses import asdict

from engine.tournament.rotation import LevelGame
from tables.mix import MixGame
from tables.play import rotation
from tables.play.live import LiveTable
from tournaments.models import Tournament


class TableLevel:
    def __init__(self, tournament: Tournament) -> None:
        playing = tournament.playing
        self.playing, self.stakes = _entry(playing), asdict(playing.stakes)
        self.coming = _entry(tournament.coming) if tournament.mix else None

    def give_to(self, live: LiveTable) -> None:
        """Give a table the game and stakes of its next hand. A hand under way keeps its own."""
        rotation.follow_level(live, playing=self.playing, coming=self.coming)
        live.table.forced_bets = self.stakes


def _entry(level: LevelGame) -> MixGame:
    return MixGame(level.key, level.game, level.stakes.min_bet)
