"""What each rival may hold: a sample of hidden cards, weighted by how well each would explain their actions."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.cards import Cards
from engine.games import DOWN, Game
from engine.view import View
from tests.bench.release_1.batch_ranking import Floats, Ints, card_bits, numbered
from tests.bench.release_1.reading import Reading
from tests.bench.release_1.sampling import affordable, all_but, joined, spread
from tests.bench.release_1.starts import places
from tests.bench.release_1.story import faces_by
from tests.bench.release_1.strength import chances

_HANDS, _BOARDS = 240, 16
_CANDIDATES = 3
"""Hands drawn for each one kept."""
_STUD_HANDS, _STUD_FUTURES = 80, 10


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
        self.unseen, self._flop = all_but(known), _board_at(seen, 1)
        self._stud_orders: dict[int, dict[int, Ints]] = {}
        if seen.game.is_stud:
            hidden = seen.players[reading.rivals[0]].cards.count(None)
            self._hands = spread(self.unseen, hidden, _STUD_HANDS, generator)
            self._weights = np.ones(_STUD_HANDS)
        else:
            self._hands, weights = _sample(seen.game, seen.cards, self._flop)
            is_possible = card_bits(self._hands) & card_bits(known) == 0
            self._weights = weights * is_possible if is_possible.any() else weights

    def of(self, rival: int, *, is_ordered: bool) -> Range:
        """Without `is_ordered` the order means nothing, which saves ranking the hands."""
        weights = self._weights.copy()
        for street, tell in self._reading.tells(rival):
            order = self._order(rival, street)
            ordered = weights[order] / weights.sum()
            weights[order] = ordered * np.interp(ordered.cumsum() - ordered / 2, *tell)
        if not is_ordered:
            return Range(self._hands, weights)
        order = self._order(rival, self._seen.street)
        return Range(self._hands[:, order], weights[order])

    def _order(self, rival: int, street: int) -> Ints:
        """The sample from best to worst, as it stood on `street`."""
        seen = self._seen
        if not seen.game.is_stud:
            return _best_first(seen.game, seen.cards, self._flop, _board_at(seen, street))
        if street not in self._stud_orders:
            self._stud_orders[street] = dict(
                zip(self._reading.rivals, self._behind_boards(street), strict=True)
            )
        return self._stud_orders[street][rival]

    def _behind_boards(self, street: int) -> Ints:
        """In stud, an order for each rival: the same down cards are worth more or less with other cards showing."""
        seen, rivals, faces = self._seen, self._reading.rivals, faces_by(self._seen.game, street)
        to_come = len(seen.game.faces) - len(faces)
        known = numbered([card for player in seen.players for card in player.cards[: len(faces)]])
        futures = spread(all_but(known), to_come, _STUD_FUTURES if to_come else 1, self._generator)
        boards = np.hstack([joined(numbered(seen.players[at].cards[: len(faces)]), futures) for at in rivals])
        hands, wild = self._hands[: faces.count(DOWN)], self._reading.story.wilds[street]
        return np.argsort(-chances(hands, boards, wild, None, rivals=2, groups=len(rivals)), kind="stable")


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
    strengths = chances(hands, joined(numbered(board), futures), game.wild, game.exactly, rivals=2)[0]
    return np.argsort(-strengths, kind="stable")
