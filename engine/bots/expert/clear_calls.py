"""Calls that are plainly right for the very cards held, whatever the solver says of their bucket.

A bucket does not know which cards a hand keeps from the rival, and a range that many bets have narrowed is too sure.
"""

import numpy as np
from numpy.typing import NDArray

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import Floats, Ints, card_bits
from engine.bots.expert.betting_round import Round
from engine.bots.expert.holdings import Sight, endings, possible_hands

_TRIFLE = 0.06
"""The price at which any hand calls while cards are to come."""
_DOUBT = 0.12
"""How often the rival is thought to hold just any hand."""
_CLEARLY = (1.35, 0.02)
"""The multiple of the price, and the margin, that a share of the pot must pass."""


def clear_calls(
    now: Round, sight: Sight, hands: Ints, theirs: Floats, *, is_for_chips: bool
) -> NDArray[np.bool_]:
    """Which of `hands` must not fold at `now`, where the rival's range is `theirs`."""
    price = now.owed / (now.terms.dead + 2 * now.bet)
    if sight.rounds_left:
        return np.full(hands.shape[1], is_for_chips and price < _TRIFLE)
    live, no_more = np.flatnonzero(theirs), np.zeros((0, 1, 1), np.int64)
    rivals = possible_hands(sight, 1 - now.turn)[:, live]
    own, other = (
        endings(sight, now.turn, hands, no_more).ranked,
        endings(sight, 1 - now.turn, rivals, no_more).ranked,
    )
    leads = [np.sign(mine.T - each).astype(np.float32) for mine, each in zip(own, other, strict=True)]
    if sight.game.is_hi_lo:
        for low in range(1, len(leads), 2):
            leads[low] = np.where(np.maximum(own[low].T, other[low]) == NO_LOW, leads[low - 1], leads[low])
    is_possible = card_bits(hands)[:, None] & card_bits(rivals) == 0
    shares = is_possible * (1 + np.mean(leads, axis=0)) / 2
    weights = (1 - _DOUBT) * theirs[live] + _DOUBT / len(live)
    is_worth_it = shares @ weights > (_CLEARLY[0] * price + _CLEARLY[1]) * (is_possible @ weights)
    cannot_lose = (shares >= is_possible / 2).all(axis=1)
    clear: NDArray[np.bool_] = cannot_lose | is_worth_it & is_for_chips
    return clear
