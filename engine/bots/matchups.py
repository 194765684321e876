"""How each of Hold'em's 169 starts fares all in against each other: exact, with card removal."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bots.batch_ranking import Floats, Ints, by_suit, card_bits, values
from engine.cards import DECK

STARTS = 169
TABLE = "matchups.npy"
"""The chance that the row's start beats the column's, in 65,535ths. Made by `fifthstreet holdem_matchups`."""
_WHOLE = 65_535
_BATCH = 256
_HANDS = np.array(list(combinations(range(len(DECK)), 2))).T


class Matchups(NamedTuple):
    """Each is indexed by one start and then the other."""

    dealt: Floats
    """The chance that two players are dealt them."""
    wins: Floats
    ties: Floats


def start_of(hands: Ints) -> Ints:
    """Each hand's cell in the usual 13 × 13 grid, by rows: suited hands lie on one side of the pairs."""
    high, low = hands.max(axis=0) // 4, hands.min(axis=0) // 4
    cells: Ints = np.where(hands[0] % 4 == hands[1] % 4, 13 * high + low, 13 * low + high)
    return cells


@cache
def matchups() -> Matchups:
    with files("engine.bots").joinpath(TABLE).open("rb") as file:
        wins = np.load(file) / _WHOLE
    ways = _by_start(_can_meet())
    return Matchups(ways / ways.sum(), wins, 1 - wins - wins.T)


def distinct_boards() -> tuple[Ints, Ints]:
    """The 134,459 boards that differ by more than the suits' names, and how many boards each stands for."""
    boards = np.fromiter(chain.from_iterable(combinations(range(len(DECK)), 5)), np.int64).reshape(-1, 5).T
    suits = np.sort(by_suit(card_bits(boards)), axis=0)
    keys = suits[0] << 39 | suits[1] << 26 | suits[2] << 13 | suits[3]
    _, first, counts = np.unique(keys, return_index=True, return_counts=True)
    return boards[:, first], counts


def win_table(boards: Ints, counts: Ints, on_progress: Callable[[int], object] = bool) -> NDArray[np.uint16]:
    """`TABLE`, from every pair of hands on each of `boards`. `on_progress` is told how many are done."""
    won, played = np.zeros((2, _HANDS.shape[1], _HANDS.shape[1]))
    done = 0
    for count in np.unique(counts):
        alike = boards[:, counts == count]
        for at in range(0, alike.shape[1], _BATCH):
            batch = alike[:, at : at + _BATCH]
            fits = card_bits(_HANDS)[:, None] & card_bits(batch) == 0
            won += count * _wins(batch, fits)
            played += count * (fits.astype(np.float32) @ fits.T.astype(np.float32))
            on_progress(done := done + batch.shape[1])
    can_meet = _can_meet()
    chances = _by_start(won * can_meet) / np.maximum(1, _by_start(played * can_meet))
    table: NDArray[np.uint16] = np.round(chances * _WHOLE).astype("<u2")
    return table


def _wins(boards: Ints, fits: NDArray[np.bool_]) -> Ints:
    """On how many of `boards` each hand beats each other, where both fit."""
    ranked = values(_HANDS[:, None, :], boards[:, :, None], 0, None) * fits.T
    # A board gives fewer than 255 different values, and bytes are the quickest to compare.
    own = np.zeros((len(fits), _BATCH), np.uint8)
    own[:, : len(ranked)] = np.array([np.unique(row, return_inverse=True)[1] for row in ranked]).T
    others = np.where(own == 0, np.uint8(255), own)
    beaten = np.array([np.packbits(row > others).view(np.uint64) for row in own])
    wins: Ints = np.einsum(
        "abw->ab", np.bitwise_count(beaten).reshape(len(own), len(own), -1), dtype=np.int64
    )
    return wins


def _can_meet() -> NDArray[np.bool_]:
    bits = card_bits(_HANDS)
    is_apart: NDArray[np.bool_] = bits[:, None] & bits == 0
    return is_apart


def _by_start(pairs: Floats | NDArray[np.bool_]) -> Floats:
    """Sums over pairs of hands, for each pair of starts."""
    starts = start_of(_HANDS)
    cells = (starts[:, None] * STARTS + starts).ravel()
    return np.bincount(cells, pairs.ravel()).reshape(STARTS, STARTS).astype(np.float64)
