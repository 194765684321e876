"""How PokerStars text spells cards, names a hand and numbers a level."""

from collections.abc import Iterable, Sequence

from engine import lows
from engine.cards import ACE, Card, rank_name
from engine.made_hand import MadeHand
from engine.ranking import Category, Ranking, category_of, ranks_of

BOARDS = ("FIRST", "SECOND")

_NUMERALS = [
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
]


def bracketed(*groups: Iterable[Card | None]) -> str:
    """The known cards of each group that has any, such as "[2c 7d 9c] [3d]"."""
    spelt = (" ".join(str(card) for card in group if card) for group in groups)
    return " ".join(f"[{cards}]" for cards in spelt if cards)


def holding_words(hands: Sequence[MadeHand], *, is_hi_lo: bool) -> str:
    """What a player has on one board: their hand, and in hi-lo their low if they have one."""
    first, *low = hands
    if is_hi_lo:
        return "; ".join([f"HI: {hand_words(first.strength)}", *(f"LO: {_low_words(hand)}" for hand in low)])
    return f"Lo: {_low_words(first)}" if first.is_low else hand_words(first.strength)


def _low_words(hand: MadeHand) -> str:
    if hand.ranking is Ranking.DEUCE_TO_SEVEN and hand.category is not Category.HIGH_CARD:
        return hand_words(lows.height(hand.strength))
    return ",".join(str(card)[0] for card in hand.cards)


def hand_words(strength: int) -> str:
    ranks = ranks_of(strength)
    run = f"{_singular(ranks[-1])} to {_singular(ranks[0])}"
    return {
        Category.HIGH_CARD: f"high card {_singular(ranks[0])}",
        Category.PAIR: f"a pair of {_plural(ranks[0])}",
        Category.TWO_PAIR: f"two pair, {_plural(ranks[0])} and {_plural(ranks[2])}",
        Category.THREE_OF_A_KIND: f"three of a kind, {_plural(ranks[0])}",
        Category.STRAIGHT: f"a straight, {run}",
        Category.FLUSH: f"a flush, {_singular(ranks[0])} high",
        Category.FULL_HOUSE: f"a full house, {_plural(ranks[0])} full of {_plural(ranks[3])}",
        Category.FOUR_OF_A_KIND: f"four of a kind, {_plural(ranks[0])}",
        Category.STRAIGHT_FLUSH: "a Royal Flush" if ranks[0] == ACE else f"a straight flush, {run}",
    }[category_of(strength)]


def roman(number: int) -> str:
    text = ""
    for value, letters in _NUMERALS:
        times, number = divmod(number, value)
        text += letters * times
    return text


def _singular(rank: int) -> str:
    return "Deuce" if rank == 2 else rank_name(rank).capitalize()


def _plural(rank: int) -> str:
    return _singular(rank) + ("es" if rank == 6 else "s")
