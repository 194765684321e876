"""Where each hand stands among both players' ranges, at the end of each future."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import Floats, Ints
from engine.bots.expert.holdings import Endings

Singles = NDArray[np.float32]

_SAMPLES_A_STEP = 4
_TOWARDS_THE_TOP = 1.5
"""Steps are finer among the best hands, where the large pots are decided."""


class Standing(NamedTuple):
    """Some hands, by future and hand."""

    levels: list[Ints]
    """For each of `Endings.ranked`, a number that tells the future and rises with the value."""
    lacks_low: list[NDArray[np.bool_]]
    """In hi-lo, for each board."""
    fits: Singles
    share: Singles
    """The share of the pot that the hand takes against one from the two ranges."""
    low: Singles | None
    """In hi-lo, how often it has the better low."""


class Scale(NamedTuple):
    """For each of `Endings.ranked` and each future: a ladder of values, and what each level of it beats."""

    steps: list[NDArray[np.int32]]
    beaten: list[Singles]
    is_hi_lo: bool

    def standing(self, ends: Endings, levels: list[Ints] | None = None) -> Standing:
        """The standing of any hands over the scale's futures. `levels` saves working those out again."""
        levels = levels or list(map(_levels, self.steps, ends.ranked))
        beaten = [table.take(each) for table, each in zip(self.beaten, levels, strict=True)]
        fits = ends.fits.astype(np.float32)
        if not self.is_hi_lo:
            return Standing(levels, [], fits, _mean(beaten), None)
        lacks = [ranked == NO_LOW for ranked in ends.ranked[1::2]]
        # A hand without a low ties all that have none, so twice what it "beats" is their share.
        shares = [
            np.where(none, high + 2 * low * high, high + low).astype(np.float32) / np.float32(2)
            for high, low, none in zip(beaten[::2], beaten[1::2], lacks, strict=True)
        ]
        lows = [low * ~none for low, none in zip(beaten[1::2], lacks, strict=True)]
        return Standing(levels, lacks, fits, _mean(shares), _mean(lows))


def scaled(
    ends: Sequence[Endings], weights: Sequence[Floats], count: int, *, is_hi_lo: bool
) -> tuple[Scale, list[Standing]]:
    """A scale of `count` steps, at most 255, for one or two sets of weighted hands, and each set's standing on it."""
    futures = len(ends[0].fits)
    samples = [at_quantiles(each, _evenly(_SAMPLES_A_STEP * count // len(ends))) for each in weights]
    steps = []
    for part in range(len(ends[0].ranked)):
        typical = np.sort(np.hstack([end.ranked[part][:, at] for end, at in zip(ends, samples, strict=True)]))
        chosen = typical[:, (top_heavy(count) * typical.shape[1]).astype(int)]
        # A step just below a common value, such as a straight on the board, keeps it apart from worse ones.
        chosen[:, :-1] -= chosen[:, :-1] == chosen[:, 1:]
        steps.append(chosen.astype(np.int32))
    levels = [list(map(_levels, steps, end.ranked)) for end in ends]
    masses = [(end.fits * each).ravel() for end, each in zip(ends, weights, strict=True)]
    beaten = []
    for part in range(len(steps)):
        counts = np.zeros((futures, count + 1))
        for each, mass in zip(levels, masses, strict=True):
            counts += np.bincount(each[part].ravel(), mass, counts.size).reshape(counts.shape)
        counts /= counts.sum(axis=1, keepdims=True) + 1e-30
        beaten.append((counts.cumsum(axis=1) - counts / 2).astype(np.float32))
    scale = Scale(steps, beaten, is_hi_lo)
    return scale, list(map(scale.standing, ends, levels))


def _levels(steps: NDArray[np.int32], ranked: Ints) -> Ints:
    # Comparing with every step is several times faster than a binary search.
    passed = (ranked.astype(np.int32) > steps.T[:, :, None]).view(np.uint8).sum(axis=0, dtype=np.uint8)
    levels: Ints = passed + np.arange(len(steps))[:, None] * (steps.shape[1] + 1)
    return levels


def _mean(boards: list[Singles]) -> Singles:
    return boards[0] if len(boards) == 1 else (boards[0] + boards[1]) / np.float32(2)


def edges(
    scale: Scale,
    pair: Sequence[Standing],
    buckets: Sequence[Ints],
    counts: Sequence[int],
    masses: Sequence[Floats],
) -> Singles:
    """For each bucket of the first player and each of the second, the first's share of the pot less the second's."""
    cells, size = scale.beaten[0].size, scale.beaten[0].shape[1]

    def spread(player: int, part: int, only: NDArray[np.bool_] | None) -> Singles:
        mass = masses[player] if only is None else masses[player] * only
        places = buckets[player] * cells + pair[player].levels[part]
        flat = np.bincount(places.ravel(), mass.ravel(), counts[player] * cells)
        return flat.astype(np.float32).reshape(-1, size)

    def lead(mine: Singles, theirs: Singles) -> Singles:
        total: Singles = mine.reshape(counts[0], -1) @ (theirs @ signs).reshape(counts[1], -1).T
        return total

    steps = np.arange(size)
    signs, ones = np.sign(steps - steps[:, None]).astype(np.float32), np.ones(size, np.float32)
    parts = [(spread(0, part, None), spread(1, part, None)) for part in range(len(pair[0].levels))]
    met = (parts[0][0] @ ones).reshape(counts[0], -1) @ (parts[0][1] @ ones).reshape(counts[1], -1).T
    # Where neither has a low, the high hand takes that half too.
    scoops = [
        (spread(0, 2 * board, mine), spread(1, 2 * board, theirs))
        for board, (mine, theirs) in enumerate(zip(pair[0].lacks_low, pair[1].lacks_low, strict=True))
    ]
    mean: Singles = np.sum([lead(*each) for each in parts + scoops], axis=0) / (
        len(parts) * met + np.float32(1e-30)
    )
    return mean


def at_quantiles(weights: Floats, quantiles: Floats) -> Ints:
    running = weights.cumsum()
    found: Ints = running.searchsorted(quantiles * running[-1])
    return found


def top_heavy(count: int) -> Floats:
    """Rising quantiles that lie closer together towards 1."""
    return 1 - _evenly(count)[::-1] ** _TOWARDS_THE_TOP


def _evenly(count: int) -> Floats:
    return (np.arange(count) + 0.5) / count
