"""How good each of many private hands is, over the same imagined boards."""

import numpy as np

from engine.bots.batch_ranking import Floats, Ints, card_bits, rank_bits, values
from engine.games import Game

_BATCH = 2048
"""Hands ranked at once, which bounds the memory that a large flavour takes."""


def chances(game: Game, hands: Ints, boards: Ints, *, rivals: float) -> Floats:
    """How often each hand would beat `rivals` of the others. More rivals favour draws to big hands."""
    wild, step = rank_bits(game.wild), max(1, _BATCH // (hands.shape[1] if game.exactly else 1))
    ranked = [
        values(hands[:, None, :], boards[:, at : at + step, None], wild, game.exactly)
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
    totals = np.bincount(keys & 0xFFFF_FFFF, (beaten**rivals).ravel(), count)
    result: Floats = totals / np.maximum(fits.sum(axis=0), 1)
    return result
