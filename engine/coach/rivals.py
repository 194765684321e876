"""The kinds of rival that the coach imagines, and how each would play every hand of a range.

Arrays have the kind on their first axis. A hand's place in its range runs from 0, the best, to 1.
"""

from typing import NamedTuple

import numpy as np

from engine.bots.batch_ranking import Floats
from engine.bots.frequencies import Frequencies, Spot


class Kind(NamedTuple):
    """How a kind of rival departs from a sound player."""

    belief: float
    """Its weight in an estimate. A mark needs every kind to agree."""
    folding: float
    """Times the usual odds of folding."""
    raising: float
    """Times the usual odds of betting or raising."""
    bluffing: float
    """Times the usual share of bluffs."""
    heedless: float
    """The chance, before any action is seen, that the rival pays no heed to their cards."""
    paying: float
    """Times the usual size of later betting."""
    daring: float = 1
    """A further factor on the odds that a rival made the first or second raise before the flop or draw."""


SOUND = Kind(belief=0.4, folding=1, raising=1, bluffing=1, heedless=0.015, paying=1)
TIGHT = Kind(belief=0.2, folding=1.4, raising=0.75, bluffing=0.6, heedless=0, paying=0.8)
LOOSE = Kind(belief=0.2, folding=0.65, raising=0.9, bluffing=0.9, heedless=0.03, paying=1.2)
BLUFFER = Kind(belief=0.2, folding=0.9, raising=1.4, bluffing=1.4, heedless=0.02, paying=1, daring=4)
KINDS = (SOUND, TIGHT, LOOSE, BLUFFER)
BELIEF, _FOLDING, _RAISING, _BLUFFING, HEEDLESS, PAYING, DARING = np.array(KINDS).T

USUAL_SIZE = 0.7
"""A rival's bet or raise, in pots."""
_STUBBORN = 0.08
"""The share of a range that calls even the largest bet, once the first round is over."""
_PRICED_IN = 1.4
"""One who has put chips in and is raised folds at most this many times the price."""
_LAST_BETS = 0.85
"""On the last street, players bet this share as often as the bots suppose."""
_BLUFFING_HANDS = 0.4
"""The worst share of a range, from which most bluffs come on the last street."""
_TOKEN, _TINY, _ABSURD = 0.25, 0.45, 3.0
"""Pots, below which a sound player seldom bets, and beyond which they seldom raise."""
_SUSPICION = 0.5
HEEDLESS_STAYS, HEEDLESS_RAISES = 0.5, 0.4
"""How often a rival who pays no heed to their cards does each."""
SHORT_STACK = 22
"""Minimum bets, up to which all in is an ordinary raise in the first round."""


class Rates(NamedTuple):
    """A sound player's way with one spot. Each is a number, or a column with a row for each rival."""

    fold: float
    raise_: float
    bluffs: float
    """The share of the raises that are bluffs."""
    slow: float
    """The share of the best hands that only check or call."""


class Answers(NamedTuple):
    """For each hand, the chance that it checks or calls, and that it bets or raises. Otherwise it folds."""

    stays: Floats
    raises: Floats


def rates_in(spot: Spot, usual: Frequencies, size: float = USUAL_SIZE) -> Rates:
    """The rates in `spot`, where a raise would be `size` pots."""
    if spot.has_blinds:
        bluffs, slow = (0.25, 0.12) if spot.raises else (0.05, 0.05)
        # One who has raised does not fold so often that raising again would pay with any hand.
        fold = (
            min(usual.fold, 0.85 * spot.pressure + 0.1 * spot.pressure**8) if spot.has_entered else usual.fold
        )
        # An absurd raise is suspected, and called more widely than its price allows.
        fold -= (1 - fold) * _SUSPICION * (1 - ordinariness(spot, max(spot.size, 1))) * (fold > 0.5)
        return Rates(fold, usual.raise_, bluffs * (0.4 if spot.is_fixed_limit else 1), slow)
    size = min(size, 1.2)
    bluffs = size / (1 + 2 * size) * (0.9 if spot.raises else 1 if spot.is_last_street else 1.4)
    if spot.initiative < 0:
        slow = 0.7
    else:
        slow = 0.12 if spot.is_last_street and not spot.behind else 0.2 if spot.is_fixed_limit else 0.35
    fold = max(0.0, usual.fold - 0.04 - _STUBBORN * spot.pressure**3) if usual.fold else 0.0
    if spot.has_entered and not spot.is_fixed_limit:
        fold = min(fold, _PRICED_IN * spot.price)
    return Rates(fold, usual.raise_ * (_LAST_BETS if spot.is_last_street else 1), bluffs, slow)


def ordinariness(spot: Spot, size: float) -> float:
    """How likely a sound player is to choose a raise of `size` pots, beside an ordinary one."""
    if spot.is_fixed_limit or (not spot.street and spot.depth <= SHORT_STACK):
        return 1.0
    least = _TINY if spot.raises else _TOKEN
    return min(1, (_ABSURD / max(size, 1e-9)) ** 2, max(0.1, (size / least) ** 2))


def answers(places: Floats, rates: Floats, spot: Spot, daring: Floats | float = 1) -> Answers:
    """How each kind plays each hand. `places` is by kind, rival and hand, and `rates` has each rival's `Rates`."""
    fold, often, bluffs, slow = rates.T[:, None, :, None]
    playing = 1 - _with_odds(fold, _FOLDING / daring)
    often = np.minimum(_with_odds(often, _RAISING * daring), playing)
    bluffing = often * np.minimum(bluffs * _BLUFFING[:, None, None], 0.6)
    value = often - bluffing
    top = np.clip(value / (1 - slow), 1e-6, 0.95)
    is_playing, is_top = _within(places, playing), _within(places, top)
    if spot.has_blinds:
        bluffs_from = is_playing / playing
    elif spot.is_last_street:
        # A middling hand would rather show down, so the worst bluff most.
        bluffs_from = 0.12 + 0.88 / _BLUFFING_HANDS * (1 - _within(places, np.array(1 - _BLUFFING_HANDS)))
    else:
        bluffs_from = np.ones(1)
    raises = np.minimum(is_top * (value / top) + bluffs_from * bluffing, 1)
    return Answers(
        np.maximum(is_playing - is_top * (value / top), 0) * (1 - bluffs_from * bluffing).clip(0), raises
    )


def places_of(weights: Floats) -> Floats:
    """Each hand's place, from weights whose last axis runs from the best hand to the worst."""
    running = weights.cumsum(axis=-1)
    places: Floats = (running - weights / 2) / np.maximum(running[..., -1:], 1e-300)
    return places


def _with_odds(chance: Floats, times: Floats) -> Floats:
    odds = chance * times[:, None, None]
    shifted: Floats = odds / (odds + 1 - chance)
    return shifted


def _within(places: Floats, share: Floats) -> Floats:
    """The chance that each hand is among the best `share`. Players disagree about those near the edge."""
    blur = np.maximum(np.minimum(share, 1 - share), 1e-6)
    chance: Floats = np.clip(0.5 + (share - places) / blur, 0, 1)
    return chance
