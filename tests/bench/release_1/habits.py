"""What bots remember of a player between hands: a few fading counts of public actions."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from engine.events import Ranked, Verb
from engine.view import View
from tests.bench.release_1.norms import SHORT, Spot, Usual, shifted
from tests.bench.release_1.story import Story

LARGE = 1.6
"""Pots, beyond which a raise is large."""
_FADE = 1 - 1 / 50
_DOUBT = 16
"""How many chances' worth of belief a stranger gets for being usual."""
_USUALLY_LARGE = 0.08
_FOLD, _RAISE, _LARGE = range(3)
_USUALLY_CAUGHT = 0.38
_EACH_STAGE = 9
_CAUGHT = 2 * _EACH_STAGE
_COUNTS = _CAUGHT + 1


class Count(NamedTuple):
    chances: float = 0
    taken: float = 0
    usual: float = 0
    """How many a sound player would have taken."""


Habits = tuple[Count, ...]
"""For the first round and then the later ones: folds and raises when facing no bet, a bet, a large bet, and a raise
after putting chips in; and large raises. Last, how often the player made a hand's last bet, was called, and lost."""

STRANGER: Habits = (Count(),) * _COUNTS


def learn(habits: Sequence[Habits], seen: View) -> list[Habits]:
    """Each seat's habits with a finished hand added. A spectator's view is enough."""
    counts = [list(each) for each in habits]
    last_raiser = None
    for seat, spot, norm, verb, size in Story(seen).turns:
        has_raised = verb in (Verb.BET, Verb.RAISE)
        last_raiser = seat if has_raised else None if verb is Verb.CHECK else last_raiser
        if spot.price:
            _add(counts[seat], _place(spot, _FOLD), verb is Verb.FOLD, norm.fold)
        if spot.can_raise:
            _add(counts[seat], _place(spot, _RAISE), has_raised, norm.raise_)
        if has_raised and spot.depth > SHORT:
            _add(counts[seat], _place(spot, _LARGE), size > LARGE, _USUALLY_LARGE)
    if last_raiser is not None and (
        shown := {e.seat: e.hand.strength for e in seen.events if isinstance(e, Ranked)}
    ):
        is_caught = shown.get(last_raiser, 0) < max(shown.values())
        _add(counts[last_raiser], _CAUGHT, is_caught, 1 - (1 - _USUALLY_CAUGHT) ** (len(shown) - 1) ** 0.7)
    return [tuple(each) for each in counts]


def expected(habits: Habits, spot: Spot, norm: Usual) -> Usual:
    """How often this player folds and raises where a sound one does so as often as `norm`."""
    fold = _rate(habits[_place(spot, _FOLD)], norm.fold)
    raise_ = _rate(habits[_place(spot, _RAISE)], norm.raise_)
    total = max(1, fold + raise_)
    return Usual(fold / total, raise_ / total)


def large_share(habits: Habits, spot: Spot) -> float:
    """Of this player's raises."""
    return _rate(habits[_place(spot, _LARGE)], _USUALLY_LARGE)


def bluffing(habits: Habits) -> float:
    """How many times the usual share of this player's bets are bluffs, to judge by showdowns."""
    return min(1.5, (_rate(habits[_CAUGHT], _USUALLY_CAUGHT) / _USUALLY_CAUGHT) ** 2)


def _place(spot: Spot, kind: int) -> int:
    facing = 0 if not spot.raises else 3 if spot.has_entered else 1 if spot.size <= LARGE else 2
    return (_EACH_STAGE if spot.street else 0) + (_EACH_STAGE - 1 if kind == _LARGE else 2 * facing + kind)


def _add(counts: list[Count], place: int, is_taken: bool, usual: float) -> None:
    old = counts[place]
    counts[place] = Count(old.chances * _FADE + 1, old.taken * _FADE + is_taken, old.usual * _FADE + usual)


def _rate(count: Count, usual: float) -> float:
    if not count.chances or not usual:
        return usual
    mean = min(0.98, max(0.02, count.usual / count.chances))
    spread = mean * (1 - mean)
    # The less that chance can explain the counts, the sooner they are believed.
    surprise = (count.taken - count.usual) ** 2 / (count.chances * spread)
    doubt = _DOUBT / (1 + surprise / 2)
    rate = (count.taken + doubt * mean) / (count.chances + doubt)
    # A player who always or never does something pays no heed to the spot.
    heed = min(1, rate * (1 - rate) / spread)
    return shifted(rate, heed * log(usual / (1 - usual) * (1 - mean) / mean))
