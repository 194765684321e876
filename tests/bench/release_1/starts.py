"""Where a starting hand stands among all of them, in any community game."""

from functools import cache, lru_cache
from itertools import product

import numpy as np

from engine.cards import DECK
from engine.games import HOLDEM, Game
from tests.bench.release_1.batch_ranking import Floats, Ints, by_suit, card_bits, rank_bits
from tests.bench.release_1.holdem_starts import BEST_FIRST
from tests.bench.release_1.sampling import affordable, spread
from tests.bench.release_1.strength import chances

_DECK = np.arange(len(DECK))
_LETTERS = "23456789TJQKA"
_RIVALS = 3
_ACE = 1 << 12
_BITS = np.arange(13)[:, None]


def places(game: Game, hands: Ints) -> Floats:
    """For each hand, the share of starting hands that are better."""
    if game.streets == HOLDEM.streets and not game.wild and game.exactly is None:
        known: Floats = _holdem_places().take(hands[0] * len(DECK) + hands[1])
        return known
    weights, scores = _fitted(game)
    return (len(scores) + 0.5 - scores.searchsorted(_scores(game, hands, weights))) / (len(scores) + 1)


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
    """What each trait of a start is worth in this game, by least squares; and a sample's scores, in order."""
    generator = np.random.default_rng(0)
    hands = spread(_DECK, len(game.faces), max(300, affordable(game, 800)), generator)
    boards = spread(_DECK, game.board_size, max(28, affordable(game, 200)), generator)
    traits = _traits(game, hands)
    targets = chances(hands, boards, game.wild, game.exactly, rivals=_RIVALS)[0]
    # The added diagonal keeps a trait that the sample hardly shows near nothing.
    square = np.einsum("ih,jh->ij", traits, traits) + 0.3 * np.eye(len(traits))
    weights = np.linalg.solve(square, np.einsum("ih,h->i", traits, targets)).astype(np.float64)
    return weights, np.sort(_scores(game, spread(_DECK, len(game.faces), 2000, generator), weights))


def _scores(game: Game, hands: Ints, weights: Floats) -> Floats:
    scores: Floats = np.einsum("ih,i->h", _traits(game, hands), weights)
    return scores


def _traits(game: Game, hands: Ints) -> Floats:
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
    return np.vstack(rows, dtype=np.float64)
