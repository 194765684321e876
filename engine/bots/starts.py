"""Ranking starting hands, in any community or draw game."""

from functools import cache, lru_cache
from itertools import combinations, product

import numpy as np

from engine.bots.batch_ranking import Floats, Ints, by_suit, card_bits, rank_bits
from engine.bots.draw_ranges import draw_places
from engine.bots.holdem_starts import BEST_FIRST
from engine.bots.sampling import deal_evenly, sample_size
from engine.bots.strength import chances
from engine.cards import ACE, DECK
from engine.game_parts import HIGH
from engine.games import HOLDEM, Game

_DECK = np.arange(len(DECK))
_LETTERS = "23456789TJQKA"
_RIVALS = 3
_ACE = 1 << 12
_BITS = np.arange(13)[:, None]
_LOW_RANKS = rank_bits([ACE, *range(2, 9)])
_LOW_PAIRS = np.array([rank_bits(pair) for pair in combinations([ACE, 2, 3, 4, 5], 2)])[:, None]
"""A low takes two cards at least, so these are worth more together than apart."""


def places(game: Game, hands: Ints) -> Floats:
    """For each hand, the share of starting hands that are better."""
    if game.has_draw:
        return draw_places(game, hands)
    if has_holdem_starts(game):
        known: Floats = _holdem_places().take(hands[0] * len(DECK) + hands[1])
        return known
    weights, scores = _fitted(game)
    return (len(scores) + 0.5 - scores.searchsorted(_scores(game, hands, weights))) / (len(scores) + 1)


def has_holdem_starts(game: Game) -> bool:
    """Whether the game deals and ranks as Hold'em does, at any limit."""
    return game.streets == HOLDEM.streets and not game.wild and game.exactly is None and game.rankings == HIGH


def holdem_order(boards: int) -> list[str]:
    """Hold'em's 169 starts, best first, by playing all 1,326 hands over `boards` boards.

    A start scores for beating a crowd of random hands, and for beating one and three from a field that is mostly
    the best fifth. So aces, pairs and suited runs come before hands that are often second best.
    """
    hands, generator = np.array(list(combinations(range(len(DECK)), 2))).T, np.random.default_rng(0)
    names, which = np.unique([_holdem_name(*hand) for hand in hands.T.tolist()], return_inverse=True)

    def score(field: Ints, rivals: int) -> Floats:
        total = np.zeros(len(which))
        for _ in range(boards // 10):
            dealt = deal_evenly(_DECK, HOLDEM.board_size, 10, generator)
            total += chances(HOLDEM, field, dealt, HOLDEM.wild, rivals=rivals)[0, : len(which)]
        return np.bincount(which, total) / np.bincount(which)

    best_fifth = hands[:, np.argsort(-score(hands, 1)[which], kind="stable")[: len(which) // 5]]
    strong = np.hstack([hands, *[best_fifth] * 15])
    scores = 2 * score(hands, 8) + score(strong, 1) + 2 * score(strong, 3)
    return [str(name) for name in names[np.argsort(-scores, kind="stable")]]


def _holdem_name(first: int, second: int) -> str:
    """Such as `AA`, `T9s` or `72o`."""
    low, high = sorted((first // 4, second // 4))
    return _LETTERS[high] + _LETTERS[low] + ("" if low == high else "so"[first % 4 != second % 4])


@cache
def _holdem_places() -> Floats:
    by_name, better = {}, 0
    for name in BEST_FIRST.split():
        ways = {"s": 4, "o": 12}.get(name[-1], 6)
        by_name[name], better = (better + ways / 2) / 1326, better + ways
    table = [by_name[_holdem_name(*hand)] for hand in product(range(len(DECK)), repeat=2)]
    return np.array(table)


@lru_cache(maxsize=64)
def _fitted(game: Game) -> tuple[Floats, Floats]:
    """The weight of each trait of a starting hand, by least squares, and a sample's scores in order."""
    generator = np.random.default_rng(0)
    hands = deal_evenly(_DECK, len(game.faces), max(300, sample_size(game, 800)), generator)
    boards = deal_evenly(_DECK, game.board_size, max(28, sample_size(game, 200)), generator)
    traits = _traits(game, hands)
    targets = chances(game, hands, boards, game.wild, rivals=_RIVALS)[0]
    # The added diagonal keeps a trait that the sample hardly shows near nothing.
    square = np.einsum("ih,jh->ij", traits, traits) + 0.3 * np.eye(len(traits))
    weights = np.linalg.solve(square, np.einsum("ih,h->i", traits, targets)).astype(np.float64)
    return weights, np.sort(_scores(game, deal_evenly(_DECK, len(game.faces), 2000, generator), weights))


def _scores(game: Game, hands: Ints, weights: Floats) -> Floats:
    scores: Floats = np.einsum("ih,i->h", _traits(game, hands), weights)
    return scores


def _traits(game: Game, hands: Ints) -> Floats:
    """The features of each starting hand: its ranks, pairs, gaps, suits, wild cards and low cards."""
    held = np.stack(by_suit(card_bits(hands)))
    wilds = np.bitwise_count(held & rank_bits(game.wild)).sum(axis=0)
    c, d, h, s = suits = held & ~rank_bits(game.wild)
    once, twice = c | d | h | s, c & d | h & s | (c | d) & (h | s)
    lengths, needed = np.bitwise_count(suits), game.exactly or 2
    is_suited = lengths >= needed
    rows = [
        np.ones_like(once),
        once >> _BITS & 1,
        twice >> _BITS & 1,
        c & d & (h | s) | h & s & (c | d) > 0,
        np.bitwise_count(once & once >> _BITS[1:5]),
        is_suited.sum(axis=0),
        (is_suited & (suits >= _ACE)).sum(axis=0),
        (lengths > needed).sum(axis=0),
        wilds > _BITS[:4],
    ]
    if game.rankings != HIGH:
        rows += [once & _LOW_PAIRS == _LOW_PAIRS, np.bitwise_count(once & _LOW_RANKS) + wilds > _BITS[1:4]]
    return np.vstack(rows, dtype=np.float64)
