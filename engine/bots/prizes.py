"""What a tournament still has to pay, and so what the chips at the end of a hand are worth to a bot."""

from dataclasses import dataclass

import numpy as np

from engine.bots import quick_icm
from engine.bots.batch_ranking import Floats
from engine.view import View

_KNOTS = 17
_MIN_SLOPE = 1e-3
"""Of an average chip's worth. A stack that is sure of its prize gains nothing by more chips."""


@dataclass(frozen=True)
class Prizes:
    """A tournament's public standing as a hand begins. Prizes and bounties are in the same unit."""

    places: tuple[int, ...]
    """What each place pays, from the first down."""
    elsewhere: tuple[int, ...] = ()
    """The stacks of the players who are still in, but not in this hand."""
    bounties: tuple[int, ...] = ()
    """For each seat of the hand, what is paid at once for knocking it out. Empty without bounties."""
    on_heads: int = 0
    """All the bounties that are unpaid, here and elsewhere. A player expects their share of the chips of these."""


class Payoffs:
    """The worth to one seat of the ways in which a hand can end, in units of what a chip more is worth now."""

    def __init__(self, seen: View, prizes: Prizes, seat: int) -> None:
        self._prizes, self._seat = prizes, seat
        self._opening = opening = np.array(seen.opening.stacks, float)
        self._others = np.arange(len(opening)) != seat
        self._chips = float(opening.sum()) + sum(prizes.elsewhere)
        players = len(opening) + len(prizes.elsewhere)
        paid = (*prizes.places, *[0] * players)[:players]
        # What the last place pays is certain, and would only add to the integral's error.
        self._places = tuple([prize - paid[-1] for prize in paid if prize > paid[-1]])
        if not self._places and not prizes.on_heads:
            self._places = (1,)
        self._bounties = np.array(prizes.bounties or [0] * len(opening), float) * self._others
        nudge = (
            np.where(self._others, -opening, opening[self._others].sum()) * opening[seat] / self._chips / 100
        )
        self._now, nudged = self._in_prizes(np.stack([opening, opening + nudge], axis=1), np.zeros((1, 1)))
        average = (sum(self._places) + prizes.on_heads) / self._chips
        self._slope = max((nudged - self._now) / nudge[seat], _MIN_SLOPE * average)

    def of(self, stacks: Floats, credit: Floats | None = None) -> Floats:
        """The gain since the hand began, for `stacks` by seat and outcome.

        `credit` has the same shape, with this seat's share of each knock-out. Without it they are all this seat's.
        """
        gain: Floats = self._in_prizes(stacks, np.ones((1, 1)) if credit is None else credit) - self._now
        return gain / float(self._slope)

    def mean(self, stacks: Floats, credit: Floats) -> float:
        """The mean of `of` over many deals, most of which end alike."""
        # Powers of e tell the endings apart with one number each, which is far quicker to sort than a column.
        keys = np.exp(np.linspace(0, 1, len(stacks))) @ (stacks + np.pi * credit * (stacks < 0.5))
        _, first, counts = np.unique(keys, return_index=True, return_counts=True)
        return float(np.average(self.of(stacks[:, first], credit[:, first]), weights=counts))

    def _in_prizes(self, stacks: Floats, credit: Floats) -> Floats:
        prizes, own, is_out = self._prizes, stacks[self._seat], stacks < 0.5
        worth = np.zeros(len(own))
        if self._places:
            worth = quick_icm.shares(own, stacks[self._others], prizes.elsewhere, self._places)
            # Of those who go out together, the one who began with more finishes higher.
            is_above = ~is_out | (self._opening > self._opening[self._seat])[:, None]
            above = np.minimum(is_above.sum(axis=0) + len(prizes.elsewhere), len(self._places))
            worth = np.where(is_out[self._seat], np.array([*self._places, 0])[above], worth)
        claimed = self._bounties[:, None] * is_out
        to_come = (prizes.on_heads - claimed.sum(axis=0)) * own / self._chips
        total: Floats = worth + (claimed * credit).sum(axis=0) + to_come
        return total


def between_two(seen: View, seat: int, rival: int, won: Floats) -> Floats:
    """The stacks, by seat and outcome, when `seat` nets each of `won` and `rival` has the rest of the pot."""
    stacks = np.array([[float(player.stack)] * len(won) for player in seen.players])
    together = seen.players[seat].stack + seen.players[rival].stack + seen.pot
    stacks[seat] = seen.opening.stacks[seat] + won
    stacks[rival] = together - stacks[seat]
    return stacks


def extremes(seen: View, seat: int, rival: int) -> tuple[int, int]:
    """What `seat` nets in the hand by losing an all-in against `rival`, and by winning it."""
    me, other = seen.players[seat], seen.players[rival]
    lead = me.stack + me.put_in - other.stack - other.put_in
    began = seen.opening.stacks[seat]
    return max(0, lead) - began, me.stack + other.stack + seen.pot - max(0, -lead) - began


def chip_worth(
    seen: View, prizes: Prizes, seat: int, rival: int
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """Knots for `np.interp`: the chips that `seat` nets in the whole hand against `rival` alone, and their worth.

    The worth is in chips at today's rate. A bounty comes with the very last chip, so the top two knots are one apart.
    """
    least, most = extremes(seen, seat, rival)
    won = np.unique([*np.linspace(least, most - 1, _KNOTS), min(max(0, least), most), most])
    worth = Payoffs(seen, prizes, seat).of(between_two(seen, seat, rival, won))
    return tuple(won.tolist()), tuple(worth.tolist())
