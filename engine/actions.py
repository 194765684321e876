"""The actions that `step` takes. A seat is a player's index, clockwise from the button's left."""

from dataclasses import dataclass

from engine.cards import Card


@dataclass(frozen=True)
class Fold:
    seat: int


@dataclass(frozen=True)
class Check:
    seat: int


@dataclass(frozen=True)
class Call:
    seat: int


@dataclass(frozen=True)
class Raise:
    """A bet or a raise, `to` the player's whole bet in this round."""

    seat: int
    to: int


@dataclass(frozen=True)
class Peek:
    """Use Sneak Peek, to see the next card of the board."""

    seat: int


@dataclass(frozen=True)
class Swap:
    """Use Sleeve Swap, to exchange `card` for one from the deck."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Anchor:
    """Use Short Anchor, to hold `target` to pot limit for this round."""

    seat: int
    target: int


@dataclass(frozen=True)
class Shield:
    """Answer a Short Anchor with Seal Shield, which cancels it."""

    seat: int


@dataclass(frozen=True)
class Pass:
    """Answer a Short Anchor by letting it apply."""

    seat: int


@dataclass(frozen=True)
class Show:
    """Turn up the cards that won unseen, once the hand is over."""

    seat: int


@dataclass(frozen=True)
class Deal:
    """The dealer deals the next street, or turns the extra card."""


@dataclass(frozen=True)
class Award:
    """The dealer pays out the pots."""


PokerMove = Fold | Check | Call | Raise
PowerMove = Peek | Swap | Anchor | Shield | Pass
Move = PokerMove | PowerMove | Show
Action = Move | Deal | Award
