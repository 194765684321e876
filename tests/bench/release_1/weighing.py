"""Deciding from equity against the rivals' ranges, the price, and how often a bet would win at once."""

from functools import cached_property
from math import prod
from random import Random

import numpy as np

from tests.bench.release_1.norms import along
from tests.bench.release_1.outlook import Outlook, Prospect
from tests.bench.release_1.plan import Plan
from tests.bench.release_1.reading import Reading
from tests.bench.release_1.sizing import MIDDLE, all_in, raise_size
from tests.bench.release_1.styles import Temperament

_SELDOM = 0.04
_BLUFFS_BY_INITIATIVE = {1: 1.5, 0: 1.0, -1: 0.3}


class Weighing:
    """With `is_for_stacks` the only raise is all in."""

    def __init__(
        self,
        reading: Reading,
        temperament: Temperament,
        generator: Random,
        *,
        is_for_stacks: bool,
    ) -> None:
        seen = reading.seen
        assert seen.legal
        self._reading, self._temperament, self._generator = reading, temperament, generator
        self._me = seen.players[reading.seat]
        self._at_stake = max(1.0, reading.spot.depth * seen.opening.stakes.min_bet - self._me.bet)
        self._behind, answers, to = reading.answers(None), {}, None
        if seen.legal.raise_to:
            to = all_in(reading) if is_for_stacks else raise_size(reading, temperament, MIDDLE)
            answers = reading.answers(to)
        self._answers = answers
        may_fold = {
            r for each in (self._behind, answers) for r, answer in each.items() if answer.fold > _SELDOM
        }
        care = 3 if is_for_stacks or seen.legal.call > 0.25 * self._at_stake else 1
        self._outlook = Outlook(
            reading, np.random.default_rng(generator.getrandbits(64)), may_fold=may_fold, care=care
        )
        self._call, self._to = seen.legal.call, to

    @cached_property
    def staying(self) -> Prospect:
        return self._outlook.after(self._call, self._behind)

    @cached_property
    def _raising(self) -> Prospect | None:
        return None if self._to is None else self._outlook.after(self._to - self._me.bet, self._answers)

    def as_usual(self) -> Plan:
        staying, raising = self.staying, self._raising
        worth = self._worth(staying)
        if raising:
            gain = (self._worth(raising) - max(0, worth)) / max(1, self._reading.seen.pot + staying.cost)
            if self._generator.random() < self._urge(raising, gain):
                return Plan.RAISE
        return Plan.STAY if worth + self._hope() * staying.won > 0 else Plan.GIVE_UP

    def push_or_fold(self) -> Plan:
        staying, raising = self.staying, self._raising
        if raising is None:
            return Plan.STAY if self._worth(staying) > 0 else Plan.GIVE_UP
        pot = self._reading.seen.pot
        to_beat = 0 if staying.cost else self._worth(staying)
        if self._worth(raising) + (self._temperament.nerve / 2 - 0.04) * pot > to_beat:
            return Plan.ALL_IN
        # A call that closes the betting at a very good price is no part of pushing or folding.
        is_bargain = not self._behind and self._reading.spot.price < 0.25 and self._worth(staying) > 0
        return Plan.STAY if is_bargain else Plan.GIVE_UP

    def is_worth_a_stack(self) -> bool:
        """Against rivals who will raise until all the chips are in, the present price means nothing."""
        prospect = self._outlook.after(self._me.stack, self._answers)
        return self._worth(prospect) > 0

    def _worth(self, prospect: Prospect) -> float:
        """In chips, against folding. With betting to come, good hands and last position win more than their share."""
        spot = self._reading.spot
        left = max(0.0, self._at_stake - prospect.cost)
        play = 0 if spot.is_last_street else min(1, left / max(1, self._reading.seen.pot + 2 * prospect.cost))
        strength: float = prospect.equity ** (1 / prospect.callers**0.7)
        rounds = min(4, len(self._reading.seen.game.streets) - 1 - spot.street)
        realised = 1 + play * ((0.3 + 0.1 * rounds) * (strength - 0.55) + self._position())
        return prospect.taken + prospect.won * realised - prospect.cost

    def _position(self) -> float:
        reading = self._reading
        if reading.seen.game.is_stud:
            return -0.04 if reading.spot.lead < 0 else 0
        return 0.05 if reading.seat > reading.rivals[-1] else -0.04

    def _hope(self) -> float:
        """A style shows in cheap calls. For a whole stack every bot counts honestly."""
        temperament, reading = self._temperament, self._reading
        hope = temperament.hope + temperament.curiosity * (reading.spot.street == 0)
        return hope * max(0.0, 1 - 3 * self.staying.cost / self._at_stake)

    def _urge(self, raising: Prospect, gain: float) -> float:
        """The chance of betting or raising, which gains `gain` pots over the best other move."""
        spot, temperament = self._reading.spot, self._temperament
        # A bet can be raised, and more so a raise, unless nobody would ever fold to it.
        caution = 0.05 * min(spot.raises, 2) * (raising.cost < self._at_stake)
        fair = 1 / (1 + raising.callers)
        if raising.equity > fair + 2 * fair * (temperament.margin + caution) and gain > -0.15:
            return 1 - self._trapping()
        often = temperament.bluff * (0.3 if spot.raises else _BLUFFS_BY_INITIATIVE[spot.initiative])
        if not spot.is_last_street:
            often *= 0.5 + 2.5 * raising.equity
        cheapness = max(0, 1 - 2 * raising.cost / self._at_stake)
        gain += temperament.nerve * min(1, 4 * raising.uncontested) * cheapness
        sure = 0.75 if spot.raises else 0.5
        return along(((-0.02, 0), (0.08, min(1, often)), (sure - 0.2, min(1, 1.4 * often)), (sure, 1)), gain)

    def _trapping(self) -> float:
        """The chance of only checking or calling with a good hand, so that doing so does not mark a weak one."""
        spot = self._reading.spot
        if spot.raises:
            is_called_anyway = self._raising and self._raising.uncontested < 0.1
            return 0 if spot.is_last_street or spot.has_blinds or is_called_anyway else 0.45
        bet_comes = 1 - prod([1 - answer.raise_ for answer in self._behind.values()])
        return min(0.8, bet_comes * (1.5 if spot.initiative < 0 else 0.45)) * (1.25 - self._temperament.bluff)
