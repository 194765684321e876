"""How good each of many private hands is, over the same imagined boards."""

import numpy as np

from tests.bench.release_1.batch_ranking import Floats, Ints, card_bits, rank_bits, values

_BATCH = 2048
"""Hands ranked at once, which bounds the memory that a large flavour takes."""


def chances(
    hands: Ints, boards: Ints, wild: frozenset[int], exactly: int | None, *, rivals: float, groups: int = 1
) -> Floats:
    """How often each hand would beat `rivals` of the others. More rivals favour draws to big hands.

    The boards are in `groups` equal runs, and the result has a row for each.
    """
    step = max(1, _BATCH // (hands.shape[1] if exactly else 1))
    ranked = [
        values(hands[:, None, :], boards[:, at : at + step, None], rank_bits(wild), exactly)
        for at in range(0, boards.shape[1], step)
    ]
    fits = card_bits(hands) & card_bits(boards)[:, None] == 0
    # Sorting with each hand's number in the low bits is several times faster than an argsort.
    count, size = hands.shape[1], fits.size
    keys = np.sort(np.concatenate(ranked) * fits << 32 | np.arange(count), axis=1).ravel()
    is_first = np.ones(size + 1, bool)
    is_first[1:-1] = keys[1:] >> 32 != keys[:-1] >> 32
    is_first[::count] = True
    edges = is_first.nonzero()[0]
    ties = edges[1:] - edges[:-1]
    middles = np.repeat(edges[:-1] % count + ties / 2, ties).reshape(fits.shape)
    possible = fits.sum(axis=1, keepdims=True)
    beaten = np.maximum(middles - (count - possible), 0) / np.maximum(possible, 1)
    slots = (keys & 0xFFFF_FFFF).reshape(groups, -1) + count * np.arange(groups)[:, None]
    totals = np.bincount(slots.ravel(), (beaten**rivals).ravel()).reshape(groups, count)
    result: Floats = totals / np.maximum(fits.reshape(groups, -1, count).sum(axis=1), 1)
    return result
