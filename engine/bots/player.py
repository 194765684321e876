"""`decide`, the entry point of the bots: it chooses a move from a seat's view."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.actions import BringIn, Call, Check, Discard, Fold, Move, PokerMove, Raise, RunTwice
from engine.bots import powers, swaps
from engine.bots.discards import best_discards, worth_against
from engine.bots.expert.strategy import strategy
from engine.bots.frequencies import SHORT
from engine.bots.habits import Habits
from engine.bots.plan import Plan
from engine.bots.planner import Planner
from engine.bots.preflop import by_chart, is_charted
from engine.bots.prizes import Prizes
from engine.bots.ranges import Ranges
from engine.bots.reading import Reading
from engine.bots.short_stacks import by_equilibrium
from engine.bots.simulation import Simulation
from engine.bots.sizing import all_in, raise_size
from engine.bots.styles import TEMPERAMENTS, Style, Temperament
from engine.carousel import Power
from engine.decisions import BringInDecision, DrawDecision, RunTwiceDecision, ShieldDecision
from engine.view import View

_PUSHING_DEPTH = {False: 5, True: 8}
"""The stack, in pots of forced bets, up to which a bot pushes or folds: at a cash table, and in a tournament."""
_SOUND = (Style.SOLID, Style.EXPERT)
"""The styles that push and call as the equilibrium does."""
_BETTING_TO_COME = 1.2
"""Each rival counts as this many in the draw, since the last round pays a strong hand and punishes a middling one."""
_EVENLY = (np.arange(300) + 0.5) / 300


def decide(
    seen: View,
    style: Style,
    generator: Random,
    habits: Sequence[Habits] = (),
    *,
    is_tournament: bool = False,
    prizes: Prizes | None = None,
) -> Move:
    """A legal move for the seat that `seen` belongs to, which must be the one to act.

    `habits` has an entry for each player in the hand. Without it they are all strangers. `prizes` make it a
    tournament, in which every style but wild plays for them and not for chips.
    """
    is_tournament = is_tournament or prizes is not None
    prizes = None if style is Style.WILD else prizes
    decision = seen.decision
    assert decision
    if isinstance(decision, RunTwiceDecision):
        return RunTwice(decision.seat)
    reading, temperament = Reading(seen, habits), TEMPERAMENTS[style]
    if isinstance(decision, DrawDecision):
        return _discard(reading, decision, generator)
    size_roll = generator.random()
    if isinstance(decision, ShieldDecision):
        simulation = Simulation(reading, np.random.default_rng(generator.getrandbits(64)), may_fold=set())
        return powers.answer_anchor(reading, simulation.after(0, {}).equity)

    def bet(read: Reading) -> Move:
        return _bet(read, style, generator, size_roll, habits, is_tournament, prizes)

    is_cheap = is_charted(reading) and reading.spot.depth > SHORT
    if seen.can_use(Power.SWAP):
        if is_cheap:
            swap = swaps.cheap_swap(reading, temperament)
        else:
            swap = swaps.costly_swap(reading, lambda after: isinstance(bet(Reading(after, habits)), Fold))
        if swap:
            return swap
    move = bet(reading)
    if isinstance(move, Fold) and is_cheap and swaps.is_committed(reading):
        return _move(reading, swaps.after_swap(reading, temperament), temperament, size_roll)
    return move


def _bet(
    reading: Reading,
    style: Style,
    generator: Random,
    size_roll: float,
    habits: Sequence[Habits],
    is_tournament: bool,
    prizes: Prizes | None,
) -> Move:
    """The move in a round of betting, or the power to use before it."""
    seen, temperament = reading.seen, TEMPERAMENTS[style]
    if style in _SOUND and (charted := by_equilibrium(reading, prizes, generator)):
        return _move(reading, charted, temperament, size_roll)
    can_shove = not seen.game.is_fixed_limit
    is_short = can_shove and _is_short(reading, is_tournament)
    is_war = reading.endless_raisers() > 1
    is_for_stacks = can_shove and (is_short or is_war or reading.awaits_large_raise())
    solved = strategy(seen, habits, prizes) if style is Style.EXPERT and not is_short else None
    if is_charted(reading) and not (solved or is_for_stacks or is_war or _is_for_bounty(reading, prizes)):
        return _move(reading, by_chart(reading, temperament, generator), temperament, size_roll)
    planner = Planner(
        reading,
        temperament,
        generator,
        is_for_stacks=is_for_stacks,
        is_tournament=is_tournament,
        prizes=prizes,
    )
    if seen.street and seen.offers and (power := powers.before_betting(reading, planner.staying.equity)):
        return power
    if solved:
        return solved.pick(size_roll)
    if is_short:
        plan = planner.push_or_fold()
    elif is_for_stacks:
        plan = (Plan.ALL_IN if is_war else Plan.STAY) if planner.is_worth_a_stack() else Plan.GIVE_UP
    else:
        plan = planner.as_usual()
    return _move(reading, plan, temperament, size_roll)


def _discard(reading: Reading, decision: DrawDecision, generator: Random) -> Discard:
    """The draw that wins most against what the rivals' bets and discards so far suggest."""
    game, ranges = reading.seen.game, Ranges(reading, np.random.default_rng(generator.getrandbits(64)))
    worth = worth_against(
        game,
        [ranges.of(rival, is_ordered=True).at(_EVENLY) for rival in reading.rivals],
        each=_BETTING_TO_COME,
    )
    return Discard(decision.seat, best_discards(game, decision.options, decision.most, worth))


def _is_short(reading: Reading, is_tournament: bool) -> bool:
    """Whether this is the first round, and the stack is short enough to push or fold."""
    stakes, spot = reading.seen.opening.stakes, reading.spot
    forced = stakes.small_blind + stakes.big_blind + stakes.big_blind_ante + stakes.ante * spot.players
    # Antes make a large pot, but a deep stack would still be too much to risk for it.
    forced = min(forced, 2 * stakes.min_bet)
    if straddle := reading.seen.opening.straddle:
        forced += straddle.amount
    return spot.street == 0 and spot.depth * stakes.min_bet <= _PUSHING_DEPTH[is_tournament] * forced


def _is_for_bounty(reading: Reading, prizes: Prizes | None) -> bool:
    """Whether a rival with a bounty is all in, or would be by calling. The chart knows nothing of that."""
    if not (prizes and prizes.bounties):
        return False
    players, bet = reading.seen.players, reading.seen.bet
    return any(prizes.bounties[at] and players[at].bet + players[at].stack <= bet for at in reading.rivals)


def _move(reading: Reading, plan: Plan, temperament: Temperament, size_roll: float) -> PokerMove:
    """The legal move that comes nearest to `plan`."""
    seat, options = reading.seat, reading.seen.legal
    assert options
    if options.raise_to and plan in (Plan.RAISE, Plan.ALL_IN):
        return Raise(
            seat, all_in(reading) if plan is Plan.ALL_IN else raise_size(reading, temperament, size_roll)
        )
    if isinstance(reading.seen.decision, BringInDecision):
        return BringIn(seat)
    if not options.call:
        return Check(seat)
    return Fold(seat) if plan is Plan.GIVE_UP else Call(seat)
