"""What a bot means to do, before it is turned into a legal move."""

from enum import Enum, auto


class Plan(Enum):
    GIVE_UP = auto()
    """Fold, or check if that is free."""
    STAY = auto()
    RAISE = auto()
    ALL_IN = auto()
