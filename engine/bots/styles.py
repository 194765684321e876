"""The six styles, as parameters of one player."""

from dataclasses import dataclass
from enum import Enum

from engine.phrases import capitalised, phrase_in


class Style(Enum):
    TIGHT = "tight"
    SOLID = "solid"
    LOOSE = "loose"
    AGGRESSIVE = "aggressive"
    WILD = "wild"
    EXPERT = "expert"

    @property
    def word(self) -> str:
        """The adjective, as in "a tight bot"."""
        return _WORDS[self]

    @property
    def title(self) -> str:
        return capitalised(self.word)


_WORDS = {
    Style.TIGHT: phrase_in("a bot's style", "tight"),
    Style.SOLID: phrase_in("a bot's style", "solid"),
    Style.LOOSE: phrase_in("a bot's style", "loose"),
    Style.AGGRESSIVE: phrase_in("a bot's style", "aggressive"),
    Style.WILD: phrase_in("a bot's style", "wild"),
    Style.EXPERT: phrase_in("a bot's style", "expert"),
}


@dataclass(frozen=True)
class Temperament:
    """The nine numbers that make a style."""

    opening: float
    """How many times the usual share of starting hands it raises with."""
    entering: float
    """The same, for playing an unraised pot at all."""
    defending: float
    """The same, for meeting a raise."""
    hope: float
    """By how much it overrates its share of the pot when a call is cheap."""
    curiosity: float
    """Further hope in the first round, where no chart applies."""
    margin: float
    """How far its equity must pass a fair share for it to bet for value."""
    bluff: float
    """How often it bluffs when a bluff is just worth making."""
    nerve: float
    """What it adds to a bluff's worth, in pots."""
    bet_size: float
    """Its bets, as a multiple of the usual size."""


TEMPERAMENTS = {
    Style.TIGHT: Temperament(
        opening=0.57,
        entering=0.57,
        defending=0.55,
        hope=-0.12,
        curiosity=-0.15,
        margin=0.12,
        bluff=0.1,
        nerve=-0.03,
        bet_size=0.95,
    ),
    Style.SOLID: Temperament(
        opening=1, entering=1, defending=1, hope=0, curiosity=0, margin=0.07, bluff=0.25, nerve=0, bet_size=1
    ),
    Style.AGGRESSIVE: Temperament(
        opening=1.55,
        entering=1.5,
        defending=1.35,
        hope=0.04,
        curiosity=0.1,
        margin=0.01,
        bluff=0.5,
        nerve=0.06,
        bet_size=1.15,
    ),
    Style.LOOSE: Temperament(
        opening=0.4,
        entering=2.3,
        defending=3.2,
        hope=0.25,
        curiosity=0.4,
        margin=0.14,
        bluff=0.1,
        nerve=-0.03,
        bet_size=0.8,
    ),
    Style.WILD: Temperament(
        opening=2.8,
        entering=4.2,
        defending=7.5,
        hope=0.25,
        curiosity=1.1,
        margin=-0.03,
        bluff=0.65,
        nerve=0.2,
        bet_size=1.8,
    ),
    Style.EXPERT: Temperament(
        opening=1, entering=1, defending=1, hope=0, curiosity=0, margin=0.07, bluff=0.25, nerve=0, bet_size=1
    ),
}
