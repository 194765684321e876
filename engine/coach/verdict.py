"""`Verdict`, what the coach says of one decision, and its form as JSON values."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, cast

from engine.actions import Move
from engine.coach.leaks import Leak
from engine.coach.reasons import Reason, sentence
from engine.notation.stored import dump_action, load_action

__all__ = ["VERSION", "Leak", "Mark", "Verdict", "dump", "load"]

VERSION = 4
"""Rises whenever the same decision may get another verdict."""


class Mark(Enum):
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Verdict:
    """The coach's estimate of one decision."""

    move: Move
    equity: float
    """The share of the pot that the hand wins at a showdown, against what the rivals are likely to hold."""
    price: float
    """A call's share of the pot that it would make; 0 with nothing to call."""
    best: Move
    loss: float
    """What `move` costs beside `best`, in minimum bets."""
    mark: Mark | None = None
    leak: Leak | None = None
    """The kind of mistake. Only a marked move has one."""
    reason: Reason = Reason.CLOSE
    folds: float = 0
    """The chance that everybody folds to the bet that `reason` speaks of."""
    after: float = 0
    """The share of the pot that is won after `move`: when its bet is called, or with the cards that it keeps."""

    @property
    def why(self) -> str:
        """One plain sentence, as a `Phrase`."""
        return sentence(self.reason, equity=self.equity, price=self.price, folds=self.folds, after=self.after)


def dump(verdict: Verdict) -> dict[str, Any]:
    """`verdict` as JSON values: facts, and no words."""
    return {
        "move": dump_action(verdict.move),
        "equity": verdict.equity,
        "price": verdict.price,
        "best": dump_action(verdict.best),
        "loss": verdict.loss,
        "mark": verdict.mark and verdict.mark.value,
        "leak": verdict.leak and verdict.leak.value,
        "reason": verdict.reason.value,
        "folds": verdict.folds,
        "after": verdict.after,
    }


def load(data: Mapping[str, Any]) -> Verdict:
    """The verdict that `dump` wrote."""
    return Verdict(
        move=cast(Move, load_action(data["move"])),
        equity=data["equity"],
        price=data["price"],
        best=cast(Move, load_action(data["best"])),
        loss=data["loss"],
        mark=Mark(data["mark"]) if data["mark"] else None,
        leak=Leak(data["leak"]) if data["leak"] else None,
        reason=Reason(data["reason"]),
        folds=data["folds"],
        after=data.get("after", 0),
    )
