"""The details that an export adds to a hand: where, when and by whom it was played."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class InTournament:
    number: int
    name: str
    entry: int
    level: int
    table_number: int


@dataclass(frozen=True)
class Setting:
    number: int
    ended_at: datetime
    table: str
    size: int
    names: tuple[str, ...]
    """In the engine's order, and all different."""
    positions: tuple[int, ...]
    """Each player's chair, counted from 0."""
    tournament: InTournament | None = None
    venue: str = "Fifth Street"
    started_at: datetime | None = None

    @property
    def time(self) -> datetime:
        """The time by which exports date the hand: its start, or its end if the start is not known."""
        return self.started_at or self.ended_at
