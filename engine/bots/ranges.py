"""What each rival may hold: a sample of hidden cards, weighted by how well each would explain their actions."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.bots.batch_ranking import Floats, Ints, card_bits, numbered, rank_bits, values
from engine.bots.reading import Reading
from engine.bots.sampling import affordable, all_but, joined, spread
from engine.bots.starts import places
from engine.bots.strength import chances
from engine.cards import Cards
from engine.games import DOWN, Game
from engine.view import View

_HANDS, _BOARDS = 240, 16
_CANDIDATES = 3
"""Hands drawn for each one kept."""
_STUD_HANDS, _STUD_FUTURES = 80, 12


class Range(NamedTuple):
    hands: Ints
    """The best first, as things stand."""
    weights: Floats


class Ranges:
    def __init__(self, reading: Reading, generator: Generator) -> None:
        self._reading, self._seen, self._generator = reading, reading.seen, generator
        seen = self._seen
        self.board = seen.board + peeked_card(seen)
        shown = [card for player in seen.players for card in player.cards]
        known = numbered([*shown, *self.board, seen.discarded, seen.extra_card])
        self.unseen = all_but(known)
        if seen.game.is_stud:
            hidden = seen.players[reading.rivals[0]].cards.count(None)
            self._hands = spread(self.unseen, hidden, _STUD_HANDS, generator)
            self._weights = np.ones(_STUD_HANDS)
        else:
            self._hands, weights = _sample(seen.game, seen.cards, _board_at(seen, min(seen.street, 1)))
            self._weights = weights * np.where(card_bits(self._hands) & card_bits(known), 1e-12, 1)

    def of(self, rival: int, *, is_ordered: bool) -> Range:
        """Without `is_ordered` the order means nothing, which saves ranking the hands."""
        weights, orders = self._weights.copy(), {}
        for street, tell in self._reading.tells(rival):
            if street not in orders:
                orders[street] = self._order(rival, street)
            ordered = weights[orders[street]]
            running = ordered.cumsum()
            weights[orders[street]] = ordered * np.interp((running - ordered / 2) / running[-1], *tell)
        if not is_ordered:
            return Range(self._hands, weights)
        street = self._seen.street
        order = orders[street] if street in orders else self._order(rival, street)
        return Range(self._hands[:, order], weights[order])

    def _order(self, rival: int, street: int) -> Ints:
        seen = self._seen
        if not seen.game.is_stud:
            flop = _board_at(seen, min(seen.street, 1))
            return _best_first(seen.game, seen.cards, flop, _board_at(seen, street))
        faces = "".join([each.faces for each in seen.game.streets[: street + 1]])
        hands, showing = self._hands[: faces.count(DOWN)], numbered(seen.players[rival].cards[: len(faces)])
        to_come = len(seen.game.faces) - len(faces)
        known = numbered([card for player in seen.players for card in player.cards[: len(faces)]])
        futures = spread(all_but(known), to_come, _STUD_FUTURES if to_come else 1, self._generator)
        wild = rank_bits(self._reading.story.wilds[street])
        ranked = values(hands[:, None, :], joined(showing, futures)[:, :, None], wild, None)
        fits = card_bits(hands) & card_bits(futures)[:, None] == 0
        return np.argsort(-(ranked * fits).sum(axis=0) / np.maximum(fits.sum(axis=0), 1), kind="stable")


def peeked_card(seen: View) -> Cards:
    peeked = seen.peeked
    return (peeked.card,) if peeked and peeked.street == seen.street and not peeked.is_stale else ()


def _board_at(seen: View, street: int) -> Cards:
    return seen.board[: sum([each.board for each in seen.game.streets[: street + 1]])]


def _seeded_by(cards: Cards) -> Generator:
    """For work that is cached: a decision must not depend on whether it had been done before."""
    return np.random.default_rng(int(card_bits(numbered(cards))))


@lru_cache(maxsize=256)
def _sample(game: Game, own: Cards, flop: Cards) -> tuple[Ints, Floats]:
    """Best start first. Good starts are drawn more often and weigh less, so that a narrow range has enough."""
    count, generator = max(64, affordable(game, _HANDS)), _seeded_by(own + flop)
    drawn = spread(all_but(numbered(own + flop)), len(game.faces), count * _CANDIDATES, generator)
    standing = places(game, drawn)
    order = np.argsort(standing, kind="stable")
    favour = (standing[order] + 0.03) ** -0.5
    running = favour.cumsum()
    kept = running.searchsorted((np.arange(count) + 0.5) * (running[-1] / count))
    return drawn[:, order[kept]], 1 / favour[kept]


@lru_cache(maxsize=512)
def _best_first(game: Game, own: Cards, flop: Cards, board: Cards) -> Ints:
    hands, _ = _sample(game, own, flop)
    if not board:
        return np.arange(hands.shape[1])
    to_come = game.board_size - len(board)
    count = min(_BOARDS, max(8, affordable(game, 2 * _BOARDS))) if to_come else 1
    futures = spread(all_but(numbered(own + board)), to_come, count, _seeded_by(own + board))
    return np.argsort(-chances(game, hands, joined(numbered(board), futures), rivals=2), kind="stable")
