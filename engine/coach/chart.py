"""Where a starting hand stands in the bots' chart, which is the coach's second opinion in the first round."""

from math import log
from typing import NamedTuple

from engine.bots.batch_ranking import card_numbers
from engine.bots.frequencies import Spot, defending_share, entering_share, opening_share, reraising_share
from engine.bots.starts import places
from engine.coach.rivals import SHORT_STACK
from engine.view import View

_MAX_BET = 0.15
"""The share of a stack beyond which a bet is judged by its price alone."""
_BLUFFS = 2
"""A second raise is made with this many times the hands that make it for value."""
_LOOSENESS = 0.16
_EDGE, _SLOPE, _MAX_WORTH = 1.1, 2.0, 1.2


class Standing(NamedTuple):
    place: float
    """The share of all starts that are better."""
    playing: float
    """`place` over the share that the chart plays. Below 1 the hand is in the chart."""
    raising: float
    """Likewise, for raising."""


def standing(seen: View, spot: Spot) -> Standing | None:
    """None where there is no chart: without blinds, with a short stack, or once the bets are large."""
    if not spot.has_blinds or spot.raises > 2 or spot.depth <= SHORT_STACK:
        return None
    if seen.bet > _MAX_BET * spot.depth * seen.opening.stakes.min_bet:
        return None
    if spot.raises:
        playing = defending_share(spot, spot.raisers_width)
        raising = _BLUFFS * reraising_share(spot, spot.raisers_width)
    else:
        playing, raising = entering_share(spot), opening_share(spot)
    place = float(places(seen.game, card_numbers(seen.cards)[:, None])[0])
    return Standing(place, place / playing if spot.price else 0, place / raising)


def least_worth(times: float) -> float:
    """In minimum bets, what a start is worth at least, `times` as far down as the chart goes.

    The estimate of later rounds leaves out what skill wins in them. Real starts in the lower part of the chart won
    about half a minimum bet more than folding among professionals, and over one among the bots' styles.
    """
    return min(_MAX_WORTH, _SLOPE * log(_EDGE / times)) if 0 < times < _EDGE else 0


def cost_of_looseness(times: float, chips: int) -> float:
    """What it costs to put `chips` in with a hand `times` as far down as the chart goes.

    Each such hand may look worth playing against rivals who take it for a good one, but they would soon learn better.
    """
    return _LOOSENESS * chips * log(max(1, times))
