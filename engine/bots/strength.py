"""Comparing many private hands over the same simulated boards."""

import numpy as np
from numpy.typing import NDArray

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import Floats, Ints, card_bits, rank_bits, values
from engine.games import Game
from engine.ranking import Ranking

_BATCH = 4096
"""Hands ranked at once, which bounds the memory that a large flavour takes."""


def chances(
    game: Game, hands: Ints, boards: Ints, wild: frozenset[int], *, rivals: float, groups: int = 1
) -> Floats:
    """The share of the pot that each hand would win against `rivals` of the others. More favour draws to big hands.

    The boards are in `groups` equal runs, and the result has a row for each.
    """
    fits, count = card_bits(hands) & card_bits(boards)[:, None] == 0, hands.shape[1]
    shares = _beaten(ranked_on(game, hands, boards, wild, game.rankings[0]), fits) ** rivals
    if game.is_hi_lo:
        lows = ranked_on(game, hands, boards, wild, game.rankings[1])
        has_low = (lows != NO_LOW) & fits
        no_rival_has = (1 - has_low.sum(axis=1) / np.maximum(fits.sum(axis=1), 1))[:, None] ** rivals
        shares = (shares + np.where(has_low, _beaten(lows, fits) ** rivals, shares * no_rival_has)) / 2
    totals = shares.reshape(groups, -1, count).sum(axis=1)
    result: Floats = totals / np.maximum(fits.reshape(groups, -1, count).sum(axis=1), 1)
    return result


def ranked_on(game: Game, hands: Ints, boards: Ints, wild: frozenset[int], ranking: Ranking) -> Ints:
    """Each hand's value on each board, by board and hand."""
    step = max(1, _BATCH // (hands.shape[1] if game.exactly else 1))
    return np.concatenate(
        [
            values(hands[:, None, :], boards[:, at : at + step, None], rank_bits(wild), game.exactly, ranking)
            for at in range(0, boards.shape[1], step)
        ]
    )


def _beaten(ranked: Ints, fits: NDArray[np.bool_]) -> Floats:
    """For each board and hand, the share of the hands that fit the board which it beats. A tie counts half."""
    # Sorting with each hand's number in the low bits is several times faster than an argsort.
    count, size = fits.shape[1], fits.size
    keys = np.sort(ranked * fits << 32 | np.arange(count), axis=1).ravel()
    is_first = np.ones(size + 1, bool)
    is_first[1:-1] = keys[1:] >> 32 != keys[:-1] >> 32
    is_first[::count] = True
    edges = is_first.nonzero()[0]
    ties = edges[1:] - edges[:-1]
    middles = np.repeat(edges[:-1] + ties / 2, ties).reshape(fits.shape)
    possible = fits.sum(axis=1, keepdims=True)
    beaten, starts = np.empty(size), np.arange(0, size, count)[:, None]
    slots = (keys & 0xFFFF_FFFF).reshape(fits.shape) + starts
    beaten[slots] = np.maximum(middles - (starts + count - possible), 0) / np.maximum(possible, 1)
    return beaten.reshape(fits.shape)
