"""What bots remember of a player between hands: a few fading counts of public actions, fit to keep as JSON."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from engine.bots.betting_history import BettingHistory
from engine.bots.frequencies import SHORT, Frequencies, Spot, shift_odds
from engine.events import Ranked, Verb
from engine.ranking import Ranking
from engine.view import View

LARGE = 1.6
"""Pots, beyond which a raise is large."""
_FADE = 1 - 1 / 50
_PRIOR_WEIGHT = 16
"""How many chances' worth of belief a stranger gets for being usual."""
_USUALLY_LARGE = 0.08
_FOLD, _RAISE, _LARGE = range(3)
_USUALLY_CAUGHT = 0.38
_EACH_STAGE = 9
_CAUGHT = 2 * _EACH_STAGE
_STOOD_PAT = _CAUGHT + 1
_COUNTS = _STOOD_PAT + 1
_USUALLY_PAT = {False: 0.04, True: 0.2}
"""The share of draws in which a sound player stands pat: for a high hand, and for a low."""
_USUALLY_SNOWING = 0.003


class Count(NamedTuple):
    """How often a player could have done something, and how often they did. Old hands count for less."""

    chances: float = 0
    taken: float = 0
    usual: float = 0
    """How many a sound player would have taken."""


Habits = tuple[Count, ...]
"""For the first round and then the later ones: folds and raises when facing no bet, a bet, a large bet, and a raise
after putting chips in; and large raises. Then how much of the pot the player lost after making a hand's last bet
and being called, and how often they stood pat."""

STRANGER: Habits = (Count(),) * _COUNTS


def learn(habits: Sequence[Habits], seen: View) -> list[Habits]:
    """Each seat's habits with a finished hand added. A spectator's view is enough."""
    counts = [list(each) for each in habits]
    history, last_raiser = BettingHistory(seen), None
    for seat, spot, norm, verb, size in history.turns:
        has_raised = verb in (Verb.BET, Verb.RAISE)
        last_raiser = seat if has_raised else None if verb is Verb.CHECK else last_raiser
        if spot.price:
            _add(counts[seat], _place(spot, _FOLD), verb is Verb.FOLD, norm.fold)
        if spot.can_raise:
            _add(counts[seat], _place(spot, _RAISE), has_raised, norm.raise_)
        if has_raised and spot.depth > SHORT and not spot.is_fixed_limit:
            _add(counts[seat], _place(spot, _LARGE), size > LARGE, _USUALLY_LARGE)
    if last_raiser is not None and (parts := _showdowns(seen)):
        lost = sum([shown.get(last_raiser, 0) < max(shown.values()) for shown in parts]) / len(parts)
        rivals = max(map(len, parts)) - 1
        _add(counts[last_raiser], _CAUGHT, lost, 1 - (1 - _USUALLY_CAUGHT) ** rivals**0.7)
    for seat, count in history.discards.items():
        _add(counts[seat], _STOOD_PAT, not count, _USUALLY_PAT[seen.game.is_low])
    return [tuple(each) for each in counts]


def _showdowns(seen: View) -> list[dict[int, int]]:
    """Each seat's strength, for each board and ranking that took a part of the pot."""
    parts: dict[tuple[int, Ranking], dict[int, int]] = {}
    for event in seen.events:
        if isinstance(event, Ranked):
            parts.setdefault((event.board, event.hand.ranking), {})[event.seat] = event.hand.strength
    return list(parts.values())


def dump(habits: Habits) -> list[list[float]]:
    """Habits as JSON values."""
    return [[round(number, 2) for number in count] for count in habits]


def load(numbers: Sequence[Sequence[float]] | None) -> Habits:
    """The habits that `dump` wrote. None, or counts in another layout, give a stranger's."""
    # Release 1 stored no count of standing pat.
    if not numbers or len(numbers) not in (_STOOD_PAT, _COUNTS):
        return STRANGER
    return (*[Count(*count) for count in numbers], *STRANGER[len(numbers) :])


def expected(habits: Habits, spot: Spot, norm: Frequencies) -> Frequencies:
    """How often this player folds and raises where a sound one does so as often as `norm`."""
    fold = _rate(habits[_place(spot, _FOLD)], norm.fold)
    raise_ = _rate(habits[_place(spot, _RAISE)], norm.raise_)
    total = max(1, fold + raise_)
    return Frequencies(fold / total, raise_ / total)


def large_share(habits: Habits, spot: Spot) -> float:
    """The share of this player's raises that are large."""
    return _rate(habits[_place(spot, _LARGE)], _USUALLY_LARGE)


def bluffing(habits: Habits) -> float:
    """How many times the usual share of this player's bets are bluffs, to judge by showdowns."""
    return min(1.5, (_rate(habits[_CAUGHT], _USUALLY_CAUGHT) / _USUALLY_CAUGHT) ** 2)


def snowing(habits: Habits, *, is_low: bool) -> float:
    """The chance that this player stands pat on a hand that should draw."""
    usual = _USUALLY_PAT[is_low]
    return _USUALLY_SNOWING + (max(0, _rate(habits[_STOOD_PAT], usual) - usual) / (1 - usual)) ** 2


def chances_seen(habits: Habits, *, is_first_round: bool) -> float:
    """How many of this player's chances to fold or raise are remembered."""
    return sum([each.chances for each in _of_stage(habits, is_first_round)])


def oddness(habits: Habits, *, is_first_round: bool) -> float:
    """By how much this player's believed rates of folds, raises and large raises differ from the usual."""
    counts = _of_stage(habits, is_first_round)
    means = [min(0.98, max(0.02, each.usual / each.chances)) for each in counts]
    gaps = [each.chances * abs(_rate(each, mean) - mean) for each, mean in zip(counts, means, strict=True)]
    return sum(gaps) / (sum([each.chances for each in counts]) + _PRIOR_WEIGHT / 2)


def _of_stage(habits: Habits, is_first_round: bool) -> list[Count]:
    start = 0 if is_first_round else _EACH_STAGE
    return [each for each in habits[start : start + _EACH_STAGE] if each.chances]


def _place(spot: Spot, kind: int) -> int:
    """The index in `Habits` of the count for this spot and kind of action."""
    facing = 0 if not spot.raises else 3 if spot.has_entered else 1 if spot.size <= LARGE else 2
    return (_EACH_STAGE if spot.street else 0) + (_EACH_STAGE - 1 if kind == _LARGE else 2 * facing + kind)


def _add(counts: list[Count], place: int, taken: float, usual: float) -> None:
    old = counts[place]
    counts[place] = Count(old.chances * _FADE + 1, old.taken * _FADE + taken, old.usual * _FADE + usual)


def _rate(count: Count, usual: float) -> float:
    """The player's estimated rate, in a spot where a sound player's is `usual`."""
    if not count.chances or not usual:
        return usual
    mean = min(0.98, max(0.02, count.usual / count.chances))
    variance = mean * (1 - mean)
    # The less that chance can explain the counts, the sooner they are believed.
    surprise = (count.taken - count.usual) ** 2 / (count.chances * variance)
    doubt = _PRIOR_WEIGHT / (1 + surprise / 2)
    rate = (count.taken + doubt * mean) / (count.chances + doubt)
    # A player who always or never does something pays no heed to the spot.
    heed = min(1, rate * (1 - rate) / variance)
    return shift_odds(rate, heed * log(usual / (1 - usual) * (1 - mean) / mean))
