"""What a move cost, once the coach's own error has been allowed for.

The best of several estimates flatters itself. Left in, that error would be charged at every decision, and whoever
played most hands would seem to lose most.
"""

from math import sqrt
from typing import NamedTuple

import numpy as np

from engine.actions import Fold, Move, Raise
from engine.bots.frequencies import interpolate
from engine.coach import later
from engine.coach.marks import is_a_matter_of_style
from engine.coach.options import Options
from engine.coach.prospects import Prospect
from engine.coach.rivals import BELIEF, ordinariness
from engine.view import View

_DOUBTFUL = 0.15
"""How much of a loss counts where the kinds of rival disagree about it."""
_STYLE = 0.5
"""How much of a loss counts where the move keeps rivals guessing, which pays in other hands."""
_FIRST_ROUND_ERROR, _ERROR, _FIXED_LIMIT_ERROR = 0.4, 0.55, 0.25
"""The gap that may be the coach's own error, in standard deviations of the chips that turn on the choice."""
_BEYOND_THE_CHART = ((1.3, 1.0), (2.3, 0.0))
"""How much of that doubt is left for playing a start, by how many times as far down it is as the chart goes."""
_MAX_SWING = 4
"""The most that turns on a choice, as a multiple of the further chips that it puts in."""
_MARKED = 0.5
"""The share of its least gap that a marked move costs in any case."""
_LEAST = 0.1
"""The share of any gap that counts."""
_ODDNESS = 1.5
_ODD_COST = 0.1
"""The share of the pot that an absurd size costs at least. The coach's rivals pay it off more than real ones would."""


class Loss(NamedTuple):
    """In chips."""

    gap: float
    """Between the two moves' estimates."""
    likely: float
    """The part of `gap` that is unlikely to be error."""
    if_marked: float


def loss_of(seen: View, options: Options, move: Move, made: Prospect, best: Move) -> Loss:
    """The loss of `move`, whose prospect is `made`, beside `best`."""
    better = options.prospects[best]
    gains = (better.worths - made.worths).mean(axis=1)
    if isinstance(move, Fold) and options.chart:
        # The worth of a start has been measured, and is no best of several guesses.
        return Loss(better.worth, better.worth, better.worth)
    oddness = 0.0
    if isinstance(move, Raise) and move != best:
        oddness, forfeit = _odd_size(seen, options, move, made)
        gains = np.maximum(gains + forfeit, _ODD_COST * oddness * seen.pot) if oddness else gains

    def unless_odd(share: float) -> float:
        return share + (1 - share) * oddness

    least = max(0.0, float(gains.min()))
    gap = max(0.0, least + unless_odd(_DOUBTFUL) * (float(BELIEF @ gains) - least))
    if not gap:
        return Loss(0, 0, 0)
    is_certain = not later.rounds_to_come(seen) and np.ptp(gains) < 0.001 * seen.pot
    error = 0 if is_certain else (1 - oddness) * _error(seen, move, made, best, better)
    if options.chart and isinstance(best, Fold):
        error *= interpolate(_BEYOND_THE_CHART, options.chart.playing)
    style = unless_odd(_STYLE) if is_a_matter_of_style(seen, options, move, best) else 1
    likely = style * gap * max(_LEAST, 1 / (1 + (error / gap) ** 3))
    return Loss(style * gap, likely, max(likely, _MARKED * least))


def _error(seen: View, move: Move, made: Prospect, best: Move, better: Prospect) -> float:
    """The gap at which half is put down to error. It is least where the hand is nearly sure to win, or to lose."""
    equity, more = max(better, made, key=lambda each: each.cost).equity, abs(better.cost - made.cost)
    swing = min(2 * more + seen.pot * (isinstance(move, Fold) or isinstance(best, Fold)), _MAX_SWING * more)
    scale = _FIXED_LIMIT_ERROR if seen.game.is_fixed_limit else _ERROR if seen.street else _FIRST_ROUND_ERROR
    return scale * swing * sqrt(equity * (1 - equity))


def _odd_size(seen: View, options: Options, move: Raise, made: Prospect) -> tuple[float, float]:
    """How far from sound play the size is, from 0 to 1, and the chips that it forfeits.

    Sound players do not choose such sizes, so they get no benefit of the doubt. Rivals soon stop folding to tiny ones.
    """
    assert seen.legal and seen.seat is not None
    pot, raised = seen.pot + seen.legal.call, min(move.to, options.most) - seen.bet
    strange = 1 - ordinariness(options.spot, raised / pot)
    if raised > pot:
        return min(1, _ODDNESS * strange), 0
    if move.to >= options.most:
        return 0, 0
    called = options.staying.equity * (pot + 2 * raised) - made.cost
    return min(1, _ODDNESS * strange), strange * made.folds * max(0, seen.pot - called)
