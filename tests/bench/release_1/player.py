"""A bot's decision, from its seat's view, what it remembers of the players, and its own generator."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.actions import Call, Check, Fold, Move, PokerMove, Raise
from engine.hand import Phase
from engine.view import View
from tests.bench.release_1 import powers
from tests.bench.release_1.habits import Habits
from tests.bench.release_1.outlook import Outlook
from tests.bench.release_1.plan import Plan
from tests.bench.release_1.preflop import by_chart, is_charted
from tests.bench.release_1.reading import Reading
from tests.bench.release_1.sizing import all_in, raise_size
from tests.bench.release_1.styles import SOLID, Temperament
from tests.bench.release_1.weighing import Weighing

_PUSHING_DEPTH = 5
"""The stack, in pots of forced bets, up to which a bot pushes or folds."""


def decide(seen: View, generator: Random, habits: Sequence[Habits] = ()) -> Move:
    """A legal move for the seat that `seen` belongs to, which must be the one to act.

    `habits` has an entry for each player in the hand. Without it they are all strangers.
    """
    assert seen.seat is not None and seen.seat == seen.to_act
    reading, temperament = Reading(seen, habits), SOLID
    size_roll = generator.random()
    if seen.phase is Phase.ANSWER:
        outlook = Outlook(reading, np.random.default_rng(generator.getrandbits(64)), may_fold=set())
        return powers.answer_anchor(reading, outlook.after(0, {}).equity)
    if swap := powers.swap(reading):
        return swap
    is_short = _is_short(reading)
    is_war = reading.endless_raisers() > 1
    is_for_stacks = is_short or is_war or reading.awaits_large_raise()
    if is_charted(reading) and not is_for_stacks:
        return _move(reading, by_chart(reading, temperament, generator), temperament, size_roll)
    weighing = Weighing(reading, temperament, generator, is_for_stacks=is_for_stacks)
    if seen.street and seen.offers and (power := powers.before_betting(reading, weighing.staying.equity)):
        return power
    if is_short:
        plan = weighing.push_or_fold()
    elif is_for_stacks:
        plan = (Plan.ALL_IN if is_war else Plan.STAY) if weighing.is_worth_a_stack() else Plan.GIVE_UP
    else:
        plan = weighing.as_usual()
    return _move(reading, plan, temperament, size_roll)


def _is_short(reading: Reading) -> bool:
    stakes, spot = reading.seen.opening.stakes, reading.spot
    forced = stakes.small_blind + stakes.big_blind + stakes.big_blind_ante + stakes.ante * spot.players
    # Antes make a large pot, but a deep stack would still be too much to risk for it.
    forced = min(forced, 2 * stakes.min_bet)
    return spot.street == 0 and spot.depth * stakes.min_bet <= _PUSHING_DEPTH * forced


def _move(reading: Reading, plan: Plan, temperament: Temperament, size_roll: float) -> PokerMove:
    seat, options = reading.seat, reading.seen.legal
    assert options
    if options.raise_to and plan in (Plan.RAISE, Plan.ALL_IN):
        return Raise(
            seat, all_in(reading) if plan is Plan.ALL_IN else raise_size(reading, temperament, size_roll)
        )
    if not options.call:
        return Check(seat)
    return Fold(seat) if plan is Plan.GIVE_UP else Call(seat)
