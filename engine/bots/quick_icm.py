"""The Independent Chip Model for one player, over many outcomes of a hand at once and in a field of any size.

Malmuth-Harville's order of finish is that of a race in which each player's time is exponential, at the rate of their
stack. So a stack's worth is one integral over its time, of the prize for the number of others who are home by then.
"""

from functools import lru_cache

import numpy as np

from engine.bots.batch_ranking import Floats

_MAX_COUNTED = 64
"""Up to this many players elsewhere are counted exactly. More are put in as many groups, and their count is normal."""
_STEP = {False: 0.45, True: 0.15}
"""Between the logarithms of the times. A crowd passes the bubble in a moment, so it needs finer steps."""
_EARLIEST, _LATEST = 1e-6, 16
"""The ends of the integral: in mean times of all the chips together, and of a single chip."""


def shares(own: Floats, others: Floats, elsewhere: tuple[int, ...], places: tuple[int, ...]) -> Floats:
    """What the stack `own` is worth in each outcome. An empty one gets 0.

    `others` has the rest of the table, by player and outcome. Every outcome must have the same chips in all.
    """
    chips = round(own[0] + others[:, 0].sum())
    times, prizes = _race(chips, len(others), elsewhere, places)
    expected = prizes[:, None, :]
    for stacks in others:
        is_home = -np.expm1(-stacks[:, None] * times)
        expected = expected[:-1] + is_home * (expected[1:] - expected[:-1])
    rates = own[:, None] * times
    worth: Floats = (rates * np.exp(-rates) * expected[0]).sum(axis=1) * np.log(times[1] / times[0])
    return worth


@lru_cache(maxsize=64)
def _race(
    chips: int, rivals: int, elsewhere: tuple[int, ...], places: tuple[int, ...]
) -> tuple[Floats, Floats]:
    """The times, and the prize expected for finishing at each behind 0 to `rivals` players of this table."""
    is_crowd = len(elsewhere) > _MAX_COUNTED
    first = _EARLIEST / (chips + sum(elsewhere))
    times = np.exp(np.arange(np.log(first), np.log(_LATEST), _STEP[is_crowd]))
    most = min(len(places), len(elsewhere) + 1)
    ahead = (_crowd_home if is_crowd else _few_home)(np.array(elsewhere, float), times, most)
    paid = np.array([*places, *[0] * rivals], float)
    return times, np.array([np.einsum("kt,k->t", ahead, paid[at : at + most]) for at in range(rivals + 1)])


def _few_home(stacks: Floats, times: Floats, most: int) -> Floats:
    """The chance of each number of players below `most` being home, at each time."""
    chances = np.zeros((most, len(times)))
    chances[0] = 1
    for stack in stacks:
        arriving = chances * -np.expm1(-stack * times)
        chances -= arriving
        chances[1:] += arriving[:-1]
    return chances


def _crowd_home(stacks: Floats, times: Floats, most: int) -> Floats:
    """As `_few_home`, by a logistic curve that is within a thousandth of the normal distribution."""
    edges = np.linspace(0, len(stacks), _MAX_COUNTED + 1).astype(int)
    sizes = np.diff(edges)[:, None]
    is_home = -np.expm1(-np.add.reduceat(np.sort(stacks), edges[:-1])[:, None] / sizes * times)
    mean, variance = (sizes * is_home).sum(axis=0), (sizes * is_home * (1 - is_home)).sum(axis=0)
    scores = np.clip((np.arange(most)[:, None] + 0.5 - mean) / np.sqrt(variance + 1e-9), -8, 8)
    at_most = 1 / (1 + np.exp(-scores * (1.5976 + 0.070566 * scores * scores)))
    chances: Floats = np.diff(at_most, axis=0, prepend=0)
    return chances
