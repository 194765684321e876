"""The decisions that a hand waits for. Each has its `seat`, its legal `options` and its `default_move`."""

from dataclasses import dataclass

from engine.actions import BringIn, Check, Discard, Fold, Pass, RunOnce, RunTwice, Shield
from engine.cards import Cards
from engine.game_parts import max_discards
from engine.hand import Hand, Phase
from engine.legal import Legal, legal


@dataclass(frozen=True)
class BetDecision:
    """A turn in a betting round: fold, check, call, bet or raise."""

    seat: int
    options: Legal

    @property
    def default_move(self) -> Check | Fold:
        return Fold(self.seat) if self.options.call else Check(self.seat)


@dataclass(frozen=True)
class BringInDecision:
    """Post the bring-in, which is `options.call`, or complete it with a `Raise`."""

    seat: int
    options: Legal

    @property
    def default_move(self) -> BringIn:
        return BringIn(self.seat)


@dataclass(frozen=True)
class DrawDecision:
    """Discard up to `most` of the cards in `options`."""

    seat: int
    options: Cards
    most: int

    @property
    def default_move(self) -> Discard:
        return Discard(self.seat)


@dataclass(frozen=True)
class RunTwiceDecision:
    """Agree to run it twice, or not. Several players have this decision at once."""

    seat: int

    @property
    def options(self) -> tuple[RunTwice, RunOnce]:
        return RunTwice(self.seat), RunOnce(self.seat)

    @property
    def default_move(self) -> RunOnce:
        return RunOnce(self.seat)


@dataclass(frozen=True)
class ShieldDecision:
    """The answer to a Short Anchor: use Seal Shield, or let the anchor apply."""

    seat: int

    @property
    def options(self) -> tuple[Shield, Pass]:
        return Shield(self.seat), Pass(self.seat)

    @property
    def default_move(self) -> Pass:
        return Pass(self.seat)


Decision = BetDecision | BringInDecision | DrawDecision | RunTwiceDecision | ShieldDecision


def decision(hand: Hand) -> Decision | None:
    """The decision of `hand.to_act`; None when the dealer is next, or the hand is over."""
    seat = hand.to_act
    return None if seat is None else decision_of(hand, seat)


def decision_of(hand: Hand, seat: int) -> Decision | None:
    """The decision that `hand` waits for from `seat`, if there is one."""
    if seat in hand.voters:
        return RunTwiceDecision(seat)
    if seat != hand.to_act:
        return None
    if options := legal(hand):
        return (BringInDecision if hand.is_bring_in_due else BetDecision)(seat, options)
    if hand.phase is Phase.DRAW:
        return DrawDecision(seat, hand.players[seat].cards, max_discards(len(hand.players)))
    return ShieldDecision(seat)
