"""Which ranks end wild in many imagined deals of a game that follows a rank."""

from collections.abc import Iterable

import numpy as np

from engine.bots.batch_ranking import Ints, rank_bits
from engine.games import Game


def final_wilds(game: Game, wild: frozenset[int], turned: Iterable[Ints], *, awaits_follower: bool) -> Ints:
    """The wild ranks after each deal, as `rank_bits`. `turned` has the up cards in order, and then the extra card."""
    assert game.follow
    wilds, awaits = np.array(rank_bits(wild)), np.array(awaits_follower)
    for cards in turned:
        ranks = 1 << cards // 4
        wilds = np.where(awaits, rank_bits(game.wild) | ranks, wilds)
        awaits = ranks == rank_bits([game.follow])
    return wilds
