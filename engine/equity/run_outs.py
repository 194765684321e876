"""The ways in which the rest of a hand can be dealt: all of them, or a random sample.

A run-out fills groups of cards, such as the rest of the board or one player's draw. Order within a group does not
matter. As in `bots.batch_ranking`, an array's first axis runs over cards and its last over run-outs.
"""

from collections.abc import Sequence
from math import comb

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Small = NDArray[np.uint8]
Ints = NDArray[np.int64]

_SUITS = 4
_SUITED = 3
"""With fewer of a suit on the board, two private cards make no flush in it."""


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
        chosen = _choices(left, size)
        dealt = np.hstack([dealt.repeat(len(chosen), axis=0), rest[:, chosen].reshape(-1, size)])
        if number < len(sizes):
            is_left = np.ones((len(chosen), left), bool)
            np.put_along_axis(is_left, chosen, False, axis=1)
            rest = rest[:, is_left.nonzero()[1]].reshape(len(dealt), left - size)
    return dealt.T


def unlike_boards(deck: Small, size: int) -> tuple[Small, Ints]:
    """One board of each kind, and how many there are of it: about a twelfth as many to rank as `every` gives.

    Boards are alike if they have the same ranks, and the same cards of any suit that has three or more. That holds for
    up to five cards, where nothing is wild and a hand plays at most two of its own.
    """
    # By their number of cards: the kinds that the suits so far can make, as keys, weights and examples.
    kinds = {0: (np.zeros(1, np.int64), np.ones(1, np.int64), np.zeros((1, 0), np.uint8))}
    for suit in range(_SUITS):
        cards, is_last = deck[deck % _SUITS == suit], suit == _SUITS - 1
        grown: dict[int, list[tuple[Ints, Ints, Small]]] = {}
        for have, (keys, weights, examples) in kinds.items():
            for more in range((size - have) * is_last, min(size - have, len(cards)) + 1):
                added = cards[_choices(len(cards), more)]
                ranks = added.astype(np.int64) // _SUITS
                key = (5**ranks).sum(axis=1) + (more >= _SUITED) * ((1 << ranks).sum(axis=1) * 4 + suit << 32)
                both = np.hstack([examples.repeat(len(added), axis=0), np.tile(added, (len(keys), 1))])
                part = (keys[:, None] + key).ravel(), weights.repeat(len(added)), both
                grown.setdefault(have + more, []).append(part)
        kinds = {
            have: _merged(*map(np.concatenate, zip(*parts, strict=True))) for have, parts in grown.items()
        }
    _, weights, examples = kinds[size]
    return examples.T, weights


def _merged(keys: Ints, weights: Ints, examples: Small) -> tuple[Ints, Ints, Small]:
    order = keys.argsort()
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    return keys[order[starts]], np.add.reduceat(weights[order], starts), examples[order[starts]]


def _choices(places: int, size: int) -> Small:
    """Every choice of `size` places, a row each. itertools would hold the interpreter's lock until it had them all."""
    chosen = np.zeros((1, 0), np.uint8)
    for length in range(size):
        # The rows are in the order of their last place, so those that end below a place come first.
        lasts = range(length, places - size + length + 1)
        heights = [comb(last, length) for last in lasts]
        below = np.vstack([chosen[:height] for height in heights])
        chosen = np.hstack([below, np.array(lasts, np.uint8).repeat(heights)[:, None]])
    return chosen


def sample(deck: Small, cards: int, run_outs: int, generator: Generator) -> Small:
    """Independent run-outs, each from its own shuffle. The bots' cheaper deals would misstate the error."""
    decks, each = np.repeat(deck[:, None], run_outs, axis=1), np.arange(run_outs)
    for place in range(cards):
        picks = generator.integers(place, len(deck), run_outs)
        decks[place], decks[picks, each] = decks[picks, each], decks[place].copy()
    return decks[:cards]
