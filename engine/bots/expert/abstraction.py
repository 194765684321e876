"""The cards of the smaller game: hands put in buckets, on this street and on up to two to come."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from engine.bots.batch_ranking import Floats, Ints, card_bits
from engine.bots.expert.holdings import Sight, endings, futures, possible_hands
from engine.bots.expert.standings import Scale, Singles, Standing, at_quantiles, edges, scaled, top_heavy
from engine.bots.sampling import sample_size

_RANKINGS = 110_000
"""How many hands are ranked for one street."""
_FUTURES = (16, 480)
"""The fewest and the most for each hand."""
_STEPS, _LAST_STEPS = 48, 200
_BUCKETS, _LAST_BUCKETS = 36, 56
_MIDWAY_BANDS = np.array([0.2, 0.36, 0.5, 0.63, 0.75, 0.85, 0.93])
_FINAL_BANDS = np.array([0.12, 0.25, 0.38, 0.5, 0.61, 0.71, 0.79, 0.86, 0.91, 0.95, 0.98])
_DRAWING = 0.3
"""The share of the greatest possible variance from which a hand counts as a draw."""
_GOOD_LOW = 0.45


@dataclass(frozen=True, eq=False)
class Chances:
    """How buckets compare and change. Each pair is for the two players, and buckets run from the best down."""

    edge: Singles
    """As `standings.edges`, for this street's buckets."""
    moves: tuple[tuple[Singles, ...], ...]
    """For each later round and player, the chance that a bucket of the round before becomes each of its own."""
    final_edge: Singles
    outcomes: int = 1
    """How many ways both players can see the next round begin. `moves[0]` has each one's buckets side by side."""


@dataclass(frozen=True, eq=False)
class Abstraction:
    chances: Chances
    buckets: tuple[Ints, ...]
    """For each player, the bucket of each of `possible_hands`."""
    bucket_of: Callable[[int, Ints], Ints]
    """The buckets of any down cards of a player."""

    def by_bucket(self, player: int, weights: Floats) -> Floats:
        total = np.bincount(self.buckets[player], weights, self.chances.edge.shape[player])
        shares: Floats = total / total.sum()
        return shares


def abstraction(sight: Sight, ranges: Floats) -> Abstraction:
    """The buckets that suit these two ranges. It uses nobody's real cards."""
    return _abstraction(sight, ranges.astype(np.float32).tobytes())


@lru_cache(maxsize=96)
def _abstraction(sight: Sight, packed: bytes) -> Abstraction:
    ranges, game = np.frombuffer(packed, np.float32).reshape(2, -1).astype(float), sight.game
    is_shared = game.has_board
    live = [np.flatnonzero(each) for each in ([ranges.sum(axis=0)] * 2 if is_shared else ranges)]
    weights = [each[at] for each, at in zip(ranges, live, strict=True)]
    sets = range(1 if is_shared else 2)
    count = np.clip(sample_size(game, _RANKINGS) // sum([len(live[each]) for each in sets]), *_FUTURES)
    to_come = futures(sight, int(count), np.random.default_rng([sight.street, int(card_bits(sight.showing))]))
    ends = [endings(sight, each, possible_hands(sight, each)[:, live[each]], to_come) for each in sets]
    steps, pooled = (
        _STEPS if sight.rounds_left else _LAST_STEPS,
        [weights[0] + weights[1]] if is_shared else weights,
    )
    scale, standings = scaled(ends, pooled, steps, is_hi_lo=game.is_hi_lo)
    traits = [_traits(each) for each in standings] * (1 + is_shared)
    wanted = _BUCKETS if sight.rounds_left else _LAST_BUCKETS
    centres, found = zip(*[_cluster(traits[each], weights[each], wanted) for each in (0, 1)], strict=True)
    buckets = np.zeros(ranges.shape, np.int16)
    for player in (0, 1):
        buckets[player, live[player]] = found[player]

    def bucket_of(player: int, hands: Ints) -> Ints:
        return _nearest(_traits(scale.standing(endings(sight, player, hands, to_come))), centres[player])

    chances = chances_of(scale, standings, found, weights, to_come.shape[2] if sight.rounds_left else 0)
    return Abstraction(chances, tuple(buckets), bucket_of)


def chances_of(
    scale: Scale,
    standings: Sequence[Standing],
    buckets: Sequence[Ints],
    weights: Sequence[Floats],
    endings_each: int,
) -> Chances:
    """Count how the buckets fare. `endings_each` is as in `futures`, or 0 on the last street."""
    twice = 2 // len(standings)
    pair, counts = [*standings] * twice, [int(each.max()) + 1 for each in buckets]
    masses = [each.fits * weight for each, weight in zip(pair, weights, strict=True)]
    edge = edges(scale, pair, buckets, counts, masses)
    if not endings_each:
        return Chances(edge, (), edge)
    rounds = [[_midway(each, endings_each) for each in standings]] if endings_each > 1 else []
    rounds.append([_final(each) for each in standings])
    moves = []
    for later in rounds:
        following, sizes = zip(*later * twice, strict=True)
        moves.append(tuple(map(_moves, buckets, counts, following, sizes, masses)))
        buckets, counts = following, list(sizes)
    return Chances(edge, tuple(moves), edges(scale, pair, buckets, counts, masses))


def _moves(before: Ints, rows: int, after: Ints, columns: int, mass: Floats) -> Singles:
    counts = np.bincount((before * columns + after).ravel(), mass.ravel(), rows * columns) + 1e-20
    counts = counts.reshape(rows, columns)
    chances: Singles = (counts / counts.sum(axis=1, keepdims=True)).astype(np.float32)
    return chances


def _midway(standing: Standing, each: int) -> tuple[Ints, int]:
    """Each hand's bucket part of the way, and the number of buckets.

    It goes by the *other* endings of the same continuation, or a bucket would foretell its own.
    """
    shape = (-1, each, standing.fits.shape[1])

    def of_others(amounts: Singles) -> Singles:
        grouped = amounts.reshape(shape)
        others: Singles = (grouped.sum(axis=1, keepdims=True) - grouped).reshape(amounts.shape)
        return others

    counted, shares = np.maximum(of_others(standing.fits), 1), standing.share * standing.fits
    mean: Singles = np.divide(of_others(shares), counted)
    is_drawing = of_others(shares * shares) / counted - mean * mean > _DRAWING * mean * (1 - mean)
    bucket, count = 2 * _band(mean, _MIDWAY_BANDS) + is_drawing, 2 * len(_MIDWAY_BANDS) + 2
    if standing.low is None:
        return bucket, count
    return 2 * bucket + (of_others(standing.low * standing.fits) > _GOOD_LOW * counted), 2 * count


def _final(standing: Standing) -> tuple[Ints, int]:
    bucket, count = _band(standing.share, _FINAL_BANDS), len(_FINAL_BANDS) + 1
    return (bucket, count) if standing.low is None else (2 * bucket + (standing.low > _GOOD_LOW), 2 * count)


def _band(shares: Singles, limits: Floats) -> Ints:
    bands: Ints = limits.searchsorted((np.arange(101) + 0.5) / 100).take((shares * 100).astype(np.intp))
    return bands


def _traits(standing: Standing) -> Singles:
    """For each hand: its mean share, stretched at the top; how much that varies; and in hi-lo its low."""
    counted, shares = np.maximum(standing.fits.sum(axis=0), 1), standing.share * standing.fits
    mean = shares.sum(axis=0) / counted
    spread = np.sqrt(np.maximum((shares * shares).sum(axis=0) / counted - mean * mean, 0))
    low = [] if standing.low is None else [0.35 * (standing.low * standing.fits).sum(axis=0) / counted]
    return np.stack([mean + 0.4 * mean**10, 0.9 * spread, *low], axis=1)


def _cluster(traits: Singles, weights: Floats, count: int) -> tuple[Singles, Ints]:
    """At most `count` centres by k-means, the best first, and each hand's centre."""
    order = np.argsort(traits[:, 0], kind="stable")
    # The root leaves some buckets for the hands that a range seldom holds.
    weights = np.sqrt(weights) + 1e-9
    centres = traits[order[at_quantiles(weights[order], top_heavy(count))]]
    for _ in range(3):
        found = _nearest(traits, centres)
        mass = np.bincount(found, weights, len(centres))
        sums = np.stack([np.bincount(found, weights * each, len(centres)) for each in traits.T], axis=1)
        used = np.flatnonzero(mass)
        used = used[np.argsort(-sums[used, 0] / mass[used], kind="stable")]
        centres = (sums[used] / mass[used, None]).astype(np.float32)
    places = np.zeros(count, np.int64)
    places[used] = np.arange(len(used))
    return centres, places[found]


def _nearest(traits: Singles, centres: Singles) -> Ints:
    exact = centres.astype(float)
    nearest: Ints = ((exact * exact).sum(axis=1) / 2 - traits @ exact.T).argmin(axis=1)
    return nearest
