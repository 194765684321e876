"""The bots' use of Naiko mode's powers, but for Sleeve Swap."""

from engine.actions import Anchor, Pass, Peek, PowerMove, Shield
from engine.bots.reading import Reading
from engine.carousel import MAX_GLIMMERS, Power

_OVERBETS = 0.15
"""The share of a rival's raises that are large, from which capping them is worth more than a peek."""


def before_betting(reading: Reading, equity: float) -> PowerMove | None:
    """The Short Anchor or Sneak Peek to use after the flop, if any. Neither helps a hand that is won or lost."""
    if not 0.15 < equity < 0.8:
        return None
    seen, target = reading.seen, _anchor_target(reading)
    if target is not None and reading.large_raising(target) > _OVERBETS:
        return Anchor(reading.seat, target)
    if seen.can_use(Power.PEEK) and (reading.spot.price or has_full_glimmers(reading) or _is_big(reading)):
        return Peek(reading.seat)
    if target is not None and (has_full_glimmers(reading) or _is_big(reading)):
        return Anchor(reading.seat, target)
    return None


def _anchor_target(reading: Reading) -> int | None:
    """The deep rival most likely to overbet. Only one with more than the pot can price a middling hand out."""
    seen = reading.seen
    targets = seen.anchor_targets if seen.can_use(Power.ANCHOR) else ()
    deep = [rival for rival in targets if seen.players[rival].stack > 2 * seen.pot]
    return max(deep, key=reading.large_raising, default=None)


def answer_anchor(reading: Reading, equity: float) -> Shield | Pass:
    """Shield or pass. The cap only hurts a good hand with more than the pot left to bet."""
    seen = reading.seen
    is_hurt = equity > 1.3 / (len(reading.rivals) + 1) and seen.players[reading.seat].stack > seen.pot
    return Shield(reading.seat) if is_hurt else Pass(reading.seat)


def has_full_glimmers(reading: Reading) -> bool:
    return reading.seen.players[reading.seat].glimmers == MAX_GLIMMERS


def _is_big(reading: Reading) -> bool:
    return reading.seen.pot >= 10 * reading.seen.opening.stakes.min_bet
