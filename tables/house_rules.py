"""The house rules that a host has turned on, as stored in `Table.house_rules`."""

from dataclasses import dataclass
from enum import StrEnum

MAX_BOMB_POT_GAP = 100


class Straddler(StrEnum):
    NOBODY = ""
    UNDER_THE_GUN = "under the gun"
    BUTTON = "button"


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    straddler: str = Straddler.NOBODY
    bomb_ante: int = 0
    """0 where there are no bomb pots."""
    bomb_every: int = 0
    """One hand in this many is a bomb pot; 0 for only when the host calls one."""
    bomb_boards: int = 1
    runs_twice: bool = False
    hunts_rabbit: bool = False

    def risks_more_than(self, other: "HouseRules") -> bool:
        """Whether these add a forced bet to `other`, or make one larger or more frequent."""
        is_more_often = 0 < self.bomb_every < (other.bomb_every or MAX_BOMB_POT_GAP + 1)
        has_new_straddle = bool(self.straddler) and not other.straddler
        return (
            has_new_straddle or self.bomb_ante > other.bomb_ante or (bool(self.bomb_ante) and is_more_often)
        )
