"""Giving a tournament's table the game and stakes of the level in play."""

from dataclasses import asdict

from engine.tournament.rotation import LevelGame
from tables.mix import MixGame
from tables.play import rotation
from tables.play.live import LiveTable
from tournaments.models import Tournament


def set_level(live: LiveTable, tournament: Tournament) -> None:
    """Give a table the game and stakes of its next hand. A hand under way keeps its own."""
    playing = tournament.playing
    coming = _entry(tournament.coming) if tournament.mix else None
    rotation.follow_level(live, playing=_entry(playing), coming=coming)
    live.table.forced_bets = asdict(playing.stakes)


def _entry(level: LevelGame) -> MixGame:
    return MixGame(level.key, level.game, level.stakes.min_bet)
