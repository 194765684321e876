"""Dealing many imagined hands at once, within a fixed amount of work."""

from functools import cache
from math import comb

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.games import Game
from tests.bench.release_1.batch_ranking import CARD_BITS, Ints

MOST_DEALS = 2048
_ORDERS = 2 * MOST_DEALS
_OMAHA_CHOICES = 60


def affordable(game: Game, hands: int) -> int:
    """How many hands of `game` to rank where Hold'em would get `hands`.

    Under `exactly` one ranking tries many choices of five cards. Such a game gets fewer hands, and more time.
    """
    if game.exactly is None:
        return hands
    choices = comb(len(game.faces), game.exactly) * comb(game.board_size, 5 - game.exactly)
    return int(hands * min(1, 0.5 * (_OMAHA_CHOICES / choices) ** 0.6))


def all_but(cards: Ints) -> Ints:
    is_left = np.ones(len(CARD_BITS), bool)
    is_left[cards] = False
    return is_left.nonzero()[0]


def spread(deck: Ints, size: int, count: int, generator: Generator) -> Ints:
    """`count` sets of `size` cards, cut from whole shuffled decks so that all cards come about equally often."""
    if not size:
        return np.zeros((0, count), np.int64)
    per_deck = len(deck) // size
    orders = _some_orders(len(deck), -(-count // per_deck), generator)[:, : per_deck * size]
    return generator.permutation(deck).take(orders.reshape(-1, size)[:count].T)


def around(deck: Ints, size: int, held: Ints, generator: Generator) -> Ints:
    """For each deal of `held`, `size` other cards from `deck`. A card that a deal holds twice is replaced in `held`."""
    bits = CARD_BITS.take(held)
    so_far = np.bitwise_or.accumulate(np.vstack([np.zeros(held.shape[1], np.int64), bits]))
    is_repeat = bits & so_far[:-1] != 0
    has_repeats = is_repeat.any()
    if not size and not has_repeats:
        return held[:0]
    orders = _some_orders(len(deck), held.shape[1], generator)[:, : size + len(held)]
    cards = generator.permutation(deck).take(orders)
    is_free = CARD_BITS.take(cards) & so_far[-1][:, None] == 0
    counted = is_free.cumsum(axis=1, dtype=np.int8) * is_free
    if has_repeats:
        held.T[is_repeat.T] = cards[(counted > size) & (counted <= size + is_repeat.sum(axis=0)[:, None])]
    dealt: Ints = cards[is_free & (counted <= size)]
    return dealt.reshape(held.shape[1], size).T


def joined(known: Ints, imagined: Ints) -> Ints:
    """The same known cards, before each set of imagined ones."""
    cards = np.empty((len(known) + len(imagined), imagined.shape[1]), np.int64)
    cards[: len(known)], cards[len(known) :] = known[:, None], imagined
    return cards


def _some_orders(cards: int, count: int, generator: Generator) -> NDArray[np.uint8]:
    start = int(generator.random() * (_ORDERS - count))
    return _orders(cards)[start : start + count]


@cache
def _orders(cards: int) -> NDArray[np.uint8]:
    """Shuffling afresh would be most of a decision's time. Callers shuffle once, and reorder that by these."""
    in_order = np.tile(np.arange(cards, dtype=np.uint8), (_ORDERS, 1))
    return np.random.default_rng(cards).permuted(in_order, axis=1)
