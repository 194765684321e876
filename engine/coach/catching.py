"""The coach's second opinion on a call: where the hand stands among those that the player could hold.

A rival who bluffs just enough makes every hand that beats a bluff look about worth a call. But they would soon stop
bluffing one who called with the worst of those hands, and bluff more against one who folded the best.
"""

import numpy as np

from engine.bots.batch_ranking import Floats, card_numbers, rank_bits, values
from engine.bots.betting_history import BettingHistory
from engine.bots.frequencies import interpolate, usual
from engine.coach import later
from engine.coach.ranges import own_range
from engine.coach.rivals import BELIEF
from engine.games import DOWN
from engine.view import View

_TOO_LOW = ((-0.15, 1.0), (0.24, 0.0))
"""The share of a rival's bluffs that a call forfeits, by its hand's `_height`."""
_BLUFFS = 0.35
"""The most of a betting range that is bluffs."""
_BEATS_MORE = ((0.35, 1.0), (0.55, 0.0))
"""How far a hand depends on bluffs, by its equity."""
_TOO_HIGH = ((0.5, 0.0), (0.85, 0.25))
"""The share of a rival's better hands that would turn into bluffs, by the hand's `_height`."""


def shift(seen: View, history: BettingHistory, equities: Floats) -> Floats:
    """What to add to a call's `equities`, which are by kind of rival."""
    assert seen.legal and seen.seat is not None
    game = seen.game
    is_early = later.rounds_to_come(seen) > 0
    has_no_hand = is_early and len(seen.board) < 5 - (game.exactly or 2)
    if not seen.legal.call or game.is_hi_lo or len(seen.boards) > 1 or has_no_hand:
        return np.zeros_like(equities)
    folding = usual(history.spot(seen.seat)).fold
    worse, same = _own_hands(seen, history)
    too_low = interpolate(_TOO_LOW, _height(worse + same, folding)) * interpolate(
        _BEATS_MORE, float(BELIEF @ equities)
    )
    too_low *= not is_early  # A weak hand may still be a draw.
    too_high = interpolate(_TOO_HIGH, _height(worse, folding))
    return too_high * np.maximum(1 - 1.5 * equities, 0) - too_low * np.minimum(equities, _BLUFFS)


def _height(beaten: float, folding: float) -> float:
    """-1 for the player's worst hand, 0 for the worst with which a sound player calls, and 1 for the best."""
    return (beaten - folding) / (folding if beaten < folding else 1 - folding)


def _own_hands(seen: View, history: BettingHistory) -> tuple[float, float]:
    """Of the hands that the player would have played so, the shares that are worse than theirs, and as good."""
    game, likely, wild = seen.game, own_range(seen, history), rank_bits(seen.wild)
    up = [card for card, face in zip(seen.cards, game.faces, strict=False) if face != DOWN]
    hidden = card_numbers([card for card in seen.cards if card not in up])[:, None]
    showing = card_numbers([*up, *seen.board])[:, None]
    own, others = [
        values(hands, showing, wild, game.exactly, game.rankings[0]) for hands in (hidden, likely.hands)
    ]
    return float(likely.weights[0] @ (others < own)), float(likely.weights[0] @ (others == own))
