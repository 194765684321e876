"""The decisions that a hand waits for. Each has its `seat`, its legal `options` and its `default_move`."""

from dataclasses import dataclass

from engine.actions import Check, Fold, Pass, Shield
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
class ShieldDecision:
    """The answer to a Short Anchor: use Seal Shield, or let the anchor apply."""

    seat: int

    @property
    def options(self) -> tuple[Shield, Pass]:
        return Shield(self.seat), Pass(self.seat)

    @property
    def default_move(self) -> Pass:
        return Pass(self.seat)


Decision = BetDecision | ShieldDecision


def decision(hand: Hand) -> Decision | None:
    """The decision that `hand` waits for; None when the dealer is next, or the hand is over."""
    seat = hand.to_act
    return None if seat is None else decision_for(seat, hand.phase, legal(hand))


def decision_for(seat: int, phase: Phase, options: Legal | None) -> Decision | None:
    """The decision of `seat`, who is to act, from what a `Hand` and that seat's `View` both hold."""
    if options:
        return BetDecision(seat, options)
    return ShieldDecision(seat) if phase is Phase.ANSWER else None
