"""What the history asks about tournaments, of which `tables` otherwise knows nothing."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.dispatch import Signal

from accounts.plumbing.asking import ask
from engine.stakes import Stakes

finding_tournaments = Signal()
"""A receiver answers with a `TournamentOfTable` for each of `table_ids` that has one, by the table's id."""

finding_finishes = Signal()
"""A receiver answers with the `Finish`es that the leaderboards count, for each of `ids` that is over."""


@dataclass(frozen=True)
class TournamentOfTable:
    id: int
    name: str
    path: str
    entry: int
    is_private: bool
    table_number: int
    levels: tuple[Stakes, ...]
    first_table_id: int = 0
    """The id of the first table that the tournament opened."""

    def level_of(self, stakes: Stakes) -> int:
        """The level of a hand, from its stakes. Where a director has since changed that level, the nearest below."""
        if stakes in self.levels:
            return self.levels.index(stakes) + 1
        return max(1, sum(level.min_bet <= stakes.min_bet for level in self.levels))


@dataclass(frozen=True)
class Finish:
    user_id: int
    at: datetime
    net: int


def tournaments_of(table_ids: Collection[int]) -> dict[int, TournamentOfTable]:
    return ask(finding_tournaments, table_ids=table_ids) if table_ids else {}


def finishes_of(ids: Collection[int]) -> dict[int, list[Finish]]:
    return ask(finding_finishes, ids=ids) if ids else {}
