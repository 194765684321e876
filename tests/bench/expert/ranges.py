"""A bot's range in heads-up Hold'em, as a weight for each of the 1,326 hands, and how it plays each of them."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np

from engine.actions import Raise
from engine.bots.batch_ranking import card_bits, card_numbers, values
from engine.bots.expert.strategy import strategy
from engine.bots.sampling import deck_without, with_known
from engine.bots.starts import places
from engine.bots.strength import chances
from engine.cards import DECK
from engine.equity.run_outs import sample
from engine.games import HOLDEM

HANDS = np.array(list(combinations(range(len(DECK)), 2))).T
_BITS = card_bits(HANDS)
_RUN_OUTS_EACH, _BOARDS_TO_ORDER = 6, 12
QUERIES = 16
"""Hands of its range that a black box is asked about at a time."""
_FEW = 4
"""A move that fewer of those hands make is looked for among more."""
_ALIKE = 2.5
"""Raises count as the same move if one is less than this many times the other."""
_UNSEEN = 0.01
"""The chance given to a move for a hand whose neighbours were never seen to make it."""


def without(cards):
    """Whether each hand is free of these cards."""
    return _BITS & card_bits(card_numbers(cards)) == 0


def only(cards):
    return card_bits(card_numbers(cards)) == _BITS


def shares_against(cards, board, generator):
    """Each hand's share of the pot against `cards`, if it is free of those and the board.

    Before the river it is sampled, without bias.
    """
    known, to_come = card_numbers(board), HOLDEM.board_size - len(board)
    each = _RUN_OUTS_EACH if to_come else 1
    deck = deck_without(card_numbers([*cards, *board]))
    # Places in a deck that is two cards short, moved up past each hand's own two.
    dealt = sample(np.arange(len(deck) - 2, dtype=np.uint8), to_come, each * len(_BITS), generator)
    dealt = dealt.reshape(to_come, each, len(_BITS))
    for own in deck.searchsorted(HANDS):
        dealt = dealt + (dealt >= own)
    rest = deck[dealt].reshape(to_come, each * len(_BITS))
    boards = with_known(known, rest).reshape(HOLDEM.board_size, each, len(_BITS))
    theirs = values(card_numbers(cards)[:, None, None], boards, 0, None)
    return (1 + np.sign(values(HANDS[:, None], boards, 0, None) - theirs).mean(axis=0)) / 2


def experts_chances(seen, habits, hands=HANDS):
    """For each move, the chance that the expert makes it with each hand; None where it plays as other bots do."""
    if not (solved := strategy(seen, habits, hands=hands)):
        return None
    by_move, totals = {}, np.maximum(solved.chances.sum(axis=1), 1e-12)
    for move, column in zip(solved.moves, solved.chances.T, strict=True):
        by_move[move] = by_move.get(move, 0) + column / totals
    return by_move


class Policy:
    """A side's chance of a move with each hand. That is exact with `solved`, and otherwise rests on a sample."""

    def __init__(self, side, solved=None):
        self._side, self._solved, self._orders = side, solved, {}

    def of(self, move, seen, habits, weights, generator, *, was_made):
        """`seen` is the side's view with any cards, and `weights` is its range."""
        if self._solved and (by_move := self._solved(seen, habits)):
            return by_move.get(move, np.zeros(len(_BITS))) + 1e-9
        order = self._best_first(seen.board)
        running = weights[order].cumsum() / weights.sum()

        def ask(count):
            points = (np.arange(count) + 0.5) / count
            hands = HANDS[:, order[running.searchsorted(points)]].T
            moves = [self._side(_holding(seen, hand), Random(generator.random()), habits) for hand in hands]
            return points, np.array([_is_alike(each, move, seen.bet) for each in moves], float)

        # The chart makes a query before the flop cheap.
        points, made = ask(QUERIES * (1 if seen.street else 3))
        if was_made and made.sum() < _FEW:
            points, made = ask(3 * len(points))
        if was_made:
            made = np.convolve(np.pad(made, 1, "edge"), [0.25, 0.5, 0.25], "valid") + _UNSEEN
        result = np.empty(len(_BITS))
        result[order] = np.interp(running, points, made)
        return result

    def _best_first(self, board):
        """Hands that are neighbours in this order are taken to be played alike."""
        if not board:
            return np.argsort(places(HOLDEM, HANDS), kind="stable")
        if board not in self._orders:
            known, to_come = card_numbers(board), HOLDEM.board_size - len(board)
            count, generator = _BOARDS_TO_ORDER if to_come else 1, np.random.default_rng(known)
            boards = with_known(known, sample(deck_without(known), to_come, count, generator))
            strengths = chances(HOLDEM, HANDS, boards, HOLDEM.wild, rivals=2)[0]
            self._orders = {board: np.argsort(-strengths, kind="stable")}
        return self._orders[board]


def _holding(seen, hand):
    players = list(seen.players)
    players[seen.seat] = replace(players[seen.seat], cards=tuple(DECK[card] for card in hand))
    return replace(seen, players=tuple(players))


def _is_alike(move, other, bet):
    if isinstance(move, Raise) and isinstance(other, Raise):
        return 1 / _ALIKE < (move.to - bet) / (other.to - bet) < _ALIKE
    return move == other
