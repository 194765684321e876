"""How PokerStars text names a hand and numbers a level."""

from engine.cards import ACE, rank_name
from engine.ranking import Category, category_of, ranks_of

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
