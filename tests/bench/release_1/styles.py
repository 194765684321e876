"""The solid style, as parameters of the player."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temperament:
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
    """Times the usual."""


SOLID = Temperament(
    opening=1, entering=1, defending=1, hope=0, curiosity=0, margin=0.07, bluff=0.25, nerve=0, bet_size=1
)
