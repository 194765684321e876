"""Reading the rivals: what their actions say about their cards, and how they are likely to act next."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from engine.bots.betting_history import BettingHistory, Turn
from engine.bots.frequencies import Frequencies, Spot, rarity, usual
from engine.bots.habits import LARGE, STRANGER, Habits, bluffing, expected, large_share, snowing
from engine.events import Acted, Verb
from engine.view import View

_MIN_TELLING_SHARE = 0.04
"""An action that a player takes with all but this share of their hands is not worth reading."""
_RELENTLESS_RATE = 0.65
_MIN_LIKELIHOOD = 1e-4


class Likelihood(NamedTuple):
    """How likely an action is along a player's range, from the best hand at 0 to the worst at 1."""

    places: tuple[float, ...]
    chances: tuple[float, ...]


class Reading:
    """A bot's picture of one decision: its view, the betting so far, and the rivals' habits."""

    def __init__(self, seen: View, habits: Sequence[Habits]) -> None:
        assert seen.seat is not None
        self.seen, self.seat = seen, seen.seat
        self.history = BettingHistory(seen)
        self.spot = self.history.spot(self.seat)
        self.rivals = [
            at for at, player in enumerate(seen.players) if at != self.seat and not player.has_folded
        ]
        self._habits = habits or [STRANGER] * len(seen.players)

    def tells(self, rival: int) -> list[tuple[int, Likelihood]]:
        """The street and the meaning of each action that says something about the rival's cards."""
        turns = [turn for turn in self.history.turns if turn.seat == rival]
        return [(turn.spot.street, tell) for turn in turns if (tell := self.tell(turn))]

    def raisers_width(self) -> float:
        """The share of all hands with which the last raiser would have raised so often."""
        raises = [turn for turn in self.history.turns if turn.verb is Verb.RAISE]
        width = 1.0
        for turn in raises:
            width *= self._raising(turn) if turn.seat == raises[-1].seat else 1
        return width

    def answers(self, raise_to: int | None) -> dict[int, Frequencies]:
        """How each rival still to act would answer a raise, or with None a check or call."""
        assert self.seen.legal
        if raise_to is not None:
            action = Acted(self.seat, Verb.RAISE, raise_to)
        else:
            action = Acted(self.seat, Verb.CALL if self.seen.legal.call else Verb.CHECK, self.seen.legal.call)
        history, count = self.history.then(action), len(self.seen.players)
        in_turn = sorted(history.waiting, key=lambda rival: (self.seat - rival) % count)
        spots = {rival: history.spot(rival, behind=behind) for behind, rival in enumerate(in_turn)}
        return {rival: expected(self._habits[rival], spot, usual(spot)) for rival, spot in spots.items()}

    def endless_raisers(self) -> int:
        """How many rivals with chips meet nearly every bet with a raise."""
        return sum(answer.raise_ > _RELENTLESS_RATE for answer in self._facing_a_bet)

    def readiness_to_fold(self) -> float:
        """How often the most stubborn rival folds where a sound one does half the time."""
        return min([answer.fold for answer in self._facing_a_bet], default=0.5)

    @cached_property
    def _facing_a_bet(self) -> list[Frequencies]:
        spot = self.spot._replace(raises=1, size=LARGE, has_entered=False)
        with_chips = [rival for rival in self.rivals if self.seen.players[rival].stack]
        return [expected(self._habits[rival], spot, Frequencies(0.5, 0.1)) for rival in with_chips]

    def large_raising(self, rival: int) -> float:
        """The share of the rival's raises that are large."""
        return large_share(self._habits[rival], self.spot)

    def snowing(self, rival: int) -> float:
        """The chance that the rival stands pat on a hand that should draw."""
        return snowing(self._habits[rival], is_low=self.seen.game.is_low)

    def awaits_large_raise(self) -> bool:
        """Whether a rival still to act nearly always makes a large raise."""
        suspects = [rival for rival in self.rivals if self.large_raising(rival) > _RELENTLESS_RATE]
        answers = self.answers(None) if suspects else {}
        return any(answers[rival].raise_ > _RELENTLESS_RATE for rival in suspects if rival in answers)

    def _raising(self, turn: Turn) -> float:
        habits, rare = self._habits[turn.seat], rarity(turn.spot, turn.size)
        if rare < 1:
            rare += (1 - rare) * large_share(habits, turn.spot) ** 2
        return expected(habits, turn.spot, turn.usual).raise_ * rare

    def tell(self, turn: Turn) -> Likelihood | None:
        """What one action says about its player's cards, if anything."""
        if turn.verb in (Verb.BET, Verb.RAISE):
            often, bluffiness = max(0.005, self._raising(turn)), bluffing(self._habits[turn.seat])
            return None if often > 1 - _MIN_TELLING_SHARE else _raised(turn, often, bluffiness)
        fold, raise_ = expected(self._habits[turn.seat], turn.spot, turn.usual)
        return None if fold + raise_ < _MIN_TELLING_SHARE else _stayed(turn.spot, fold, raise_)


def _raised(turn: Turn, often: float, bluffiness: float) -> Likelihood:
    """The likelihood of a raise. The best hands raise, and bluffs come evenly from the rest."""
    spot = turn.spot
    sound = max(0.005, turn.usual.raise_ * rarity(spot, turn.size))
    if spot.has_blinds:
        value = often * (1 - (0.18 if spot.raises else 0.07) * bluffiness)
    else:
        balanced = min(turn.size, 1) / (1 + 2 * min(turn.size, 1))
        bluffs = balanced * (0.9 if spot.raises else 1.25) * bluffiness
        ordinary = min(often, sound)
        value = ordinary * (1 - bluffs * ordinary / sound) + (1 - 0.6 * bluffiness) * (often - ordinary)
    rest = max(_MIN_LIKELIHOOD, (often - value) / (1 - value))
    blur = 0.3 * min(value, 1 - value)
    return Likelihood((value - blur, value + blur), (1, rest))


def _stayed(spot: Spot, fold: float, raise_: float) -> Likelihood:
    """The likelihood of a check or call. The worst hands would have folded, and most of the best raised."""
    top, bottom = 0.7 * raise_, 1 - fold
    blur = 0.25 * min(fold, bottom - top, 0.4)
    slow = 0.2 if spot.has_blinds or (spot.is_last_street and not spot.behind) else 0.45
    places = (0.7 * top, min(1.3 * top, bottom - blur), bottom - blur, bottom + blur + 1e-9)
    return Likelihood(places, (slow, 1, 1, max(_MIN_LIKELIHOOD, 0.04 * bottom) if fold else 1))
