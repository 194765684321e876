"""The rivals' ranges in a draw game: a sample of dealt hands, each with what it becomes after any draw."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.bots.batch_ranking import CARD_BITS, Floats, Ints, card_bits, card_numbers
from engine.bots.discards import pat_worths, usual_draws, usual_worth
from engine.bots.sampling import deal_evenly
from engine.cards import DECK
from engine.game_parts import DRAW_HAND_SIZE, max_discards
from engine.games import Game
from engine.view import View

_HANDS = 6000
_DISGUISE = 0.05
"""How likely a draw is that is not the best one, but is nearly as good."""


class DrawSample(NamedTuple):
    """Dealt hands, the best first. But for `starts`, each array has a row for each number of discards."""

    starts: Floats
    """What each hand is worth with its best draw."""
    worths: Floats
    finals: Ints
    taken: Ints
    """The `card_bits` of the cards dealt and drawn."""
    best_first: Ints
    """The order of the final hands."""


class DrawRange(NamedTuple):
    """The hands that a rival may have been dealt, the best first, as they would end."""

    finals: Ints
    is_possible: Floats
    fits_draw: Floats
    """How likely each is to have discarded as the rival did."""
    best_first: Ints
    """The order of `finals`."""


def draw_places(game: Game, hands: Ints) -> Floats:
    """For each hand, the share of dealt hands that are better."""
    starts = draw_sample(game).starts
    better: Ints = (-starts).searchsorted(-usual_draws(game, hands).worths.max(axis=0))
    return (better + 0.5) / (len(starts) + 1)


def draw_range(seen: View, count: int | None, snowing: float) -> DrawRange:
    """The range of a rival who discarded `count` cards, or with None has yet to.

    `snowing` is the chance that they stand pat on a hand that should draw.
    """
    sample, every = draw_sample(seen.game), np.arange(_HANDS)
    known = card_bits(card_numbers(seen.cards + seen.discards))
    usual, finals = _usual_ends(seen.game, max_discards(len(seen.players)))
    if count is None:
        return DrawRange(finals, 1.0 * (sample.taken[usual, every] & known == 0), np.ones(_HANDS), every)
    nearness = sample.worths[count] / np.maximum(sample.starts, 1e-9)
    fits = np.where(usual == count, 1, _DISGUISE * nearness**10 + (1e-4 if count else snowing))
    is_possible = 1.0 * (sample.taken[count] & known == 0)
    return DrawRange(sample.finals[count], is_possible, fits, sample.best_first[count])


@lru_cache(maxsize=16)
def draw_sample(game: Game) -> DrawSample:
    dealt = deal_evenly(np.arange(len(DECK)), 2 * DRAW_HAND_SIZE, _HANDS, np.random.default_rng(1))
    worths, kept = usual_draws(game, dealt[:DRAW_HAND_SIZE])
    order = np.argsort(-worths.max(axis=0), kind="stable")
    (hands, new), worths, kept = np.split(dealt[:, order], 2), worths[:, order], kept[:, order]
    finals = np.where(kept[:, None] >> np.arange(DRAW_HAND_SIZE)[:, None] & 1, hands, new)
    taken = card_bits(hands) | np.bitwise_or.reduce(CARD_BITS[finals], axis=1)
    ends = np.array([pat_worths(game, each, usual_worth(game)) for each in finals])
    return DrawSample(worths.max(axis=0), worths, finals, taken, np.argsort(-ends, kind="stable"))


@lru_cache(maxsize=32)
def _usual_ends(game: Game, most: int) -> tuple[Ints, Ints]:
    """How many cards each of the sample's hands would best discard, and what it would then end as."""
    sample = draw_sample(game)
    counts = sample.worths[: most + 1].argmax(axis=0)
    return counts, sample.finals[counts, :, np.arange(_HANDS)].T.copy()
