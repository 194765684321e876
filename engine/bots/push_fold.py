"""The equilibrium of Hold'em's smallest game: one player pushes all in or folds, and the other calls or folds.

It is solved when it is needed, in a few milliseconds, so it fits any stacks, antes and prizes exactly.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.bots.batch_ranking import Floats
from engine.bots.matchups import STARTS, matchups

_ROUNDS = 150
_NEVER = 0.02
"""A choice that is made less often than this is left over from the first rounds."""


class Outcomes(NamedTuple):
    """What each way for the hand to end is worth to one player."""

    folded: float
    stolen: float
    """The push was not called."""
    won: float
    tied: float
    lost: float


class Chart(NamedTuple):
    """For each start, the chance of pushing and that of calling."""

    push: Floats
    call: Floats


class PushOrFold:
    """One such game. Hands are indexed as in `matchups`."""

    def __init__(self, pusher: Outcomes, caller: Outcomes) -> None:
        dealt = matchups().dealt
        self.ways: Floats = dealt.sum(axis=1)
        """The share of all hands that each start is."""
        against = dealt / self.ways[:, None]
        self._steal = pusher.stolen - pusher.folded
        self._when_called = against * (_showdowns(pusher) - pusher.stolen)
        self._when_pushed = against * (_showdowns(caller) - caller.stolen)

    def push_gains(self, call: Floats) -> Floats:
        """What each start gains by pushing and not folding, against those chances of a call."""
        gains: Floats = self._steal + self._when_called @ call
        return gains

    def call_gains(self, push: Floats) -> Floats:
        """What each start gains in a hand by calling and not folding, against those chances of a push."""
        gains: Floats = self._when_pushed @ push
        return gains


@lru_cache(maxsize=256)
def equilibrium(pusher: Outcomes, caller: Outcomes) -> Chart:
    """By counterfactual regret minimisation (CFR+), with the later rounds weighing most."""
    game = PushOrFold(pusher, caller)
    pushing, calling = _Learner(), _Learner()
    for count in range(1, _ROUNDS + 1):
        pushing.learn(game.push_gains(calling.chances), count**3)
        calling.learn(game.call_gains(pushing.chances), count**3)
    return Chart(pushing.average(), calling.average())


def _showdowns(outcomes: Outcomes) -> Floats:
    _, wins, ties = matchups()
    return outcomes.won * wins + outcomes.tied * ties + outcomes.lost * wins.T


class _Learner:
    """Regret matching between going all in and folding, for every start at once."""

    def __init__(self) -> None:
        self.chances = np.full(STARTS, 0.5)
        self._to_go, self._to_fold, self._sum = np.zeros((3, STARTS))
        self._weight = 0

    def learn(self, gains: Floats, weight: int) -> None:
        expected = self.chances * gains
        self._to_go = np.maximum(self._to_go + gains - expected, 0)
        self._to_fold = np.maximum(self._to_fold - expected, 0)
        self.chances = self._to_go / (self._to_go + self._to_fold + 1e-300)
        self._sum += weight * self.chances
        self._weight += weight

    def average(self) -> Floats:
        chances = self._sum / self._weight
        return np.where(np.abs(chances - 0.5) > 0.5 - _NEVER, chances.round(), chances)
