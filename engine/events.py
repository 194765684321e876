"""The events that record a hand. Every event is public: none holds a card that is hidden from anybody."""

from dataclasses import dataclass
from enum import Enum

from engine.cards import Card, Cards
from engine.carousel import Power
from engine.made_hand import MadeHand


class Forced(Enum):
    """The kind of a forced bet."""

    ANTE = "ante"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"


class Verb(Enum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


@dataclass(frozen=True)
class Posted:
    """A player posted an ante or a blind."""

    seat: int
    forced: Forced
    amount: int


@dataclass(frozen=True)
class Acted:
    """A player folded, checked, called, bet or raised."""

    seat: int
    verb: Verb
    amount: int = 0
    """The chips added by a call; the whole bet after a bet or raise."""
    all_in: bool = False


@dataclass(frozen=True)
class StreetDealt:
    street: int
    board: Cards
    """The board's new cards."""
    up_cards: tuple[tuple[int, Card], ...]
    """Seat and card, in the order dealt."""


@dataclass(frozen=True)
class ExtraCardTurned:
    """The dealer turned the card that follows a last up card of the followed rank."""

    card: Card


@dataclass(frozen=True)
class WildsChanged:
    wild: frozenset[int]


@dataclass(frozen=True)
class HighShowing:
    """`seat` shows the highest cards. `starter` opens, and is another player only if `seat` is all in."""

    seat: int
    strength: int
    starter: int


@dataclass(frozen=True)
class Returned:
    """An uncalled bet went back to the bettor."""

    seat: int
    amount: int


@dataclass(frozen=True)
class TurnedUp:
    """A player's cards were shown to everybody."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class Ranked:
    """A player's best hand at the showdown."""

    seat: int
    hand: MadeHand


@dataclass(frozen=True)
class Won:
    """A player took a pot, or a share of one."""

    seat: int
    amount: int
    pot: int
    """0 for the main pot, then the side pots in order."""


@dataclass(frozen=True)
class PowerUsed:
    seat: int
    power: Power
    target: int | None = None


@dataclass(frozen=True)
class AnchorHeld:
    """A Short Anchor took effect on `seat`."""

    seat: int


Event = (
    Posted
    | Acted
    | StreetDealt
    | ExtraCardTurned
    | WildsChanged
    | HighShowing
    | Returned
    | TurnedUp
    | Ranked
    | Won
    | PowerUsed
    | AnchorHeld
)
