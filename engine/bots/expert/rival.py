"""The rival as their habits suggest. In the solver they play so part of the time, and otherwise at their best."""

from dataclasses import dataclass, field, replace

import numpy as np

from engine.bots.batch_ranking import Floats
from engine.bots.betting_history import BettingHistory
from engine.bots.expert.betting_round import CALL, FOLD, Path, Round
from engine.bots.expert.cfr import Sequences
from engine.bots.expert.standings import Singles
from engine.bots.frequencies import SHORT, Frequencies, Spot, interpolate, usual
from engine.bots.habits import LARGE, STRANGER, Habits, bluffing, chances_seen, expected, large_share, oddness
from engine.events import Acted, Event, Verb
from engine.hand import Opening
from engine.view import View

_TRUST_BY_CHANCES = ((0, 0.2), (100, 0.6))
_TRUST_BY_ODDNESS = ((0.08, 0.0), (0.2, 0.55), (0.35, 0.85))
"""The share of the time for which the rival follows their habits: the more has been seen, or the odder, the more."""
_FIRST_ROUND_TRUST = {False: 0.08, True: 0.45}
"""For a rival with no odd habits, by whether they are `_WELL_KNOWN`."""
_PLAINLY_ODD, _WELL_KNOWN = 0.16, 70
_BETTING_GOOD_HANDS = 0.8


@dataclass(frozen=True)
class Rival:
    """The rival at one moment. It compares by what is public, so that a solution can be kept under it."""

    player: int
    seats: tuple[int, ...]
    habits: Habits
    trust: float
    opening: Opening
    events: tuple[Event, ...]
    seen: View = field(compare=False)

    def plan(self, now: Round, paths: list[Path], own: Sequences, weights: Floats) -> Singles:
        """Their plan for a round with these leaves. `weights` is their range, from the best bucket down."""
        plan = np.ones((len(own.rows), len(weights)))

        def follow(history: BettingHistory, at: Round, path: Path, reach: Floats) -> None:
            onward = [each for each in paths if each[: len(path)] == path]
            choices, seat = list(dict.fromkeys([each[len(path)] for each in onward])), self.seats[at.turn]
            if is_theirs := at.turn == self.player:
                chances = self._chances(history.spot(seat), at, choices, reach * weights)
            for choice in choices:
                after = (*path, choice)
                if is_theirs:
                    plan[own.rows[after]] = reach * chances[choice]
                if after not in onward:
                    verb = Verb.RAISE if choice else Verb.CALL if at.owed else Verb.CHECK
                    then = history.then(Acted(seat, verb, choice or at.owed))
                    follow(then, at.after(choice), after, plan[own.rows[after]] if is_theirs else reach)

        follow(BettingHistory(replace(self.seen, events=self.events)), now, (), plan[0])
        return plan.astype(np.float32)

    def _chances(self, spot: Spot, at: Round, choices: list[int], weights: Floats) -> dict[int, Floats]:
        """The best hands raise, with bluffs evenly from the rest, and the worst fold."""
        sizes = [choice for choice in choices if choice > 0]
        fold, often = expected(self.habits, spot, usual(spot))
        rates = Frequencies(fold * (FOLD in choices), often * bool(sizes))
        weights = weights / (weights.sum() + 1e-30) + 1e-9
        before = weights.cumsum() - weights

        def among_best(share: float) -> Floats:
            inside: Floats = np.minimum(np.maximum((share - before) / weights, 0), 1)
            return inside

        bluffs = (0.12 if spot.has_blinds else 0.2 if spot.raises else 0.3) * bluffing(self.habits)
        value = rates.raise_ * (1 - bluffs)
        eagerness = max(_BETTING_GOOD_HANDS, rates.raise_)
        raising = eagerness * among_best(value / eagerness)
        rest = (rates.raise_ - value) / (1 - value)
        raising += (1 - raising) * rest
        folding = (1 - raising) * (1 - among_best(1 - rates.fold / (1 - rest))) * (rates.fold > 0)
        odds = {size: self._liking(spot, at.in_pots(size)) for size in sizes}
        by_size = {size: raising * each / sum(odds.values()) for size, each in odds.items()}
        return {FOLD: folding, CALL: 1 - raising - folding} | by_size

    def _liking(self, spot: Spot, pots: float) -> float:
        """How often they choose this size beside an ordinary one. The further past large, the rarer."""
        if pots <= LARGE or spot.depth <= SHORT:
            return 1
        share = min(0.98, large_share(self.habits, spot)) ** min(2, (pots / LARGE) ** 0.25)
        return float(share / (1 - share)) + 1e-6


def rival_at(seen: View, count: int, seats: tuple[int, ...], habits: Habits, street: int) -> Rival:
    """The viewer's rival, after the first `count` events."""
    odd, known = oddness(habits, is_first_round=not street), chances_seen(habits, is_first_round=not street)
    trust = max(interpolate(_TRUST_BY_CHANCES, known), interpolate(_TRUST_BY_ODDNESS, odd))
    if not street and odd < _PLAINLY_ODD:
        # Most first rounds are then the same game, and are solved once.
        habits, trust = STRANGER, _FIRST_ROUND_TRUST[known > _WELL_KNOWN]
    return Rival(int(seats[0] == seen.seat), seats, habits, trust, seen.opening, seen.events[:count], seen)
