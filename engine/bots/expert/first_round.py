"""The abstraction before the flop or the draw. No card shows yet, so one serves every hand of a game."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from engine.bots.batch_ranking import Floats, Ints
from engine.bots.expert.abstraction import Abstraction, Chances, chances_of
from engine.bots.expert.holdings import Sight, endings, futures, possible_hands
from engine.bots.expert.standings import Singles, scaled, top_heavy
from engine.bots.sampling import sample_size
from engine.bots.starts import has_holdem_starts, places
from engine.games import HOLDEM, Game

TRAINED = Path(__file__).with_name("holdem_first_round.npz")
BATCH = 240
_RANKINGS = 500_000
_BUCKETS = 40
_STEPS, _TRAINED_STEPS = 64, 250
"""Training needs enough to tell aces from kings, which end next to each other on most boards."""


@lru_cache(maxsize=32)
def first_round(game: Game) -> Abstraction:
    """Hold'em's is trained, with a bucket for each of its 169 starts. Others are worked out on first use."""
    limits, buckets = _buckets(game)
    if has_holdem_starts(game):
        with np.load(TRAINED) as trained:
            moves = (trained["to_midway"],) * 2, (trained["to_end"],) * 2
            chances = Chances(trained["edge"], moves, trained["final_edge"])
    else:
        count = max(24, min(240, sample_size(game, _RANKINGS) // len(buckets)))
        chances = _counted(game, count, _STEPS, seed=0)
    return Abstraction(chances, (buckets, buckets), lambda _, hands: limits.searchsorted(places(game, hands)))


def holdem_batch(seed: int, batch: int) -> Chances:
    """The result of playing every Hold'em hand over `BATCH` boards."""
    return _counted(HOLDEM, BATCH, _TRAINED_STEPS, seed=[seed, batch])


def merged(batches: Sequence[Chances]) -> dict[str, Singles]:
    """What `TRAINED` holds: the mean of the batches."""
    parts = [(each.edge, each.moves[0][0], each.moves[1][0], each.final_edge) for each in batches]
    means = [np.mean(each, axis=0) for each in zip(*parts, strict=True)]
    return dict(zip(("edge", "to_midway", "to_end", "final_edge"), means, strict=True))


def _buckets(game: Game) -> tuple[Floats, Ints]:
    """The places among starting hands at which buckets part, and each possible hand's bucket."""
    starts = places(game, possible_hands(Sight(game, 0, game.wild), 0))
    spaced = np.quantile(starts, 1 - top_heavy(_BUCKETS), method="lower")
    ends = np.unique(starts if has_holdem_starts(game) else spaced)
    limits = ends[ends < starts.max()] + 1e-9
    return limits, limits.searchsorted(starts)


def _counted(game: Game, count: int, steps: int, *, seed: int | list[int]) -> Chances:
    sight, (_, buckets) = Sight(game, 0, game.wild), _buckets(game)
    to_come, weights = futures(sight, count, np.random.default_rng(seed)), np.ones(len(buckets))
    ends = endings(sight, 0, possible_hands(sight, 0), to_come)
    scale, standings = scaled([ends], [weights], steps, is_hi_lo=game.is_hi_lo)
    return chances_of(scale, standings, (buckets, buckets), (weights, weights), to_come.shape[2])
