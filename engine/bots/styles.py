"""The five styles, as parameters of one player."""

from dataclasses import dataclass
from enum import Enum


class Style(Enum):
    TIGHT = "tight"
    SOLID = "solid"
    LOOSE = "loose"
    AGGRESSIVE = "aggressive"
    WILD = "wild"


@dataclass(frozen=True)
class Temperament:
    entry: float
    """How many times a fair share of the pot a starting hand must be worth to play it."""
    caution: float
    """How much a call must beat the pot odds by."""
    aggression: float
    """How often a strong hand bets or raises."""
    bluff: float
    """How often a weak hand bets when checked to."""
    bet_size: float
    """The usual bet, as a share of the pot."""


TEMPERAMENTS = {
    Style.TIGHT: Temperament(entry=1.38, caution=1.25, aggression=0.70, bluff=0.04, bet_size=0.60),
    Style.SOLID: Temperament(entry=1.22, caution=1.10, aggression=0.80, bluff=0.12, bet_size=0.65),
    Style.AGGRESSIVE: Temperament(entry=1.10, caution=1.05, aggression=0.95, bluff=0.28, bet_size=0.80),
    Style.LOOSE: Temperament(entry=0.95, caution=0.85, aggression=0.35, bluff=0.08, bet_size=0.50),
    Style.WILD: Temperament(entry=0.80, caution=0.80, aggression=0.95, bluff=0.42, bet_size=1.20),
}
