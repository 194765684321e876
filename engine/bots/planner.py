"""Deciding from equity against the rivals' ranges, the price, and how often a bet would win at once."""

from collections.abc import Mapping
from functools import cached_property
from math import prod
from random import Random

import numpy as np

from engine.bots import fixed_limit
from engine.bots.frequencies import Frequencies, interpolate
from engine.bots.plan import Plan
from engine.bots.prizes import Payoffs, Prizes
from engine.bots.reading import Reading
from engine.bots.simulation import Prospect, Simulation
from engine.bots.sizing import MEDIAN_ROLL, all_in, raise_size
from engine.bots.styles import Temperament

_MIN_FOLD_RATE = 0.04
_BLUFFS_BY_INITIATIVE = {1: 1.5, 0: 1.0, -1: 0.3}
_FIXED_BETS_TO_A_POT = 2
_LATER_BETS_PAID = {False: 0.18, True: 0.45}
"""How much the later fixed bets count. In hi-lo it is more, as a chance of half the pot makes a hand hard to fold."""
_SPLIT_POT_DOUBT = 0.05
"""The share of a stack by which a hand must be worth it in hi-lo, where a small edge is often only noise."""
_SURVIVAL = 0.05
"""What losing a whole stack in a tournament costs, beyond the chips, to a bot that does not weigh its prizes."""
_MAX_FIXED_BET_PREMIUM = 0.25
"""The share of a fixed bet that it may cost in prizes, and still be made with any hand that is ahead."""


class Planner:
    """Compares folding, staying and raising for one decision. With `is_for_stacks` the only raise is all in."""

    def __init__(
        self,
        reading: Reading,
        temperament: Temperament,
        generator: Random,
        *,
        is_for_stacks: bool,
        is_tournament: bool,
        prizes: Prizes | None = None,
    ) -> None:
        seen = reading.seen
        assert seen.legal
        self._reading, self._temperament, self._generator = reading, temperament, generator
        self._fears_going_out, self._me = is_tournament and not prizes, seen.players[reading.seat]
        self._payoffs = Payoffs(seen, prizes, reading.seat) if prizes else None
        self._at_stake = max(1.0, reading.spot.depth * seen.opening.stakes.min_bet - self._me.bet)
        self._behind, answers, to = reading.answers(None), {}, None
        if seen.legal.raise_to:
            to = all_in(reading) if is_for_stacks else raise_size(reading, temperament, MEDIAN_ROLL)
            answers = reading.answers(to)
        self._answers = answers
        may_fold = {
            r
            for each in (self._behind, answers)
            for r, answer in each.items()
            if answer.fold > _MIN_FOLD_RATE
        }
        effort: float = 3 if is_for_stacks or seen.legal.call > 0.25 * self._at_stake else 1
        effort *= 1.5 if is_for_stacks and seen.game.is_hi_lo else 1
        self._simulation = Simulation(
            reading, np.random.default_rng(generator.getrandbits(64)), may_fold=may_fold, effort=effort
        )
        self._call, self._to = seen.legal.call, to
        if reading.spot.is_fixed_limit:
            self._call = fixed_limit.cost_of_staying(reading, self._raise_comes())

    @cached_property
    def staying(self) -> Prospect:
        """The prospect of checking or calling."""
        return self._prospect(self._call, self._behind)

    @cached_property
    def _raising(self) -> Prospect | None:
        if self._to is None:
            return None
        return self._prospect(max(self._call, self._to - self._me.bet), self._answers)

    def as_usual(self) -> Plan:
        """The plan at an ordinary stack depth."""
        staying, raising = self.staying, self._raising
        worth = self._expected_value(staying)
        if raising:
            pot = self._reading.seen.pot + staying.cost
            if self._reading.spot.is_fixed_limit:
                # A fixed bet risks little beside the pot, so a small gain is enough for it.
                pot = min(pot, _FIXED_BETS_TO_A_POT * raising.cost)
            gain = (self._expected_value(raising) - max(0, worth)) / max(1, pot)
            if self._generator.random() < self._raise_chance(raising, gain):
                return Plan.RAISE
        return Plan.STAY if worth + self._hope() * staying.won > 0 else Plan.GIVE_UP

    def push_or_fold(self) -> Plan:
        """The plan for a short stack in the first round."""
        staying, raising = self.staying, self._raising
        if raising is None:
            return Plan.STAY if self._expected_value(staying) > 0 else Plan.GIVE_UP
        pot = self._reading.seen.pot
        to_beat = 0 if staying.cost else self._expected_value(staying)
        if self._expected_value(raising) + (self._temperament.nerve / 2 - 0.04) * pot > to_beat:
            return Plan.ALL_IN
        # A call that closes the betting at a very good price is no part of pushing or folding.
        is_bargain = (
            not self._behind and self._reading.spot.price < 0.25 and self._expected_value(staying) > 0
        )
        return Plan.STAY if is_bargain else Plan.GIVE_UP

    def is_worth_a_stack(self) -> bool:
        """Whether the hand is worth playing for all the chips, against rivals who will not stop raising."""
        prospect = self._prospect(self._me.stack, self._answers)
        doubt = _SPLIT_POT_DOUBT * min(self._me.stack, self._at_stake) * self._reading.seen.game.is_hi_lo
        return self._expected_value(prospect) > doubt

    def _prospect(self, cost: int, answers: Mapping[int, Frequencies]) -> Prospect:
        prospect = self._simulation.after(cost, answers)
        if not self._payoffs:
            return prospect
        worth = self._payoffs.mean(*self._simulation.ending(cost, answers)) - self._worth_of_folding
        return prospect._replace(premium=worth - (prospect.taken + prospect.won - cost))

    @cached_property
    def _worth_of_folding(self) -> float:
        assert self._payoffs
        return self._payoffs.mean(*self._simulation.ending_by_a_fold())

    def _expected_value(self, prospect: Prospect) -> float:
        """The chips gained over folding. With betting to come, good hands and last position win extra."""
        left = max(0.0, self._at_stake - prospect.cost)
        realised = self._realised_at_fixed_limit if self._reading.spot.is_fixed_limit else self._realised
        worth = prospect.taken + prospect.won * realised(prospect, left) - prospect.cost + prospect.premium
        if self._fears_going_out:
            risked = min(prospect.cost, self._at_stake)
            worth -= _SURVIVAL * (1 - prospect.uncontested) * risked * risked / self._me.stack
        return worth

    def _realised(self, prospect: Prospect, left: float) -> float:
        """How much of its showdown winnings a hand gets in the end, with `left` chips still to bet."""
        spot = self._reading.spot
        strength: float = prospect.equity ** (1 / prospect.callers**0.7)
        rounds = min(4, len(self._reading.seen.game.streets) - 1 - spot.street)
        return 1 + self._play(prospect, left) * ((0.3 + 0.1 * rounds) * (strength - 0.55) + self._position())

    def _realised_at_fixed_limit(self, prospect: Prospect, left: float) -> float:
        """The same, where the later bets are known: they gain above a fair share of the pot, and lose below it."""
        later = min(left, fixed_limit.cost_of_later_rounds(self._reading))
        edge = (prospect.equity * (prospect.callers + 1) - 1) * (1 - prospect.uncontested)
        gained = later * edge * _LATER_BETS_PAID[self._reading.seen.game.is_hi_lo]
        return max(0.3, 1 + self._play(prospect, later) * self._position() + gained / max(1, prospect.won))

    def _play(self, prospect: Prospect, left: float) -> float:
        """How much betting is to come, from none to a pot or more."""
        pot = max(1, self._reading.seen.pot + 2 * prospect.cost)
        return 0 if self._reading.spot.is_last_street else min(1, left / pot)

    def _position(self) -> float:
        """The share of its equity that the bot gains or loses by its place in the order of play."""
        reading = self._reading
        if reading.seen.game.opens_by_showing:
            return -0.04 if reading.spot.lead < 0 else 0
        return 0.05 if reading.seat > reading.rivals[-1] else -0.04

    def _hope(self) -> float:
        """How far the style overrates this call. It fades to 0 as the call nears a third of the stack."""
        temperament, reading = self._temperament, self._reading
        hope = temperament.hope + temperament.curiosity * (reading.spot.street == 0)
        return hope * max(0.0, 1 - 3 * self.staying.cost / self._at_stake)

    def _raise_chance(self, raising: Prospect, gain: float) -> float:
        """The chance of betting or raising, which gains `gain` pots over the best other move."""
        spot, temperament = self._reading.spot, self._temperament
        # A bet can be raised, and more so a raise, unless nobody would ever fold to it.
        caution = 0.05 * min(spot.raises, 2) * (raising.cost < self._at_stake)
        fair = 1 / (1 + raising.callers)
        is_ahead = raising.equity > fair + 2 * fair * (temperament.margin + caution)
        # A fixed bet that is not made now cannot be made up with a larger one later.
        is_safe = self.staying.premium - raising.premium <= _MAX_FIXED_BET_PREMIUM * raising.cost
        if is_ahead and (gain > -0.15 or (spot.is_fixed_limit and is_safe)):
            return 1 - self._trapping()
        often = temperament.bluff * (0.3 if spot.raises else _BLUFFS_BY_INITIATIVE[spot.initiative])
        if not spot.is_last_street:
            often *= 0.5 + 2.5 * raising.equity
        cheapness = max(0, 1 - 2 * raising.cost / self._at_stake)
        gain += temperament.nerve * min(1, 4 * raising.uncontested) * cheapness
        sure = 0.75 if spot.raises else 0.5
        return interpolate(
            ((-0.02, 0), (0.08, min(1, often)), (sure - 0.2, min(1, 1.4 * often)), (sure, 1)), gain
        )

    def _trapping(self) -> float:
        """The chance of only checking or calling with a good hand, so that doing so does not mark a weak one."""
        spot = self._reading.spot
        if spot.raises:
            is_called_anyway = self._raising and self._raising.uncontested < 0.1
            return 0 if spot.is_last_street or spot.has_blinds or is_called_anyway else 0.45
        often = min(0.8, self._raise_comes() * (1.5 if spot.initiative < 0 else 0.45))
        return often * (1.25 - self._temperament.bluff)

    def _raise_comes(self) -> float:
        """The chance that a rival bets or raises, if the bot only checks or calls."""
        return 1 - prod([1 - answer.raise_ for answer in self._behind.values()])
