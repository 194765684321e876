"""The events that record a hand. Every event is public: none holds a card that is hidden from anybody."""

from dataclasses import dataclass
from enum import Enum

from engine.cards import Card, Cards
from engine.carousel import Power
from engine.made_hand import MadeHand
from engine.phrases import phrase, phrase_in
from engine.ranking import Ranking


class Forced(Enum):
    """The kind of a forced bet."""

    ANTE = "ante"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    STRADDLE = "straddle"
    BRING_IN = "bring-in"

    __hash__ = object.__hash__  # As `Verb`'s.

    @property
    def title(self) -> str:
        return _FORCED_TITLES[self]


class Verb(Enum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"

    __hash__ = object.__hash__  # Events are the keys of caches, and an enum's own hash is Python code.

    @property
    def title(self) -> str:
        """As a label of what a player did."""
        return _VERB_TITLES[self]


_FORCED_TITLES = {
    Forced.ANTE: phrase("Ante"),
    Forced.SMALL_BLIND: phrase("Small blind"),
    Forced.BIG_BLIND: phrase("Big blind"),
    Forced.STRADDLE: phrase("Straddle"),
    Forced.BRING_IN: phrase("Bring-in"),
}
_VERB_TITLES = {
    Verb.FOLD: phrase_in("what a player did", "Fold"),
    Verb.CHECK: phrase_in("what a player did", "Check"),
    Verb.CALL: phrase_in("what a player did", "Call"),
    Verb.BET: phrase_in("what a player did", "Bet"),
    Verb.RAISE: phrase_in("what a player did", "Raise"),
}
_COMPLETE = phrase_in("what a player did", "Complete")


@dataclass(frozen=True)
class Posted:
    """A player posted an ante, a blind, a straddle or the bring-in."""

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
    completes: bool = False
    """A bet that makes a bring-in, posted or due, up to the small bet."""

    @property
    def title(self) -> str:
        return _COMPLETE if self.completes else self.verb.title


@dataclass(frozen=True)
class StreetDealt:
    street: int
    board: Cards
    """The board's new cards."""
    up_cards: tuple[tuple[int, Card], ...]
    """Seat and card, in the order dealt."""
    is_second_board: bool = False
    """The cards go to a bomb pot's second board, or to the second run."""


@dataclass(frozen=True)
class Discarded:
    """A player gave up `count` cards in the draw, or with 0 stood pat."""

    seat: int
    count: int


@dataclass(frozen=True)
class Voted:
    """A player answered whether to run it twice."""

    seat: int
    agrees: bool


@dataclass(frozen=True)
class RabbitHunted:
    """The cards that would have come were shown. They win nothing."""

    seat: int
    deals: tuple[StreetDealt, ...]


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
class LowShowing:
    """As `HighShowing`, in a low game. `strength` is an ace-to-five low's."""

    seat: int
    strength: int
    starter: int


@dataclass(frozen=True)
class BringInDue:
    """`seat` shows the worst first up card. `starter` owes the bring-in, and differs only if `seat` is all in."""

    seat: int
    card: Card
    starter: int


@dataclass(frozen=True)
class Returned:
    """An uncalled bet went back to the bettor."""

    seat: int
    amount: int


@dataclass(frozen=True)
class TurnedUp:
    """A player's cards, or after the hand some of them, were shown to everybody."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class Ranked:
    """A player's best hand at the showdown: one for each board, and in hi-lo another for a low that qualifies."""

    seat: int
    hand: MadeHand
    board: int = 0


@dataclass(frozen=True)
class Won:
    """A player took a pot, or a share of one."""

    seat: int
    amount: int
    pot: int
    """0 for the main pot, then the side pots in order."""
    board: int | None = None
    """Whose half of the pot it is, 0 or 1, where there are two boards or runs."""
    half: Ranking | None = None
    """Which half it is, where a high and a low hand split the pot or the board's part of it."""


@dataclass(frozen=True)
class PowerUsed:
    seat: int
    power: Power
    target: int | None = None


@dataclass(frozen=True)
class AnchorHeld:
    """A Short Anchor took effect on `seat`."""

    seat: int


Opens = HighShowing | LowShowing | BringInDue
Event = (
    Posted
    | Acted
    | StreetDealt
    | ExtraCardTurned
    | WildsChanged
    | HighShowing
    | LowShowing
    | BringInDue
    | Discarded
    | Voted
    | RabbitHunted
    | Returned
    | TurnedUp
    | Ranked
    | Won
    | PowerUsed
    | AnchorHeld
)
