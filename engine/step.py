"""`step`, which applies an action to a hand, and the actions that are taken automatically."""

from engine import betting, dealing, draw, pots, powers, rabbit, run_twice
from engine.actions import (
    Action,
    Award,
    BringIn,
    Call,
    Check,
    Deal,
    Discard,
    Fold,
    HuntRabbit,
    Move,
    Raise,
    RunOnce,
    RunTwice,
    Show,
)
from engine.decisions import decision
from engine.hand import Hand, Phase


def step(hand: Hand, action: Action) -> Hand:
    """The hand after `action`, with what happened added to its `events`. Raises `Illegal`."""
    if isinstance(action, (Fold, Check, Call, Raise, BringIn)):
        return betting.act(hand, action)
    if isinstance(action, Deal):
        return dealing.deal(hand)
    if isinstance(action, Award):
        return pots.award(hand)
    if isinstance(action, Show):
        return pots.show(hand, action.seat, action.cards)
    if isinstance(action, Discard):
        return draw.discard(hand, action)
    if isinstance(action, (RunTwice, RunOnce)):
        return run_twice.vote(hand, action)
    if isinstance(action, HuntRabbit):
        return rabbit.hunt(hand, action.seat)
    return powers.use(hand, action)


def dealers_action(hand: Hand) -> Deal | Award | None:
    """The dealer's next action; None while a player is to act, and when the hand is over."""
    if hand.phase is Phase.AWARD:
        return Award()
    return Deal() if hand.phase in (Phase.DEAL, Phase.EXTRA_CARD) else None


def default_move(hand: Hand) -> Move:
    """The move made for a player who does nothing. With nobody to act it is a check, which `step` refuses."""
    due = decision(hand)
    return due.default_move if due else Check(hand.turn)
