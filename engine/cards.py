"""Cards, the deck, and their two-letter spelling (`As`, `Td`)."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from engine import rank_names
from engine.errors import Malformed
from engine.phrases import phrase, phrase_in

ACE = 14
RANKS = range(2, ACE + 1)
SUITS = "cdhs"

_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
_SUIT_WORDS = {
    "c": phrase_in("suit in a card's name", "clubs"),
    "d": phrase_in("suit in a card's name", "diamonds"),
    "h": phrase_in("suit in a card's name", "hearts"),
    "s": phrase_in("suit in a card's name", "spades"),
}
_SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


class Card(NamedTuple):
    """A playing card: a rank from 2 to 14 (the ace), and a suit's letter."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return _LETTERS.get(self.rank, "?") + self.suit

    @property
    def index_mark(self) -> str:
        """The rank as printed in the card's corner."""
        return rank_mark(self.rank)

    @property
    def sign(self) -> str:
        return _SUIT_SIGNS[self.suit]

    @property
    def name(self) -> str:
        return phrase("{rank} of {suit}", rank=rank_name(self.rank), suit=_SUIT_WORDS[self.suit])


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
UNKNOWN = Card(0, "?")
"""A card that a written hand does not give."""

_BY_TEXT = {str(card).lower(): card for card in (*DECK, UNKNOWN)}
_SPELLINGS = {card: str(card) for card in _BY_TEXT.values()}
_RANK_BY_LETTER = {letter: rank for rank, letter in _LETTERS.items()}


def rank_mark(rank: int) -> str:
    return "10" if rank == 10 else _LETTERS[rank]


def rank_name(rank: int) -> str:
    return rank_names.ONE[rank]


def rank_plural(rank: int) -> str:
    return rank_names.MANY[rank]


def parse_cards(text: str) -> Cards:
    """Read `AsKd`, in either case, with or without spaces, and with `10` for `T`."""
    letters = "".join(text.lower().replace("10", "t").split())
    try:
        return tuple([_BY_TEXT[letters[at : at + 2]] for at in range(0, len(letters), 2)])
    except KeyError as error:
        raise Malformed(f"“{error.args[0]}” in “{text}” is not a card.") from None


def spell_cards(cards: Iterable[Card]) -> str:
    return "".join([_SPELLINGS[card] for card in cards])


def parse_ranks(text: str) -> frozenset[int]:
    """Read rank letters such as `Q3`."""
    letters = "".join(text.upper().replace("10", "T").replace(",", " ").split())
    try:
        return frozenset(_RANK_BY_LETTER[letter] for letter in letters)
    except KeyError as error:
        raise Malformed(f"“{error.args[0]}” in “{text}” is not a rank.") from None


def spell_ranks(ranks: Iterable[int]) -> str:
    return "".join(_LETTERS[rank] for rank in sorted(ranks, reverse=True))


def shuffled(generator: Random) -> Cards:
    """A whole deck in random order. Real play must pass `random.SystemRandom()`."""
    cards = list(DECK)
    generator.shuffle(cards)
    return tuple(cards)
