"""What hands are called, standing alone and within a sentence."""

from collections.abc import Iterable
from functools import lru_cache

from engine.cards import ACE, rank_mark
from engine.phrases import Phrase, capitalised, phrase, phrase_in
from engine.rank_names import DEFINITE, HELD, LEADING, MANY, ONE, TOP
from engine.ranking import Category, category_of, ranks_of

ROYAL_FLUSH = phrase("Royal flush")
CATEGORY_NAMES = {
    Category.HIGH_CARD: phrase("High card"),
    Category.PAIR: phrase("Pair"),
    Category.TWO_PAIR: phrase("Two pair"),
    Category.THREE_OF_A_KIND: phrase("Three of a kind"),
    Category.STRAIGHT: phrase("Straight"),
    Category.FLUSH: phrase("Flush"),
    Category.FULL_HOUSE: phrase("Full house"),
    Category.FOUR_OF_A_KIND: phrase("Four of a kind"),
    Category.STRAIGHT_FLUSH: phrase("Straight flush"),
    Category.FIVE_OF_A_KIND: phrase("Five of a kind"),
}


@lru_cache(maxsize=1024)
def hand_name(value: int) -> str:
    """The name of a strength, such as "Full house, kings over fours"."""
    category, ranks = category_of(value), ranks_of(value)
    name = _alone(category, ranks)
    name.mid_sentence = _mid_sentence(category, ranks)
    return name


def unpaired_low_name(ranks: Iterable[int]) -> str:
    """Such as "7-5-4-2-A low"."""
    return phrase("{ranks} low", ranks="-".join(map(rank_mark, ranks)))


def in_sentence(name: str) -> str:
    """A hand's name as it reads after "has" or "with"."""
    if isinstance(name, Phrase):
        return name.mid_sentence or name
    lower = name if name.endswith(" low") else name[0].lower() + name[1:]
    return f"a {lower}" if lower.startswith(("pair", "straight", "flush", "full", "royal")) else lower


def _alone(category: Category, ranks: tuple[int, ...]) -> Phrase:
    top = ranks[0]
    match category:
        case Category.FIVE_OF_A_KIND:
            return phrase_in("hand", "Five {ranks}", ranks=MANY[top])
        case Category.STRAIGHT_FLUSH if top == ACE:
            return phrase("Royal flush")
        case Category.STRAIGHT_FLUSH:
            return phrase("Straight flush, {rank} high", rank=TOP[top])
        case Category.FOUR_OF_A_KIND:
            return phrase_in("hand", "Four {ranks}", ranks=LEADING[top])
        case Category.FULL_HOUSE:
            return phrase("Full house, {three} over {two}", three=LEADING[top], two=HELD[ranks[3]])
        case Category.FLUSH:
            return phrase("Flush, {rank} high", rank=TOP[top])
        case Category.STRAIGHT:
            return phrase("Straight, {rank} high", rank=TOP[top])
        case Category.THREE_OF_A_KIND:
            return phrase_in("hand", "Three {ranks}", ranks=HELD[top])
        case Category.TWO_PAIR:
            return phrase("Two pair, {high} and {low}", high=MANY[top], low=MANY[ranks[2]])
        case Category.PAIR:
            return phrase("Pair of {ranks}", ranks=HELD[top])
        case Category.HIGH_CARD:
            return capitalised(phrase_in("hand", "{rank} high", rank=ONE[top]))


def _mid_sentence(category: Category, ranks: tuple[int, ...]) -> Phrase:
    top = ranks[0]
    match category:
        case Category.FIVE_OF_A_KIND:
            return phrase_in("hand as an object", "five {ranks}", ranks=HELD[top])
        case Category.STRAIGHT_FLUSH if top == ACE:
            return phrase_in("hand as an object", "a royal flush")
        case Category.STRAIGHT_FLUSH:
            return phrase_in("hand as an object", "a straight flush, {rank} high", rank=TOP[top])
        case Category.FOUR_OF_A_KIND:
            return phrase_in("hand as an object", "four {ranks}", ranks=LEADING[top])
        case Category.FULL_HOUSE:
            three, two = LEADING[top], HELD[ranks[3]]
            return phrase_in("hand as an object", "a full house, {three} over {two}", three=three, two=two)
        case Category.FLUSH:
            return phrase_in("hand as an object", "a flush, {rank} high", rank=TOP[top])
        case Category.STRAIGHT:
            return phrase_in("hand as an object", "a straight, {rank} high", rank=TOP[top])
        case Category.THREE_OF_A_KIND:
            return phrase_in("hand as an object", "three {ranks}", ranks=HELD[top])
        case Category.TWO_PAIR:
            high, low = HELD[top], HELD[ranks[2]]
            return phrase_in("hand as an object", "two pair, {high} and {low}", high=high, low=low)
        case Category.PAIR:
            return phrase_in("hand as an object", "a pair of {ranks}", ranks=HELD[top])
        case Category.HIGH_CARD:
            return phrase_in("hand as an object", "{rank} high", rank=DEFINITE[top])
