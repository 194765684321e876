"""Recipes with which a person might exploit a bot. Each plays as solid does, except where its recipe applies."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.actions import Check, Move, Raise
from engine.bots.habits import Habits
from engine.bots.player import decide
from engine.bots.reading import Reading
from engine.bots.simulation import Simulation
from engine.bots.styles import Style
from engine.view import View

_SMALL, _BIG, _OVERBET = 1 / 3, 1.25, 2
"""Bets, in pots."""
_WEAK, _GOOD, _STRONG = 0.35, 0.65, 0.8
"""The chance of beating one rival's range."""


def stab(seen: View, generator: Random, habits: Sequence[Habits]) -> Move:
    """After the first round, bets a third of the pot whenever nobody has bet, whatever it holds."""
    move = decide(seen, Style.SOLID, generator, habits)
    return _bet(seen, _SMALL) if _may_open(seen, move) else move


def overbet(seen: View, generator: Random, habits: Sequence[Habits]) -> Move:
    """In the last round, bets twice the pot whenever nobody has bet, whatever it holds."""
    move = decide(seen, Style.SOLID, generator, habits)
    return _bet(seen, _OVERBET) if _may_open(seen, move) and _is_last_round(seen) else move


def polar_overbet(seen: View, generator: Random, habits: Sequence[Habits]) -> Move:
    """As `overbet`, but only with a strong hand or a weak one. It checks the rest."""
    move = decide(seen, Style.SOLID, generator, habits)
    if not (_may_open(seen, move) and _is_last_round(seen)):
        return move
    return Check(move.seat) if _WEAK < _strength(seen, generator, habits) < _STRONG else _bet(seen, _OVERBET)


def small_bluffs(seen: View, generator: Random, habits: Sequence[Habits]) -> Move:
    """After the first round, bets small with every weak hand and big with every good one, and checks the rest.

    Its raises are solid's, sized in the same way.
    """
    move = decide(seen, Style.SOLID, generator, habits)
    if not (_may_open(seen, move) or (seen.street and isinstance(move, Raise))):
        return move
    strength = _strength(seen, generator, habits)
    if strength > _GOOD:
        return _bet(seen, _BIG)
    return _bet(seen, _SMALL) if strength < _WEAK or seen.bet else Check(move.seat)


def _may_open(seen: View, move: Move) -> bool:
    """Whether the seat can make the first bet of a round after the first. A power that solid uses comes first."""
    can_bet = bool(seen.legal and seen.legal.raise_to) and not seen.bet
    return seen.street > 0 and can_bet and isinstance(move, (Check, Raise))


def _is_last_round(seen: View) -> bool:
    return seen.street == len(seen.game.streets) - 1


def _strength(seen: View, generator: Random, habits: Sequence[Habits]) -> float:
    reading = Reading(seen, habits)
    simulation = Simulation(reading, np.random.default_rng(generator.getrandbits(64)), may_fold=set())
    return float(simulation.after(0, {}).equity ** (1 / len(reading.rivals)))


def _bet(seen: View, pots: float) -> Raise:
    """The legal bet or raise that is nearest to this many pots."""
    assert seen.seat is not None and seen.legal and seen.legal.raise_to
    least, most = seen.legal.raise_to
    return Raise(seen.seat, max(least, min(most, seen.bet + round((seen.pot + seen.legal.call) * pots))))
