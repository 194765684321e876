"""Ranking low hands. As with high hands the higher strength wins, so a low's is `CEILING` less its height."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from engine.cards import ACE, Card, Cards
from engine.ranking import NO_WILDS, Category, category_of, pack, ranks_of, strength

LOW_ACE = 1
QUALIFIER = 8
"""The highest card that a low may have in hi-lo."""
CEILING = len(Category) << 20
NO_LOW = 0

_CATEGORIES = {
    (): Category.HIGH_CARD,
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.FOUR_OF_A_KIND,
}
_WORST_QUALIFIER = CEILING - pack(Category.HIGH_CARD, range(QUALIFIER, QUALIFIER - 5, -1))
_WHEEL = (5, 4, 3, 2, ACE)


def height(value: int) -> int:
    """A low's strength as a high hand's, for `category_of` and `ranks_of`. In ace-to-five an ace is `LOW_ACE`."""
    return CEILING - value


def low_rank(card: Card) -> int:
    return LOW_ACE if card.rank == ACE else card.rank


def qualifying(cards: Cards, wild: frozenset[int]) -> Cards:
    """Those of `cards` that can be part of an eight-or-better low."""
    return tuple([card for card in cards if low_rank(card) <= QUALIFIER or card.rank in wild])


def ace_to_five(cards: Sequence[Card], wild: frozenset[int] = NO_WILDS) -> int:
    """The strength of the lowest five of `cards`, with aces low and no straights or flushes."""
    naturals = sorted([LOW_ACE if rank == ACE else rank for rank, _suit in cards if rank not in wild])
    return _ace_to_five(tuple(naturals), len(cards) - len(naturals))


def eight_or_better(cards: Sequence[Card], wild: frozenset[int] = NO_WILDS) -> int:
    """As `ace_to_five`, but `NO_LOW` without five different ranks of eight or under."""
    naturals = [LOW_ACE if rank == ACE else rank for rank, _suit in cards if rank not in wild]
    if len(set(naturals)) + (wilds := len(cards) - len(naturals)) < 5:
        return NO_LOW
    value = _ace_to_five(tuple(sorted(naturals)), wilds)
    return value if value >= _WORST_QUALIFIER else NO_LOW


def deuce_to_seven(cards: Sequence[Card], wild: frozenset[int] = NO_WILDS) -> int:
    """The strength of five cards or fewer, where the worst ordinary hand wins. No such game has `wild` cards."""
    value = strength(cards)
    if ranks_of(value) == _WHEEL:
        is_suited = category_of(value) is Category.STRAIGHT_FLUSH
        value = pack(Category.FLUSH if is_suited else Category.HIGH_CARD, sorted(_WHEEL, reverse=True))
    return CEILING - value


@lru_cache(maxsize=1 << 16)
def _ace_to_five(ranks: tuple[int, ...], wilds: int) -> int:
    lacking = [rank for rank in range(LOW_ACE, ACE) if rank not in ranks]
    different = sorted({*ranks, *lacking[:wilds]})[:5]
    if len(different) == 5:
        return CEILING - pack(Category.HIGH_CARD, reversed(different))
    repeats = list((Counter(ranks) - Counter(set(ranks))).elements())
    forced = combinations(repeats, min(5 - len(different), len(repeats)))
    return CEILING - min(_pairs_and_kickers([*different, *extra]) for extra in forced)


def _pairs_and_kickers(ranks: list[int]) -> int:
    counts = Counter(ranks)
    groups = tuple(sorted([count for count in counts.values() if count > 1], reverse=True))
    return pack(_CATEGORIES[groups], sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True))
