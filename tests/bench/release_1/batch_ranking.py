"""Ranking thousands of hands at once. The values order hands as `engine.ranking` does, but are not its numbers.

A card is its place in `DECK`. In an array of cards the first axis runs over the cards of one hand, and the others
over hands. A set of ranks is 13 bits.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Card
from engine.ranking import Category

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

CATEGORY = 1 << 26
"""The step in value from one category to the next."""
CARD_BITS: Ints = np.array([1 << (card % 4 * 16 + card // 4) for card in range(len(DECK))], np.int64)

_NUMBERS = {card: number for number, card in enumerate(DECK)}
_EVERY_RANK = (1 << 13) - 1
_EVERY_SUIT = 0x0001_0001_0001_0001
_WILD = 13
"""Stands in for a wild card's rank."""


def numbered(cards: Iterable[Card | None]) -> Ints:
    return np.array([_NUMBERS[card] for card in cards if card in _NUMBERS], np.int64)


def rank_bits(ranks: Iterable[int]) -> int:
    return sum([1 << rank - 2 for rank in ranks])


def card_bits(cards: Ints) -> Ints:
    bits: Ints = np.bitwise_or.reduce(CARD_BITS[cards], axis=0)
    return bits


def by_suit(bits: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """The ranks that `card_bits` hold in each suit."""
    return bits & _EVERY_RANK, bits >> 16 & _EVERY_RANK, bits >> 32 & _EVERY_RANK, bits >> 48


def values(private: Ints, shared: Ints, wild: int | Ints, exactly: int | None) -> Ints:
    """Hands of five cards or more. `wild` may differ from hand to hand, except under `exactly`."""
    if exactly is None:
        return _best_five(card_bits(private) | card_bits(shared), wild)
    own, own_suits = _parts(private, exactly, int(wild))
    rest, rest_suits = _parts(shared, 5 - exactly, int(wild))
    order, table = _five_cards(exactly)
    places = (own * table.shape[1])[:, None] + rest[None]
    places += (own_suits[:, None] & rest_suits[None]).astype(bool) * np.int32(table.size // 2)
    best: Ints = order.take(table.take(places).reshape(-1, *places.shape[2:]).max(axis=0))
    return best


def _best_five(hands: Ints, wild: int | Ints) -> Ints:
    """Of hands given as `card_bits`."""
    wilds: Ints | int = 0
    if has_wilds := not isinstance(wild, int) or wild > 0:
        wild_cards = hands & wild * _EVERY_SUIT
        hands, wilds = hands ^ wild_cards, np.minimum(np.bitwise_count(wild_cards), 5).astype(np.int64)
    c, d, h, s = by_suit(hands)
    either, other, both, others = c | d, h | s, c & d, h & s
    best = _without_suits(
        either | other, both | others | either & other, both & other | others & either, both & others, wilds
    )
    row = wilds << 13
    for suit in (c, d, h, s):
        np.maximum(best, _IN_ONE_SUIT.take(suit + row if has_wilds else suit), out=best)
    return best


def _without_suits(once: Ints, twice: Ints, thrice: Ints, all_four: Ints, wilds: Ints | int) -> Ints:
    """From the ranks held at least so often. Short of a straight, wild cards do most by joining one rank."""
    if isinstance(wilds, int):
        size = 1 + np.sign(twice) + np.sign(thrice) + np.sign(all_four)
        top = np.maximum(_TOP.take(once), _TOP.take(twice) << 13)
        top = np.maximum(top, np.maximum(_TOP.take(thrice) << 26, _TOP.take(all_four) << 39))
        top >>= 13 * size - 13
    else:
        size = np.minimum(np.sign(once) + np.sign(twice) + np.sign(thrice) + np.sign(all_four) + wilds, 5)
        held = np.stack([once | _EVERY_RANK, once, twice, thrice, all_four])
        top = _TOP.take(held.take((size - wilds) * once.size + np.arange(once.size).reshape(once.shape)))
    second = _TOP.take(twice & ~top)
    shape = 2 * size + np.sign(second)
    top |= second * (shape == _TWO_PAIR)
    kickers = np.where(shape == _FULL_HOUSE, second, _HIGHEST.take(_KICKERS.take(shape) + (once & ~top)))
    best: Ints = np.maximum(_CATEGORIES.take(shape) + (top << 13) + kickers, _RUN.take(once + (wilds << 13)))
    return best


def _parts(cards: Ints, size: int, wild: int) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
    """For each choice of `size` cards: which ranks it holds, and the suits that it could all be."""
    rank_of, suits_of = _faces(wild)
    ranks, suits = rank_of.take(cards), suits_of.take(cards)
    first, *others = _choices(len(cards), size)
    spelt, shared = ranks[first], suits[first]
    for chosen in others:
        spelt, shared = spelt * (_WILD + 1) + ranks[chosen], shared & suits[chosen]
    return _rank_sets(size)[0].take(spelt), shared


@cache
def _choices(cards: int, size: int) -> list[Ints]:
    return list(np.array(list(combinations(range(cards), size))).T)


@cache
def _faces(wild: int) -> tuple[Ints, NDArray[np.uint8]]:
    cards = np.arange(len(DECK))
    is_wild = wild >> cards // 4 & 1
    return np.where(is_wild, _WILD, cards // 4), np.where(is_wild, 15, 1 << cards % 4).astype(np.uint8)


@cache
def _rank_sets(size: int) -> tuple[NDArray[np.int32], Ints]:
    """A number for each `size` ranks in any order, and each number's count of every rank, four bits to a rank."""
    sets = list(combinations_with_replacement(range(_WILD + 1), size))
    ranks, numbers = np.array(sets).T, np.zeros((_WILD + 1,) * size, np.int32)
    for order in permutations(range(size)):
        numbers[tuple(ranks[list(order)])] = np.arange(len(sets))
    return numbers.ravel(), (1 << 4 * ranks).sum(axis=0)


@cache
def _five_cards(exactly: int) -> tuple[Ints, NDArray[np.int16]]:
    """Every value in order; and the place among them of each own part with each rest, unsuited and then suited."""
    sums = _rank_sets(exactly)[1][:, None] + _rank_sets(5 - exactly)[1]
    hands, which = np.unique(sums.ravel(), return_inverse=True)
    ranks = np.arange(_WILD)[:, None]
    counts, wilds = hands >> 4 * ranks & 15, hands >> 4 * _WILD
    once, twice, thrice, all_four = [((counts > least) << ranks).sum(axis=0) for least in range(4)]
    plain = _without_suits(once, twice, thrice, all_four, wilds)
    suited = np.maximum(plain, _IN_ONE_SUIT.take(once + (wilds << 13)))
    order = np.unique([plain, suited])
    table = order.searchsorted(np.stack([plain, suited]))[:, which]
    return order, table.reshape(-1, sums.shape[1]).astype(np.int16)


def _tables() -> tuple[Ints, Ints, Ints, Ints]:
    """By set of ranks. All but the first have a row for each count from 0 to 5, of kickers or of wild cards."""
    sets = np.arange(1 << 13, dtype=np.int64)
    top = np.zeros_like(sets)
    for rank in range(13):
        top[1 << rank :] = 1 << rank
    highest = [np.zeros_like(sets)]
    for _ in range(5):
        highest.append(highest[-1] | top[sets ^ highest[-1]])
    runs, flushes, filled = [], [], sets
    for wilds in range(6):
        run = np.zeros_like(sets)
        for height, needed in enumerate([1 << 12 | 15, *(31 << low for low in range(9))], 1):
            run[np.bitwise_count(sets & needed) + wilds >= 5] = height << 22
        flush = np.where(
            np.bitwise_count(filled) >= 5, Category.FLUSH * CATEGORY + (highest[5][filled] << 13), 0
        )
        runs.append(np.where(run, Category.STRAIGHT * CATEGORY + run, 0))
        flushes.append(np.where(run, Category.STRAIGHT_FLUSH * CATEGORY + run, flush))
        filled = filled | top[_EVERY_RANK ^ filled]
    return top, np.concatenate(highest), np.concatenate(runs), np.concatenate(flushes)


_TOP, _HIGHEST, _RUN, _IN_ONE_SUIT = _tables()

# A shape is twice the size of the largest group of one rank, and one more if another rank is paired.
_TWO_PAIR, _FULL_HOUSE = 5, 7
_SHAPES = [
    *[(Category.HIGH_CARD, 4)] * 4,
    (Category.PAIR, 3),
    (Category.TWO_PAIR, 1),
    (Category.THREE_OF_A_KIND, 2),
    (Category.FULL_HOUSE, 0),
    *[(Category.FOUR_OF_A_KIND, 1)] * 2,
    *[(Category.FIVE_OF_A_KIND, 0)] * 2,
]
_CATEGORIES: Ints = np.array([category * CATEGORY for category, _ in _SHAPES], np.int64)
_KICKERS: Ints = np.array([kickers << 13 for _, kickers in _SHAPES], np.int64)
