"""The games that a table changes between, as stored in `Table.mix`. `tables.play.rotation` moves through them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engine.games import Game
from engine.notation.stored import dump_game, load_game

MAX_GAMES = 20
MAX_HANDS = 100
"""That one game of a mix can be set to last."""


class Order(StrEnum):
    """What picks the next game."""

    ROTATION = "rotation"
    CHOICE = "choice"
    LEVELS = "levels"
    """A tournament does. Its tables' mix holds only the game of the next level."""


@dataclass(frozen=True)
class MixGame:
    key: str
    game: Game
    """A copy, which editing a flavour leaves alone."""
    min_bet: int = 0
    """0 where it has the mix's."""


@dataclass(frozen=True, kw_only=True)
class Mix:
    order: Order
    games: tuple[MixGame, ...]
    name: str = ""
    """That of the ready mix with these games, if there is one."""
    min_bet: int = 0
    hands: int = 0
    """How long each game lasts; 0 for an orbit."""

    def min_bet_of(self, entry: MixGame) -> int:
        return entry.min_bet or self.min_bet

    def dump(self) -> dict[str, Any]:
        games = [[entry.key, dump_game(entry.game), entry.min_bet] for entry in self.games]
        return {**vars(self), "order": self.order.value, "games": games}

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Mix":
        games = tuple(MixGame(key, load_game(game), min_bet) for key, game, min_bet in stored["games"])
        return cls(
            order=Order(stored["order"]),
            games=games,
            name=stored["name"],
            min_bet=stored["min_bet"],
            hands=stored["hands"],
        )
