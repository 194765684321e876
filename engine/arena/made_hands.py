"""The `made-hands` side, which plays only hands that are strong by its game's own ranking."""

from collections.abc import Sequence
from math import ceil
from random import Random

from engine import lows
from engine.actions import Call, Check, Discard, Move, Raise
from engine.bots.discards import usual_discards
from engine.bots.habits import Habits
from engine.cards import Card, Cards
from engine.decisions import BetDecision, BringInDecision, DrawDecision
from engine.made_hand import best_hand
from engine.ranking import Category, Ranking, category_of, holding_strength, ranks_of, strength
from engine.view import View

_TEN = 10
_HIGHEST_LOW = {Ranking.EIGHT_OR_BETTER: 8, Ranking.ACE_TO_FIVE: 9, Ranking.DEUCE_TO_SEVEN: 10}
_HIGHEST_DRAW = {Ranking.EIGHT_OR_BETTER: 8, Ranking.ACE_TO_FIVE: 8, Ranking.DEUCE_TO_SEVEN: 9}
_HIGHEST_BESIDE_A_BOARD = 4
"""Everybody shares a board's low cards, so only the lowest private ones make a good draw."""


def made_hands(seen: View, generator: Random, habits: Sequence[Habits]) -> Move:
    """Bets the pot with a strong hand, calls if it is raised, and otherwise checks or folds."""
    decision = seen.decision
    assert decision
    if isinstance(decision, DrawDecision):
        return Discard(decision.seat, usual_discards(seen.game, decision.options, decision.most))
    if not isinstance(decision, (BetDecision, BringInDecision)) or not _is_strong(seen):
        return decision.default_move
    seat, options, stakes = decision.seat, decision.options, seen.opening.stakes
    if options.raise_to and seen.players[seat].bet <= max(stakes.big_blind, stakes.bring_in):
        least, most = options.raise_to
        return Raise(seat, max(least, min(most, seen.bet + seen.pot + options.call)))
    if isinstance(decision, BringInDecision):
        return decision.default_move
    return Call(seat) if options.call else Check(seat)


def _is_strong(seen: View) -> bool:
    return any(
        _has_high(seen) if each is Ranking.HIGH else _has_low(seen, each) or _draws_to_low(seen, each)
        for each in seen.game.rankings
    )


def _has_high(seen: View) -> bool:
    """Whether the hand is a pair of tens or better, and better than the board alone makes."""
    exactly = seen.game.exactly if seen.board else None
    value = holding_strength(seen.cards, seen.board, seen.wild, exactly)
    category = category_of(value)
    if seen.board and category <= category_of(strength(seen.board, seen.wild)):
        return False
    return category > Category.PAIR or (category is Category.PAIR and ranks_of(value)[0] >= _TEN)


def _has_low(seen: View, ranking: Ranking) -> bool:
    """Whether five cards, not all the board's, make a low that is good enough to bet."""
    low = best_hand(ranking, seen.cards, seen.board, seen.wild, seen.game.exactly)
    if not low or len(low.cards) < 5 or low.category is not Category.HIGH_CARD:
        return False
    is_own = not set(low.cards).isdisjoint(seen.cards)
    return is_own and ranks_of(lows.height(low.strength))[0] <= _HIGHEST_LOW[ranking]


def _draws_to_low(seen: View, ranking: Ranking) -> bool:
    """Whether the hand lacks only one low card for every two that are to come, or one in a draw."""
    game, highest = seen.game, _HIGHEST_DRAW[ranking]
    to_come = len(game.faces) + game.board_size - len(seen.cards) - len(seen.board)
    to_come += game.has_draw and not seen.street
    is_ace_high = ranking is Ranking.DEUCE_TO_SEVEN

    def low_ranks(cards: Cards, up_to: int) -> set[int | Card]:
        """Each wild card counts as a rank of its own."""
        ranks = {
            card.rank if is_ace_high else lows.low_rank(card) for card in cards if card.rank not in seen.wild
        }
        return {
            *[rank for rank in ranks if rank <= up_to],
            *[card for card in cards if card.rank in seen.wild],
        }

    own = low_ranks(seen.cards, _HIGHEST_BESIDE_A_BOARD + is_ace_high if game.has_board else highest)
    shared = low_ranks(seen.board, highest)
    held = len(own | shared)
    if game.exactly:
        held = min(held, game.exactly + min(len(shared), 5 - game.exactly)) * (len(own) >= game.exactly)
    return bool(own and to_come) and 5 - held <= ceil(to_come / 2)
