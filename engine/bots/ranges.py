"""The rivals' ranges: samples of hidden cards, weighted by how well each would explain their actions."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.bots.batch_ranking import Floats, Ints, card_bits, card_numbers
from engine.bots.betting_history import faces_dealt_by
from engine.bots.draw_ranges import draw_range
from engine.bots.reading import Likelihood, Reading
from engine.bots.sampling import deal_evenly, deck_without, sample_size, with_known
from engine.bots.starts import places
from engine.bots.strength import chances
from engine.cards import Cards
from engine.games import DOWN, Game
from engine.view import View

_HANDS, _BOARDS = 240, 16
_CANDIDATES = 3
"""Hands drawn for each one kept."""
_STUD_HANDS, _STUD_FUTURES = 80, 10


class Range(NamedTuple):
    hands: Ints
    """The best first, as things stand."""
    weights: Floats

    def at(self, places: Floats) -> Ints:
        """The hands that lie at these places by weight, from 0 to 1."""
        running = self.weights.cumsum()
        hands: Ints = self.hands.take(running.searchsorted(places * running[-1]), axis=1)
        return hands


class Ranges:
    """The ranges of all rivals at one decision."""

    def __init__(self, reading: Reading, generator: Generator) -> None:
        self._reading, self._seen, self._generator = reading, reading.seen, generator
        seen = self._seen
        self.boards = (seen.board + peeked_card(seen), *seen.boards[1:])
        shown = [card for player in seen.players for card in player.cards]
        known = card_numbers([*shown, *chain(*self.boards), seen.discarded, seen.extra_card])
        self.unseen, self._flop = deck_without(known), tuple(chain(*boards_at(seen, 1)))
        self._stud_orders: dict[int, dict[int, Ints]] = {}
        if seen.game.has_up_cards:
            hidden = seen.players[reading.rivals[0]].cards.count(None)
            self._hands = deal_evenly(self.unseen, hidden, _STUD_HANDS, generator)
            self._weights = np.ones(_STUD_HANDS)
        elif seen.game.has_board:
            self._hands, weights = _sample(seen.game, seen.cards, self._flop)
            is_possible = card_bits(self._hands) & card_bits(known) == 0
            self._weights = weights * is_possible if is_possible.any() else weights

    def of(self, rival: int, *, is_ordered: bool) -> Range:
        """The range of `rival`. Without `is_ordered` its hands are in no order, which saves ranking them."""
        if self._seen.game.has_draw:
            return self._drawing(rival)
        weights = self._weights.copy()
        for street, tell in self._reading.tells(rival):
            _reweigh(weights, self._order(rival, street), tell)
        if not is_ordered:
            return Range(self._hands, weights)
        order = self._order(rival, self._seen.street)
        return Range(self._hands[:, order], weights[order])

    def _drawing(self, rival: int) -> Range:
        """The hands that `rival` will show down in a draw game, by their bets and the number that they discarded."""
        reading = self._reading
        finals, weights, fits_draw, best_first = draw_range(
            self._seen, reading.history.discards.get(rival), reading.snowing(rival)
        )
        tells, as_dealt = reading.tells(rival), np.arange(len(weights))
        for tell in [tell for street, tell in tells if not street]:
            _reweigh(weights, as_dealt, tell)
        weights *= fits_draw
        for tell in [tell for street, tell in tells if street]:
            _reweigh(weights, best_first, tell)
        return Range(finals.take(best_first, axis=1), weights[best_first])

    def _order(self, rival: int, street: int) -> Ints:
        """The sample from best to worst, as it stood on `street`."""
        seen = self._seen
        if seen.game.has_board:
            return _best_first(seen.game, seen.cards, self._flop, boards_at(seen, street))
        if street not in self._stud_orders:
            self._stud_orders[street] = dict(
                zip(self._reading.rivals, self._stud_orders_at(street), strict=True)
            )
        return self._stud_orders[street][rival]

    def _stud_orders_at(self, street: int) -> Ints:
        """The sample's order for each stud rival, since down cards gain or lose by the cards showing."""
        seen, rivals, faces = self._seen, self._reading.rivals, faces_dealt_by(self._seen.game, street)
        to_come = len(seen.game.faces) - len(faces)
        known = card_numbers([card for player in seen.players for card in player.cards[: len(faces)]])
        futures = deal_evenly(deck_without(known), to_come, _STUD_FUTURES if to_come else 1, self._generator)
        boards = np.hstack(
            [with_known(card_numbers(seen.players[at].cards[: len(faces)]), futures) for at in rivals]
        )
        hands, wild = self._hands[: faces.count(DOWN)], self._reading.history.wilds[street]
        return np.argsort(
            -chances(seen.game, hands, boards, wild, rivals=2, groups=len(rivals)), kind="stable"
        )


def peeked_card(seen: View) -> Cards:
    """The board's next card, if the viewer has peeked it and the peek still holds."""
    peeked = seen.peeked
    return (peeked.card,) if peeked and peeked.street == seen.street and not peeked.is_stale else ()


def _reweigh(weights: Floats, order: Ints, tell: Likelihood) -> None:
    ordered = weights[order] / weights.sum()
    weights[order] = ordered * np.interp(ordered.cumsum() - ordered / 2, *tell)


def boards_at(seen: View, street: int) -> tuple[Cards, ...]:
    """The boards as they stood on `street`."""
    size = sum([each.board for each in seen.game.streets[: street + 1]])
    return tuple([board[:size] for board in seen.boards])


def _seeded_by(cards: Cards) -> Generator:
    """A generator seeded by `cards`, so that a decision does not depend on what was already cached."""
    return np.random.default_rng(int(card_bits(card_numbers(cards))))


@lru_cache(maxsize=256)
def _sample(game: Game, own: Cards, flop: Cards) -> tuple[Ints, Floats]:
    """Starting hands, best first, and their weights.

    Good ones are drawn more often and weigh less, so that a narrow range has enough.
    """
    count, generator = max(64, sample_size(game, _HANDS)), _seeded_by(own + flop)
    drawn = deal_evenly(
        deck_without(card_numbers(own + flop)), len(game.faces), count * _CANDIDATES, generator
    )
    standing = places(game, drawn)
    order = np.argsort(standing, kind="stable")
    favour = (standing[order] + 0.03) ** -0.5
    running = favour.cumsum()
    kept = running.searchsorted((np.arange(count) + 0.5) * (running[-1] / count))
    return drawn[:, order[kept]], 1 / favour[kept]


@lru_cache(maxsize=512)
def _best_first(game: Game, own: Cards, flop: Cards, boards: tuple[Cards, ...]) -> Ints:
    hands, _ = _sample(game, own, flop)
    if not boards[0]:
        return np.arange(hands.shape[1])
    to_come = game.board_size - len(boards[0])
    count = min(_BOARDS, max(8, sample_size(game, 2 * _BOARDS))) if to_come else 1
    known = (*own, *chain(*boards))
    futures = deal_evenly(deck_without(card_numbers(known)), to_come, count, _seeded_by(known))
    finished = np.hstack([with_known(card_numbers(board), futures) for board in boards])
    strengths = chances(game, hands, finished, game.wild, rivals=2)[0]
    return np.argsort(-strengths, kind="stable")
