"""What a tournament has one of its tables show, as stored in `Table.banner`. `tables.wording.banner` words it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

FORMAT = 2
"""Release 1 stored sentences, under no format number."""


class Countdown(StrEnum):
    """What the banner's clock counts down to."""

    START = "start"
    NEXT_LEVEL = "next level"
    BREAK = "break"
    RE_ENTRY = "re-entry"
    REBUY = "rebuy"
    DEAL = "deal"
    CANCELLATION = "cancellation"


class Waiting(StrEnum):
    """Why the table deals no hand."""

    START = "start"
    SPIN = "spin"
    MAINTENANCE = "maintenance"
    RE_ENTRY = "re-entry"
    REBUY = "rebuy"
    ADD_ON = "add-on"
    DEAL = "deal"
    PAUSE = "pause"
    LIMITED_PAUSE = "limited pause"
    BREAK = "break"
    BREAK_TO_COME = "break to come"
    HAND_FOR_HAND = "hand-for-hand"
    HAND_FOR_HAND_FAULT = "hand-for-hand fault"
    FAULT = "fault"
    BALANCING = "balancing"
    BROKEN_UP = "broken up"
    CANCELLED = "cancelled"
    WON = "won"


@dataclass(frozen=True, kw_only=True)
class BannerFacts:
    url: str
    level: int = 0
    """0 at a closed table, which shows no figures."""
    left: int = 0
    players: int = 0
    average_stack: int = 0
    next_place: int = 0
    """The next to be paid; 0 if there are no prizes."""
    next_prize: int = 0
    countdown: str = Countdown.NEXT_LEVEL
    ends_at: str | None = None
    """In ISO 8601. None while the clock stands still."""
    announcement: str = ""
    ranks: Mapping[str, int] = field(default_factory=dict)
    """By seat id."""
    waiting: str = ""
    multiplier: int = 0
    pool: int = 0
    winners: Sequence[int] = field(default_factory=list)
    """Seat ids."""
    is_pool_growing: bool = False
    """By rebuys or the add-on."""
    rebuy_levels: int = 0
    """The last level for rebuys, while they are open."""
    rebuy_stack: int = 0
    """The most chips with which a player may rebuy."""
    bounties: Mapping[str, int] = field(default_factory=dict)
    """What is on each head, by seat id."""
    deciding: Sequence[int] = field(default_factory=list)
    """The ids of the seats whose players are deciding on a rebuy."""
    deal_shares: Mapping[str, int] = field(default_factory=dict)
    """Those of an open deal, by seat id."""
    deal_accepted: Sequence[int] = field(default_factory=list)
    """Seat ids."""
    prompts: str = ""
    """Changes when the players' pages should fetch their prompts again. Empty while there can be none."""
    milestones: str = ""
    """Such as "final bubble". When it changes, the table's pages fetch their moments."""

    def dump(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self)}

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "BannerFacts | None":
        """Read a stored banner. It is None for one of release 1."""
        if "format" not in stored:
            return None
        return cls(**{name: value for name, value in stored.items() if name != "format"})
