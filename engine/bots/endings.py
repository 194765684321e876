"""Every player's stack at the end of each simulated deal, which prizes need where chips need only the bot's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import Floats, Ints
from engine.view import View


class Ending(NamedTuple):
    """Both are indexed by seat and deal."""

    stacks: Floats
    credit: Floats
    """The viewer's share of the high half of the last pot that a seat is in, which decides a knock-out."""


def settle(
    seen: View, seats: list[int], totals: Ints, is_in: NDArray[np.bool_], boards: Sequence[Sequence[Ints]]
) -> Ending:
    """Pay out the pots of each deal.

    `seats` are those who have not folded, the viewer first. By those and by deal, `totals` has their chips in the
    whole hand, `is_in` whether they show down, and each of `boards` their values under each ranking.
    """
    put_in = np.array([[float(player.put_in)] for player in seen.players]).repeat(totals.shape[1], axis=1)
    stacks = put_in + [[player.stack] for player in seen.players]
    dead = seen.pot - put_in[:, 0].sum()
    put_in[seats] = totals
    stacks -= put_in
    credit, contest, low = np.zeros_like(stacks), is_in, 0
    for high in np.unique(put_in):
        reach = is_in & (totals >= high)
        # What somebody folded beyond all who stayed goes with the last pot.
        contest = np.where(reach.any(axis=0), reach, contest)
        chips = (put_in.clip(low, high) - low).sum(axis=0) + dead
        for board in boards:
            best = _shares(board[0], contest)
            credit[seats] += (totals == high) * best[0] / len(boards)
            if len(board) > 1:
                has_low = (contest & (board[1] != NO_LOW)).any(axis=0)
                best = np.where(has_low, (best + _shares(board[1], contest)) / 2, best)
            stacks[seats] += chips * best / len(boards)
        low, dead = high, 0
    return Ending(stacks, credit)


def _shares(ranked: Ints, contest: NDArray[np.bool_]) -> Floats:
    wins = contest & (ranked == np.where(contest, ranked, ranked.min()).max(axis=0))
    shares: Floats = wins / wins.sum(axis=0)
    return shares
