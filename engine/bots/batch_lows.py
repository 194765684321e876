"""Low values for `batch_ranking`, from the sets of ranks that each hand holds at least once, twice and thrice.

As with high hands, the higher value wins. Every hand has five cards or more.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.ranking import Category

Ints = NDArray[np.int64]

NO_LOW = 0
_CEILING = len(Category) << 26
_SETS = np.arange(1 << 13, dtype=np.int64)
_EVERY_RANK = (1 << 13) - 1
_NINE = 1 << 8
"""With the ace as the lowest bit."""


def ace_to_five(once: Ints, twice: Ints, thrice: Ints, wilds: Ints | int) -> Ints:
    ranks = _lowest_five().take(once + (wilds << 13))
    paired = _paired(ranks, _ace_low(twice), _ace_low(thrice))
    return _CEILING - np.where(np.bitwise_count(ranks) == 5, ranks, paired)


def eight_or_better(once: Ints, wilds: Ints | int) -> Ints:
    """As `ace_to_five`, but `NO_LOW` for a hand that does not qualify."""
    ranks = _lowest_five().take(once + (wilds << 13))
    return np.where((ranks < _NINE) & (np.bitwise_count(ranks) == 5), _CEILING - ranks, NO_LOW)


def deuce_to_seven(once: Ints, twice: Ints, thrice: Ints, suits: tuple[Ints, ...]) -> Ints:
    """`suits` are the ranks held in each suit."""
    fives, plain, suited, best = _unpaired()
    height = best.take(once)
    # A rank that is held twice offers another suit, so only lone cards can force a flush.
    lone = [suit & ~twice for suit in suits]
    is_flush = _is_within(height & _EVERY_RANK, lone) & (height < _CEILING)
    if is_flush.any():
        heights = np.where(_is_within(fives, [each[is_flush][:, None] for each in lone]), suited, plain)
        height[is_flush] = np.where(fives & ~once[is_flush][:, None], _CEILING, heights).min(axis=1)
    return _CEILING - np.where(twice, np.minimum(height, _paired(once, twice, thrice)), height)


def _is_within(ranks: Ints, suits: list[Ints]) -> NDArray[np.bool_]:
    is_within: NDArray[np.bool_] = np.any([ranks & ~suit == 0 for suit in suits], axis=0)
    return is_within


def _paired(once: Ints, twice: Ints, thrice: Ints) -> Ints:
    """The height of the lowest five cards that include a pair."""
    lowest, ranks, pairs = _lowest(), np.bitwise_count(once), np.bitwise_count(twice)
    pair = twice & -twice
    has_pairs = (ranks < 4) & (pairs > 1)
    group = np.where(has_pairs, np.where(ranks == 3, lowest[2].take(twice), thrice & -thrice), pair)
    category = _PAIRED_CATEGORIES.take(2 * np.minimum(ranks, 4) + has_pairs)
    height: Ints = category << 26 | group << 13 | lowest[3].take(once & ~group)
    return height


_PAIRED_CATEGORIES = np.array(
    [
        *[Category.FOUR_OF_A_KIND] * 5,
        Category.FULL_HOUSE,
        Category.THREE_OF_A_KIND,
        Category.TWO_PAIR,
        Category.PAIR,
    ],
    np.int64,
)
"""By twice the number of different ranks, and one more if two of them are paired."""


def _ace_low(ranks: Ints) -> Ints:
    return (ranks << 1 | ranks >> 12) & _EVERY_RANK


@cache
def _lowest() -> list[Ints]:
    """For each count from 0 to 5, that many of the lowest ranks of each set."""
    lowest = [np.zeros_like(_SETS)]
    for _ in range(5):
        rest = _SETS ^ lowest[-1]
        lowest.append(lowest[-1] | rest & -rest)
    return lowest


@cache
def _lowest_five() -> Ints:
    """For each number of wild cards and set of ranks, the lowest five different ranks, with the ace low."""
    rows, filled = [], _ace_low(_SETS)
    for _ in range(6):
        rows.append(_lowest()[5].take(filled))
        filled = (filled | filled + 1) & _EVERY_RANK
    return np.concatenate(rows)


@cache
def _unpaired() -> tuple[Ints, Ints, Ints, Ints]:
    """In deuce-to-seven: all sets of five ranks, their heights unsuited and suited, and each set's lowest five."""
    fives = _SETS[np.bitwise_count(_SETS) == 5]
    is_straight = fives == 31 * (fives & -fives)
    plain = np.where(is_straight, Category.STRAIGHT, Category.HIGH_CARD) << 26 | fives
    suited = np.where(is_straight, Category.STRAIGHT_FLUSH, Category.FLUSH) << 26 | fives
    best = np.full_like(_SETS, _CEILING)
    best[fives] = plain
    for rank in range(13):
        best = np.minimum(best, best[_SETS & ~(1 << rank)])
    return fives, plain, suited, best
