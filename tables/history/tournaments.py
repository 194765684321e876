"""What the history asks about tournaments, of which `tables` otherwise knows nothing."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.dispatch import Signal

from accounts.plumbing.asking import ask
from engine.stakes import Stakes
from engine.tournament.rotation import LevelGame

finding_tournaments = Signal()
"""A receiver answers with a `TournamentOfTable` for each of `table_ids` that has one, by the table's id."""

finding_finishes = Signal()
"""A receiver answers with the `Finish`es that the leaderboards count, for each of `ids` that is over."""


@dataclass(frozen=True)
class TournamentOfTable:
    id: int
    name: str
    """As it is stored, for exports."""
    shown_name: str
    path: str
    entry: int
    is_private: bool
    table_number: int
    levels: tuple[LevelGame, ...]
    first_table_id: int = 0
    """The id of the first table that the tournament opened."""

    def level_of(self, game_key: str, stakes: Stakes) -> int:
        """The first level with a hand's game and stakes. If none has those stakes, the nearest below."""
        of_game = {number: it.stakes for number, it in enumerate(self.levels, 1) if it.key == game_key}
        below = [number for number, it in of_game.items() if it.min_bet <= stakes.min_bet]
        return next((number for number in below if of_game[number] == stakes), max(below, default=1))


@dataclass(frozen=True)
class Finish:
    user_id: int
    at: datetime
    net: int


def tournaments_of(table_ids: Collection[int]) -> dict[int, TournamentOfTable]:
    return ask(finding_tournaments, table_ids=table_ids) if table_ids else {}


def finishes_of(ids: Collection[int]) -> dict[int, list[Finish]]:
    return ask(finding_finishes, ids=ids) if ids else {}
