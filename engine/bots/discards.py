"""What each way of drawing to five cards is worth, counted over all the cards that could come."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import (
    KICKER_BITS,
    WILD,
    Floats,
    Ints,
    card_numbers,
    choices,
    five_cards,
    parts,
    rank_bits,
    rank_counts,
    values,
)
from engine.bots.sampling import deal_evenly
from engine.cards import DECK, Cards
from engine.game_parts import DRAW_HAND_SIZE
from engine.games import Game
from engine.ranking import Ranking

Worth = Callable[[Ranking, Ints], Floats]
"""The share of the pot that each value would win under one of the game's rankings."""

_WHOLE_DECK = np.arange(len(DECK))
_UNDRAWN_RIVALS = 9
"""A rival who has paid to draw ends about as well as the best of so many hands as dealt."""
_UNDRAWN_HANDS = 30_000
_WAYS = np.array([[comb(cards, drawn) for drawn in range(DRAW_HAND_SIZE)] for cards in range(len(DECK) + 1)])


class Draws(NamedTuple):
    """For each number of discards and each hand, the best cards to keep."""

    worths: Floats
    kept: Ints
    """A bit for each place in the hand."""


def usual_draws(game: Game, hands: Ints) -> Draws:
    """The best draws against a rival of whom nothing is known."""
    return _best_draws(game, hands, usual_worth(game), _usual_keeps(game))


def usual_discards(game: Game, cards: Cards, most: int) -> Cards:
    return _discards(cards, usual_draws(game, card_numbers(cards)[:, None]), most)


def best_discards(game: Game, cards: Cards, most: int, worth: Worth) -> Cards:
    """The discards that win most by `worth`, given that none of `cards` can come again."""
    held = card_numbers(cards)
    left = _rank_supply(game, _WHOLE_DECK) - _rank_supply(game, held)
    worths = _five_card_worths(game, worth)
    keeps = {size: _keep_worths(size, left, worths) for size in range(1, DRAW_HAND_SIZE)}
    return _discards(cards, _best_draws(game, held[:, None], worth, keeps), most)


def worth_against(game: Game, rivals: list[Ints], *, each: float) -> Worth:
    """The worth of a value against `each` hands from every one of the `rivals`' samples of final hands."""
    fields = {
        ranking: [np.sort(_without_kickers(_values(game, hands, ranking), ranking)) for hands in rivals]
        for ranking in game.rankings
    }

    def beaten(ranking: Ranking, mine: Ints, *, ties: float = 0.5) -> Floats:
        mine = _without_kickers(mine, ranking)
        shares = [
            ((1 - ties) * theirs.searchsorted(mine) + ties * theirs.searchsorted(mine, "right")) / len(theirs)
            for theirs in fields[ranking]
        ]
        chance: Floats = np.prod(shares, axis=0) ** each
        return chance

    if not game.is_hi_lo:
        return beaten
    no_low = beaten(Ranking.EIGHT_OR_BETTER, np.array([NO_LOW]), ties=1)[0]

    def halved(ranking: Ranking, mine: Ints) -> Floats:
        part = (1 + no_low) / 2 if ranking is Ranking.HIGH else (mine != NO_LOW) / 2
        share: Floats = part * beaten(ranking, mine)
        return share

    return halved


@lru_cache(maxsize=16)
def usual_worth(game: Game) -> Worth:
    hands = deal_evenly(_WHOLE_DECK, DRAW_HAND_SIZE, _UNDRAWN_HANDS, np.random.default_rng(0))
    return worth_against(game, [hands], each=_UNDRAWN_RIVALS)


def pat_worths(game: Game, hands: Ints, worth: Worth) -> Floats:
    """What each hand is worth as it stands."""
    total: Floats = np.sum([worth(each, _values(game, hands, each)) for each in game.rankings], axis=0)
    return total


def _values(game: Game, hands: Ints, ranking: Ranking) -> Ints:
    return values(hands, hands[:0], rank_bits(game.wild), None, ranking)


def _without_kickers(ranked: Ints, ranking: Ranking) -> Ints:
    """A rival seldom holds the same pair, so a kicker is not worth keeping as it would seem to be."""
    return ranked >> KICKER_BITS if ranking is Ranking.HIGH else ranked


def _discards(cards: Cards, draws: Draws, most: int) -> Cards:
    kept = draws.kept[draws.worths[: most + 1, 0].argmax(), 0]
    return tuple([card for place, card in enumerate(cards) if not kept >> place & 1])


def _best_draws(game: Game, hands: Ints, worth: Worth, keeps: dict[int, Floats]) -> Draws:
    worths = np.empty((DRAW_HAND_SIZE + 1, hands.shape[1]))
    kept = np.zeros(worths.shape, np.int64)
    worths[0], kept[0] = pat_worths(game, hands, worth), (1 << DRAW_HAND_SIZE) - 1
    for size, table in keeps.items():
        ranks, suits = parts(hands, size, rank_bits(game.wild))
        options, count = table[np.sign(suits), ranks], DRAW_HAND_SIZE - size
        places = (1 << np.array(choices(DRAW_HAND_SIZE, size))).sum(axis=0)
        worths[count], kept[count] = options.max(axis=0), places[options.argmax(axis=0)]
    # Five new cards are one card at random, and four drawn to it.
    worths[-1] = np.average(keeps[1][1], weights=_rank_supply(game, _WHOLE_DECK)[:, 0])
    return Draws(worths, kept)


@lru_cache(maxsize=16)
def _usual_keeps(game: Game) -> dict[int, Floats]:
    supply, worths = _rank_supply(game, _WHOLE_DECK), _five_card_worths(game, usual_worth(game))
    return {
        size: _keep_worths(size, np.maximum(supply - rank_counts(size), 0), worths)
        for size in range(1, DRAW_HAND_SIZE)
    }


def _five_card_worths(game: Game, worth: Worth) -> dict[Ranking, Floats]:
    """The worth of each value in `five_cards`, whose values are the same however the five are split."""
    return {ranking: worth(ranking, five_cards(1, ranking)[0]) for ranking in game.rankings}


def _keep_worths(size: int, left: Ints, worths: dict[Ranking, Floats]) -> Floats:
    """The mean worth of drawing to each `size` ranks, unsuited and then suited, with `left` cards of each rank."""
    drawn = rank_counts(DRAW_HAND_SIZE - size)
    ways = _WAYS[left[:, :, None], drawn[:, None]].prod(axis=0)
    chances = ways / np.maximum(ways.sum(axis=1, keepdims=True), 1)
    first, *others = [each.take(five_cards(size, ranking)[1]) for ranking, each in worths.items()]
    plain, suited = np.split(sum(others, first), 2)
    unsuited = np.einsum("kd,kd->k", chances, plain)
    return np.stack([unsuited, unsuited + np.einsum("kd,kd,kd->k", chances, _flushing(size), suited - plain)])


@cache
def _flushing(size: int) -> Floats:
    """The chance that each set of drawn ranks comes in the one suit of each `size` ranks kept."""
    kept, drawn = rank_counts(size)[:WILD], rank_counts(DRAW_HAND_SIZE - size)[:WILD]
    chance: Floats = (kept[:, :, None] + drawn[:, None] < 2).all(axis=0) * 0.25 ** drawn.sum(axis=0)
    return chance


def _rank_supply(game: Game, cards: Ints) -> Ints:
    """How many of `cards` have each rank, as one column, with the wild ones as the rank `WILD`."""
    ranks, _ = parts(cards, 1, rank_bits(game.wild))
    return np.bincount(ranks, minlength=WILD + 1)[:, None]
