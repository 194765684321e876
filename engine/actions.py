"""The actions that `step` takes. A seat is a player's index, clockwise from the button's left."""

from dataclasses import dataclass

from engine.cards import Card, Cards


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
class BringIn:
    """Post the bring-in. To complete instead is a `Raise`."""

    seat: int


@dataclass(frozen=True)
class Discard:
    """Give up `cards` in the draw. With none, stand pat."""

    seat: int
    cards: Cards = ()


@dataclass(frozen=True)
class RunTwice:
    """Agree to deal the rest of the board twice."""

    seat: int


@dataclass(frozen=True)
class RunOnce:
    """Refuse to run it twice, which settles it for everybody."""

    seat: int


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
    """Turn up some of one's hidden cards once the hand is over. With none named, all of them."""

    seat: int
    cards: Cards = ()


@dataclass(frozen=True)
class HuntRabbit:
    """Have the rest of the board shown, once the hand is over."""

    seat: int


@dataclass(frozen=True)
class Deal:
    """The dealer deals the next street, or turns the extra card."""


@dataclass(frozen=True)
class Award:
    """The dealer pays out the pots."""


PokerMove = Fold | Check | Call | Raise | BringIn
PowerMove = Peek | Swap | Anchor | Shield | Pass
Vote = RunTwice | RunOnce
LateMove = Show | HuntRabbit
Move = PokerMove | PowerMove | Discard | Vote | LateMove
Action = Move | Deal | Award
