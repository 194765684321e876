"""The ways in which the rest of a hand can be dealt: all of them, or a random sample.

A run-out fills groups of cards, such as the rest of the board or one player's draw. Order within a group does not
matter. As in `bots.batch_ranking`, an array's first axis runs over cards and its last over run-outs.
"""

from collections.abc import Sequence
from itertools import chain, combinations
from math import comb

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Small = NDArray[np.uint8]


def count(cards: int, groups: Sequence[int]) -> int:
    ways = 1
    for size in groups:
        ways, cards = ways * comb(cards, size), cards - size
    return ways


def every(deck: Small, groups: Sequence[int]) -> Small:
    """Each run-out once."""
    dealt, rest = np.zeros((1, 0), np.uint8), deck[None]
    sizes = [size for size in groups if size]
    for number, size in enumerate(sizes, 1):
        left = rest.shape[1]
        chosen = np.fromiter(chain.from_iterable(combinations(range(left), size)), np.uint8).reshape(-1, size)
        dealt = np.hstack([dealt.repeat(len(chosen), axis=0), rest[:, chosen].reshape(-1, size)])
        if number < len(sizes):
            is_left = np.ones((len(chosen), left), bool)
            np.put_along_axis(is_left, chosen, False, axis=1)
            rest = rest[:, is_left.nonzero()[1]].reshape(len(dealt), left - size)
    return dealt.T


def sample(deck: Small, cards: int, run_outs: int, generator: Generator) -> Small:
    """Independent run-outs, each from its own shuffle. The bots' cheaper deals would misstate the error."""
    decks, each = np.repeat(deck[:, None], run_outs, axis=1), np.arange(run_outs)
    for place in range(cards):
        picks = generator.integers(place, len(deck), run_outs)
        decks[place], decks[picks, each] = decks[picks, each], decks[place].copy()
    return decks[:cards]
