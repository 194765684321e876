"""What a sound player usually does in a spot. A bot assumes this of strangers, and uses it as its preflop chart."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

SHORT = 15
"""Minimum bets at which going all in is an ordinary raise."""

_OPENING = (0.18, 0.38, 0.42, 0.29, 0.215, 0.17, 0.15, 0.13, 0.115, 0.105)
"""The share of hands that raise first, by how many players are still to act."""
_HEADS_UP_OPENING = 0.8
_DEFENCE = ((0.0, 6.0), (0.12, 2.5), (0.2, 1.5), (0.25, 1.15), (0.3, 0.8), (0.35, 0.6), (0.5, 0.36))
"""How widely a raise is met, by its price."""
_PUSHING = ((1.0, 0.9), (1.7, 0.78), (3.0, 0.71), (4.3, 0.66), (6.3, 0.58), (9.7, 0.46))
_CALLING = ((1.0, 1.0), (1.7, 0.93), (2.3, 0.73), (3.0, 0.62), (4.3, 0.49), (6.3, 0.37), (9.7, 0.28))
"""The shares of hands that push and call in the heads-up equilibrium, by the pots that the push risks."""


class Spot(NamedTuple):
    """The public facts of one decision: position, price, stack depth and the betting so far."""

    street: int
    has_blinds: bool
    """It is the first round of a game with blinds."""
    is_fixed_limit: bool
    is_last_street: bool
    rivals: int
    players: int
    behind: int
    """Rivals still to act in this round."""
    raises: int
    """In this round, a bet included."""
    callers: int
    price: float
    """A call's share of the pot that it would make; 0 with nothing to call."""
    size: float
    """The last raise, in pots."""
    pressure: float
    """How often the last raise must win at once to pay for itself."""
    depth: float
    """What can be lost in this round, in minimum bets."""
    can_raise: bool
    has_entered: bool
    """The player has chosen to put chips in during this round."""
    initiative: int
    """Before any bet: 1 for the last round's raiser, -1 while that player is still to act, otherwise 0."""
    lead: float
    """In stud, by how many categories the cards showing beat the best rival's. Each discard fewer is half of one."""
    width: float
    """The share of all hands with which a sound player would have come this far."""
    raisers_width: float


class Frequencies(NamedTuple):
    """How often a player folds, and how often they bet or raise."""

    fold: float
    raise_: float


@lru_cache(maxsize=4096)
def usual(spot: Spot) -> Frequencies:
    """A sound player's rates of folding and raising in `spot`. Each decision asks again for the spots before it."""
    fold, raise_ = _with_blinds(spot) if spot.has_blinds else _without_blinds(spot)
    fold = min(0.97, max(0.05, fold)) if spot.price else 0.0
    return Frequencies(fold, min(0.85, max(0.02, min(raise_, 1 - fold))) if spot.can_raise else 0.0)


def rarity(spot: Spot, size: float) -> float:
    """The share of a player's raising hands that would raise as much as `size` pots."""
    ordinary = 1.3 if spot.has_blinds else 0.8
    if size <= ordinary or spot.is_fixed_limit or (spot.street == 0 and spot.depth <= SHORT):
        return 1.0
    return float((ordinary / size) ** 0.45)


def opening_share(spot: Spot) -> float:
    """The share of all hands that raise an unraised pot."""
    if spot.players == 2 and spot.behind:
        return _HEADS_UP_OPENING
    if not spot.behind:
        return 0.3 if spot.rivals == 1 else _OPENING[0] * 0.8**spot.callers
    return _OPENING[spot.behind + (spot.behind == 1 and spot.callers > 0) * 2] * 0.7 ** min(spot.callers, 2)


def entering_share(spot: Spot) -> float:
    """The share of all hands that raise or call in an unraised pot."""
    if spot.behind == 1 and spot.price < 0.3:
        return 0.88 if spot.players == 2 else 0.58
    return _OPENING[spot.behind] * (1.1 if spot.callers else 1)


def defending_share(spot: Spot, raisers_width: float) -> float:
    """The share of all hands that call a raise or raise again."""
    share = float(raisers_width**0.6) * interpolate(_DEFENCE, spot.price) * 0.75**spot.callers
    return share * 0.48 if not spot.has_entered and (spot.behind or spot.raises > 1) else share


def reraising_share(spot: Spot, raisers_width: float) -> float:
    """The share of all hands that raise again for value."""
    if spot.raises > 1:
        return 0.3 * raisers_width
    return float(raisers_width**0.8) * (0.2 if spot.behind else 0.17)


def interpolate(points: tuple[tuple[float, float], ...], at: float) -> float:
    """The value at `at` of the line through `points`, which is level beyond its ends."""
    left, low = points[0]
    for right, high in points:
        if at <= right:
            return high if right == left else low + (high - low) * (at - left) / (right - left)
        left, low = right, high
    return low


def shift_odds(chance: float, log_odds: float) -> float:
    """`chance` with `log_odds` added to its log-odds."""
    odds = chance * exp(log_odds)
    return odds / (odds + 1 - chance)


def _with_blinds(spot: Spot) -> tuple[float, float]:
    if spot.players == 2 and spot.depth <= SHORT and not spot.is_fixed_limit:
        if not spot.raises and spot.price:
            # The small blind has half a bet to call, so its price gives the pot.
            push = interpolate(_PUSHING, (2 * spot.depth - 1) * spot.price / (1 - spot.price))
            return min(1 - push, 1 - entering_share(spot)), push
        if spot.raises == 1 and not (spot.can_raise or spot.has_entered):
            return 1 - interpolate(_CALLING, spot.pressure / (1 - spot.pressure)), 0
    if not spot.raises:
        return 1 - entering_share(spot), opening_share(spot)
    fold = 1 - defending_share(spot, spot.raisers_width) / spot.width
    least = 0.6 * spot.pressure if spot.raises > 1 else 0
    return max(fold, least), min(0.3, 1.3 * reraising_share(spot, spot.raisers_width) / spot.width)


def _without_blinds(spot: Spot) -> tuple[float, float]:
    lead, crowd = max(-2.0, min(2.0, spot.lead)), (2 / (spot.rivals + 1)) ** 0.7
    if not spot.raises and spot.price:
        # Only a bring-in has been posted.
        complete = shift_odds(0.55 / (1 + 0.35 * spot.behind) * 0.8**spot.callers, 1.5 * lead)
        return (1 - complete) * 0.75, complete
    if not spot.raises:
        bet = {1: 0.54, 0: 0.38 if spot.behind else 0.45, -1: 0.13}[spot.initiative]
        return 0, shift_odds(bet * crowd, 0.7 * lead + 0.6 * spot.is_fixed_limit)
    fold = (0.07 + 0.93 * spot.pressure) ** (spot.rivals**-0.4)
    if spot.has_entered:
        fold *= 0.8
    return shift_odds(fold, -1.2 * lead), shift_odds(0.22 * (1 - fold), 0.7 * lead)
