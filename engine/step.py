"""One action takes a hand to the next."""

from engine import betting, dealing, pots, powers
from engine.actions import Action, Award, Call, Check, Deal, Fold, Move, Pass, Raise, Show
from engine.hand import Hand, Phase
from engine.legal import to_call


def step(hand: Hand, action: Action) -> Hand:
    """The hand after `action`, with what happened added to its `events`. Raises `Illegal`."""
    if isinstance(action, (Fold, Check, Call, Raise)):
        return betting.act(hand, action)
    if isinstance(action, Deal):
        return dealing.deal(hand)
    if isinstance(action, Award):
        return pots.award(hand)
    if isinstance(action, Show):
        return pots.show(hand, action.seat)
    return powers.use(hand, action)


def dealers_action(hand: Hand) -> Deal | Award | None:
    """What the dealer does next; None while a player is to act, and when the hand is over."""
    if hand.phase is Phase.AWARD:
        return Award()
    return Deal() if hand.phase in (Phase.DEAL, Phase.EXTRA_CARD) else None


def default_move(hand: Hand) -> Move:
    """What is done for the player to act when they do nothing: pass, check, or else fold."""
    if hand.phase is Phase.ANSWER:
        return Pass(hand.powers.targeted[-1])
    return Fold(hand.turn) if to_call(hand) else Check(hand.turn)
