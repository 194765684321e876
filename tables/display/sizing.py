"""The amounts that the player on turn may bet or raise, and what their shortcuts are reckoned from."""

from dataclasses import dataclass

from engine.events import Acted, Verb
from engine.legal import Legal
from engine.view import View


@dataclass(frozen=True)
class Sizing:
    verb: str
    least: int
    most: int
    step: int
    is_most_all_in: bool
    is_anchored: bool
    stage: str
    """Which of the player's sizes apply: `opening`, `reraising` or `later`."""
    bet: int
    """What a multiple is of: the big blind, a straddle or the last raise."""
    pot: int
    """After a call."""


def sizing(seen: View, options: Legal) -> Sizing | None:
    if options.raise_to is None or seen.seat is None:
        return None
    least, most = options.raise_to
    me = seen.players[seen.seat]
    return Sizing(
        verb=verb(seen),
        least=least,
        most=most,
        step=max(1, seen.opening.stakes.min_bet // 2),
        is_most_all_in=most == me.bet + me.stack,
        is_anchored=me.cap is not None,
        stage=_stage(seen),
        bet=seen.bet,
        pot=seen.pot + seen.bet - me.bet,
    )


def verb(seen: View) -> str:
    """What putting in more would be: `bet`, `raise` or `complete`."""
    return "complete" if seen.is_completion else "raise" if seen.bet else "bet"


def _stage(seen: View) -> str:
    """Multiples need a blind. A stud game and a bomb pot have none, so all their bets are parts of the pot."""
    if seen.street or seen.opening.is_bomb_pot or not seen.opening.stakes.big_blind:
        return "later"
    is_raised = any(isinstance(event, Acted) and event.verb is Verb.RAISE for event in seen.events)
    return "reraising" if is_raised else "opening"
