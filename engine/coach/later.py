"""What the betting of later rounds adds to a hand's share of the pot, or takes from it."""

import numpy as np

from engine.bots.batch_ranking import Floats
from engine.games import Limit
from engine.view import View

_NUTS_GAIN = (0.0, 0.8, 1.4, 1.9)
"""The pots that a sure winner gains with deep stacks, by the rounds to come."""
_PAID = 0.6
"""The share of a short stack that a sure winner gains."""
_POT_LIMIT = 0.8
_FIXED_BETS = 1.3
"""The bets that a round of fixed limit can take."""
_POSITION = 0.1
_LEAD = (0.0, 0.0, 0.1, 0.28)
"""A hand that is behind is often bet out before its cards come. This is by how much, by the rounds to come."""


def rounds_to_come(seen: View) -> int:
    return len(seen.game.streets) - 1 - seen.street


def at_stake_later(seen: View, pot: Floats, left: Floats) -> Floats:
    """The chips that a sure winner would gain in later rounds, from a `pot` with `left` behind."""
    game = seen.game
    deep = (
        _NUTS_GAIN[min(3, rounds_to_come(seen))] * (_POT_LIMIT if game.limit is Limit.POT_LIMIT else 1) * pot
    )
    if game.is_fixed_limit:
        bets = sum([seen.opening.bet_size(street) for street in range(seen.street + 1, len(game.streets))])
        left = np.minimum(left, _FIXED_BETS * bets)
    short = _PAID * np.maximum(left, 0)
    gain: Floats = deep * short / np.maximum(deep + short, 1e-9)
    return gain


def edge(shares: Floats) -> Floats:
    """The part of `at_stake_later` that goes to a hand which ends with each share of the pot.

    The best hands are paid, middling ones pay or are bluffed, and the worst give up. Over all hands it sums to 0.
    """
    cube = shares * shares * shares
    gained: Floats = cube * cube - 6 / 7 * shares * (1 - shares)
    return gained


def gain(seen: View, shares: Floats, position: Floats, rivals: Floats | float) -> Floats:
    """`edge` in each deal, from shares `[..., part, deal]` against so many `rivals`.

    `position` is 1 for the last to act and -1 for the first.
    """
    whole = shares.mean(axis=-2)
    gained = edge(whole)
    if seen.game.is_hi_lo or len(seen.boards) > 1:
        # Half of a pot that is sure is not the middling hand that an even chance of all of it is.
        gained = (gained + edge(shares).mean(axis=-2)) / 2
    equity = whole.mean(axis=-1)
    is_open = np.minimum(equity, 1 - equity)
    lead = (equity - 1 / (1 + rivals)) * np.minimum(1, is_open / 0.15) * _LEAD[min(3, rounds_to_come(seen))]
    total: Floats = gained + (lead + _POSITION * position * is_open).astype(whole.dtype)[..., None]
    return total
