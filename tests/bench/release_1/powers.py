"""When a Naiko power is worth its Glimmers."""

import numpy as np

from engine.actions import Anchor, Pass, Peek, PowerMove, Shield, Swap
from engine.carousel import MAX_GLIMMERS, Power
from tests.bench.release_1.batch_ranking import Floats, numbered
from tests.bench.release_1.reading import Reading
from tests.bench.release_1.sampling import all_but, joined
from tests.bench.release_1.starts import places

_SWAP_GAIN = {True: 0.06, False: 0.16}
"""The least that a swap must add, in minimum bets: less with full Glimmers, as the next would be lost."""
_OVERBETS = 0.15
"""The share of a rival's raises that are large, from which capping them is worth more than a peek."""


def swap(reading: Reading) -> Swap | None:
    seen = reading.seen
    if not seen.can_use(Power.SWAP):
        return None
    own = numbered(seen.cards)
    draws = all_but(own)[None]
    held = _start_worth(reading, places(seen.game, own[:, None]))[0]
    gains = {
        card: _start_worth(reading, places(seen.game, joined(np.delete(own, at), draws))).mean() - held
        for at, card in enumerate(seen.cards)
    }
    card = max(gains, key=gains.__getitem__)
    return Swap(reading.seat, card) if gains[card] > _SWAP_GAIN[_is_full(reading)] else None


def before_betting(reading: Reading, equity: float) -> PowerMove | None:
    """After the flop, with `equity` against the rivals' ranges. Neither power helps a hand that is won or lost."""
    if not 0.15 < equity < 0.8:
        return None
    seen, target = reading.seen, _anchor_target(reading)
    if target is not None and reading.large_raising(target) > _OVERBETS:
        return Anchor(reading.seat, target)
    if seen.can_use(Power.PEEK) and (reading.spot.price or _is_full(reading) or _is_big(reading)):
        return Peek(reading.seat)
    if target is not None and (_is_full(reading) or _is_big(reading)):
        return Anchor(reading.seat, target)
    return None


def _anchor_target(reading: Reading) -> int | None:
    """An anchor keeps a middling hand from being priced out, which only a rival with more than the pot can do."""
    seen = reading.seen
    targets = seen.anchor_targets if seen.can_use(Power.ANCHOR) else ()
    deep = [rival for rival in targets if seen.players[rival].stack > 2 * seen.pot]
    return max(deep, key=reading.large_raising, default=None)


def answer_anchor(reading: Reading, equity: float) -> Shield | Pass:
    """The cap only hurts a good hand with more than the pot left to bet."""
    seen = reading.seen
    is_hurt = equity > 1.3 / (len(reading.rivals) + 1) and seen.players[reading.seat].stack > seen.pot
    return Shield(reading.seat) if is_hurt else Pass(reading.seat)


def _start_worth(reading: Reading, place: Floats) -> Floats:
    """Roughly, in minimum bets: steep among the best hands, and nothing for those that fold."""
    spot = reading.spot
    playable = 1 / (1 + 0.6 * (spot.rivals - 1)) / (1 + 4 * spot.price * spot.raises)
    worth: Floats = np.maximum(0, (place / playable + 0.01) ** -0.5 - 1)
    return worth


def _is_full(reading: Reading) -> bool:
    return reading.seen.players[reading.seat].glimmers == MAX_GLIMMERS


def _is_big(reading: Reading) -> bool:
    return reading.seen.pot >= 10 * reading.seen.opening.stakes.min_bet
