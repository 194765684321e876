"""The abstraction before the flop or the draw. No card shows yet, so one serves every hand of a game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from pathlib import Path

import numpy as np

from engine.bots.batch_ranking import Ints
from engine.bots.discards import usual_draws
from engine.bots.expert.abstraction import Abstraction, Chances, chances_of
from engine.bots.expert.holdings import Sight, endings, futures, possible_hands
from engine.bots.expert.standings import Singles, scaled, top_heavy
from engine.bots.sampling import sample_size
from engine.bots.starts import has_holdem_starts, places
from engine.games import HOLDEM, Game

TRAINED = Path(__file__).with_name("holdem_first_round.npz")
BATCH = 240
_RANKINGS = 500_000
_BANDS = 36
_STEPS, _TRAINED_STEPS = 64, 250
"""Training needs enough to tell aces from kings, which end next to each other on most boards."""
_KINDS = 3
_KIND_OF_DRAW = {False: np.array([0, 1, 1, 2, 2, 2]), True: np.array([0, 1, 2, 2, 2, 2])}
"""By the number of discards: for a high hand, and for a low."""


class _Starts:
    """A game's starting hands in buckets: by their place, and in a draw game by the kind of draw too."""

    def __init__(self, game: Game) -> None:
        self._game, hands = game, possible_hands(Sight(game, 0, game.wild), 0)
        starts = places(game, hands)
        spaced = np.quantile(starts, 1 - top_heavy(_BANDS), method="lower")
        self._limits = np.unique(starts if has_holdem_starts(game) else spaced) + 1e-9
        self.keys, self.buckets = np.unique(self._keys(hands), return_inverse=True)

    def bucket_of(self, player: int, hands: Ints) -> Ints:
        return np.minimum(self.keys.searchsorted(self._keys(hands)), len(self.keys) - 1)

    def _keys(self, hands: Ints) -> Ints:
        keys: Ints = self._limits.searchsorted(places(self._game, hands)) * _KINDS
        if self._game.has_draw:
            keys += _KIND_OF_DRAW[self._game.is_low][usual_draws(self._game, hands).worths.argmax(axis=0)]
        return keys


@lru_cache(maxsize=32)
def first_round(game: Game) -> Abstraction:
    """Hold'em's is trained, with a bucket for each of its 169 starts. Others are worked out on first use."""
    starts = _Starts(game)
    if has_holdem_starts(game):
        with np.load(TRAINED) as trained:
            moves = (trained["to_midway"],) * 2, (trained["to_end"],) * 2
            chances = Chances(trained["edge"], moves, trained["final_edge"])
    else:
        count = max(24, min(240, sample_size(game, _RANKINGS) // len(starts.buckets)))
        chances = _counted(game, starts.buckets, count, _STEPS, seed=0)
    if game.has_draw:
        chances = _with_draws_seen(chances, starts.keys % _KINDS)
    return Abstraction(chances, (starts.buckets, starts.buckets), starts.bucket_of)


def holdem_batch(seed: int, batch: int) -> Chances:
    """The result of playing every Hold'em hand over `BATCH` boards."""
    return _counted(HOLDEM, _Starts(HOLDEM).buckets, BATCH, _TRAINED_STEPS, seed=[seed, batch])


def merged(batches: Sequence[Chances]) -> dict[str, Singles]:
    """What `TRAINED` holds: the mean of the batches."""
    parts = [(each.edge, each.moves[0][0], each.moves[1][0], each.final_edge) for each in batches]
    means = [np.mean(each, axis=0) for each in zip(*parts, strict=True)]
    return dict(zip(("edge", "to_midway", "to_end", "final_edge"), means, strict=True))


def _counted(game: Game, buckets: Ints, count: int, steps: int, *, seed: int | list[int]) -> Chances:
    sight, weights = Sight(game, 0, game.wild), np.ones(len(buckets))
    to_come = futures(sight, count, np.random.default_rng(seed))
    ends = endings(sight, 0, possible_hands(sight, 0), to_come)
    scale, standings = scaled([ends], [weights], steps, is_hi_lo=game.is_hi_lo)
    return chances_of(scale, standings, (buckets, buckets), (weights, weights), to_come.shape[2])


def _with_draws_seen(chances: Chances, kinds: Ints) -> Chances:
    """The same, with a last round of its own for each two kinds of draw. `kinds` has each bucket's."""
    pairs = list(product(range(_KINDS), repeat=2))
    moves = [
        np.hstack([each * (kinds == pair[player])[:, None] for pair in pairs])
        for player, each in enumerate(chances.moves[0])
    ]
    return replace(chances, moves=(tuple(moves),), outcomes=len(pairs))
