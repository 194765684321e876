"""What happens at a table outside its hands, as data. `tables.wording.table_log` has the sentence for each."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from engine.games import Game
from engine.stakes import Stakes
from tables.house_rules import HouseRules
from tables.mix import Mix

Fact = int | Stakes | Game | Mix | HouseRules | range
"""What a sentence can tell of. A `range` is that of a buy-in."""


class Kind(StrEnum):
    """The value is the log line's `data-event`. Scripts take each that starts with `host-` for a ruling."""

    SAT_DOWN = "sat-down"
    LEFT = "left"
    ADDED_CHIPS = "added-chips"
    REBOUGHT = "rebought"
    ACCEPTED_STAKES = "accepted-stakes"
    SHORT_OF_CREDITS = "short-of-credits"
    TIMED_OUT = "timed-out"
    TIMED_OUT_AND_SAT_OUT = "timed-out-and-sat-out"

    NEW_GAME = "new-game"
    BOMB_POT = "bomb-pot"
    CHOSE_GAME = "chose-game"
    CHOICE_TIMED_OUT = "choice-timed-out"
    MISSES_HAND = "misses-hand"

    HOST_CHANGED = "host-changed"
    HOST_PAUSED = "host-paused"
    HOST_RESUMED = "host-resumed"
    HOST_SET_STAKES = "host-set-stakes"
    HOST_SET_STAKES_AND_BANK = "host-set-stakes-and-bank"
    HOST_SET_GAMES = "host-set-games"
    HOST_SET_HOUSE_RULES = "host-set-house-rules"
    HOST_CALLED_BOMB_POT = "host-called-bomb-pot"
    HOST_REMOVED = "host-removed"
    HOST_DECLINED = "host-declined"
    HOST_WAITING_ON = "host-waiting-on"
    HOST_WAITING_OFF = "host-waiting-off"
    HOST_SPECTATORS_ON = "host-spectators-on"
    HOST_SPECTATORS_OFF = "host-spectators-off"
    HOST_CLOSED = "host-closed"

    STAFF_PAUSED = "staff-paused"
    STAFF_RESUMED = "staff-resumed"
    STAFF_CLOSED = "staff-closed"
    MAINTENANCE_ENDED = "maintenance-ended"
    HAND_VOIDED = "hand-voided"
    PLAY_RESUMED = "play-resumed"

    KNOCKED_OUT = "knocked-out"
    MOVED_AWAY = "moved-away"
    MOVED_HERE = "moved-here"


class Person(Protocol):
    """A seat, or somebody on the waiting list."""

    @property
    def name(self) -> str: ...


class Event(Protocol):
    """Anything that a table's log can show: a `TableEvent`, or a line of its tournament's log."""

    @property
    def kind(self) -> str: ...


@dataclass(frozen=True)
class TableEvent:
    kind: Kind
    who: Person | None = None
    amounts: Mapping[str, Fact] = field(default_factory=dict)
    after_hand: bool = False
    """It takes effect when the hand under way ends."""
