"""Choosing the reason for a verdict on a bet, and the kind of mistake."""

from typing import NamedTuple

from engine.actions import BringIn, Call, Check, Fold, Move, Raise
from engine.coach.later import rounds_to_come
from engine.coach.leaks import Leak
from engine.coach.prospects import Prospect
from engine.coach.reasons import Reason
from engine.coach.verdict import Mark
from engine.view import View

_SLIGHT = 0.04
"""The share of the pot below which a loss is not worth a word."""
_BEHIND, _PATIENT = 0.4, 0.65
_WORTH_A_BLUFF = 0.15
"""How often a bet must win at once to be called a bluff."""
_HUGE = 1.5
"""Pots, beyond which it is a bet's size that is wrong."""


class Choice(NamedTuple):
    """The move made and the best one, each with its prospect."""

    move: Move
    made: Prospect
    best: Move
    better: Prospect
    gap: float
    """Between their estimates, in chips."""
    equity: float
    price: float
    shift: float
    """As in `Prospect`, for the call."""

    @property
    def is_swayed(self) -> bool:
        """Whether the hand's place among the player's own hands speaks against what its equity and price say."""
        return self.shift < 0 if self.has_the_odds else self.shift > 0

    @property
    def has_the_odds(self) -> bool:
        """As the reader will see the two numbers."""
        return round(100 * self.equity) >= round(100 * self.price)


def explain(seen: View, choice: Choice, mark: Mark | None) -> tuple[Reason, Leak | None]:
    if mark:
        return _fault(seen, choice)
    if choice.move == choice.best:
        return _merit(seen, choice), None
    if choice.gap > _SLIGHT * seen.pot:
        return _doubt(choice), None
    if isinstance(choice.move, Check) and choice.equity > _PATIENT:
        # To praise the check would argue against the bet that is shown beside it.
        return Reason.CLOSE, None
    is_bluff = isinstance(choice.move, Raise) and seen.street > 0 and choice.made.folds > _WORTH_A_BLUFF
    is_sound = is_bluff or isinstance(choice.move, Check) or choice.made.worth > 0
    return _merit(seen, choice) if is_sound else Reason.CLOSE, None


def _is_start(seen: View) -> bool:
    """Whether this is the first round, with the bets still small enough that the cards matter more than the price."""
    assert seen.legal and seen.seat is not None
    call = seen.legal.call
    return (
        not seen.street and call < seen.players[seen.seat].stack and call <= 12 * seen.opening.stakes.min_bet
    )


def _merit(seen: View, choice: Choice) -> Reason:
    is_start = _is_start(seen)
    match choice.move:
        case Fold() if is_start:
            return Reason.WEAK_START
        case Fold():
            if not choice.has_the_odds:
                return Reason.GOOD_FOLD
            if choice.is_swayed:
                return Reason.LOW_IN_RANGE
            return Reason.FOLD_BEFORE_MORE if rounds_to_come(seen) else Reason.CLOSE
        case Call() if is_start:
            return Reason.PLAYABLE_START
        case Call():
            if choice.has_the_odds:
                return Reason.GOOD_CALL
            return Reason.HIGH_IN_RANGE if choice.is_swayed else Reason.CALL_FOR_MORE
        case Check():
            return Reason.PATIENT_CHECK if choice.equity > _PATIENT else Reason.GOOD_CHECK
        case BringIn():
            return Reason.BRING_IN
    if is_start:
        return Reason.STRONG_START
    if choice.made.equity > 0.5:
        return Reason.VALUE_BET
    return (
        Reason.GOOD_BLUFF
        if choice.equity < _BEHIND and choice.made.folds > _WORTH_A_BLUFF
        else Reason.FAIR_BET
    )


def _doubt(choice: Choice) -> Reason:
    match choice.best, choice.move:
        case Raise(_, better), Raise(_, made):
            return Reason.RATHER_MORE if better > made else Reason.RATHER_LESS
        case Raise(), _:
            is_bluff = (
                choice.equity < _BEHIND
                and choice.better.folds > _WORTH_A_BLUFF
                and not isinstance(choice.move, Fold)
            )
            return Reason.RATHER_BLUFF if is_bluff else Reason.RATHER_BET
        case Fold(), _:
            return Reason.RATHER_FOLD
        case Call(), _:
            return Reason.RATHER_CALL
        case Check(), _:
            return Reason.RATHER_CHECK
    return Reason.BRING_IN


def _fault(seen: View, choice: Choice) -> tuple[Reason, Leak]:
    move, best, is_start = choice.move, choice.best, _is_start(seen)
    if isinstance(move, Fold):
        if not choice.price:
            return Reason.FREE_FOLD, Leak.FREE_FOLD
        if is_start:
            return Reason.TIGHT_START, Leak.TIGHT_START
        if choice.has_the_odds:
            return Reason.TIGHT_FOLD, Leak.TIGHT_FOLD
        return Reason.HIGH_IN_RANGE if choice.is_swayed else Reason.FOLDED_DRAW, Leak.TIGHT_FOLD
    if isinstance(move, Raise):
        return _bad_raise(seen, choice, move)
    if isinstance(best, Raise) and choice.made.worth > 0:
        return Reason.MISSED_BET if isinstance(move, Check) else Reason.MISSED_RAISE, Leak.MISSED_VALUE
    if is_start:
        return Reason.LOOSE_START, Leak.LOOSE_START
    if not choice.has_the_odds:
        return Reason.LOOSE_CALL, Leak.LOOSE_CALL
    return Reason.LOW_IN_RANGE if choice.is_swayed else Reason.CALL_INTO_MORE, Leak.LOOSE_CALL


def _bad_raise(seen: View, choice: Choice, move: Raise) -> tuple[Reason, Leak]:
    assert seen.legal
    if isinstance(choice.best, Raise) and choice.best.to > move.to and choice.made.equity > _BEHIND:
        return Reason.SMALL_BET, Leak.MISSED_VALUE
    if move.to - seen.bet > _HUGE * (seen.pot + seen.legal.call):
        return Reason.OVERBET, Leak.OVERBET
    if _is_start(seen) and isinstance(choice.best, Fold | BringIn):
        return Reason.LOOSE_START, Leak.LOOSE_START
    return Reason.BAD_BLUFF if choice.equity < _BEHIND else Reason.BAD_RAISE, Leak.BAD_BLUFF
