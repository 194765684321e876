"""Decision times, heads-up and at full tables, in every standard game and the largest flavours."""

import sys
from inspect import signature
from typing import NamedTuple

from engine.arena.figures import Figures
from engine.arena.match import MIN_BET, Match
from engine.arena.sides import SIDES
from tests.bench.bots import timed_games

MAX_MEAN_MS, MAX_P99_MS = 50, 250
GAMES = {game.name: game for game in timed_games()}
_WARMING_HANDS = 3
_LEAST_DEPTH = 60


class Timing(NamedTuple):
    """`side` in every seat. With `is_cold` no work on a hand is kept, as for its first decision after a restart."""

    game: str
    seats: int
    side: str
    is_cold: bool
    hands: int
    seed: int

    def blocks(self):
        return [(self.hands,)]

    def play(self, hands):
        game, side, figures = GAMES[self.game], SIDES[self.side], Figures(MIN_BET)
        # The tables that a process builds once for a game are not a decision's work.
        list(Match(game, [self.side, "call"], seed=-1).play(_WARMING_HANDS))
        caches = hand_caches()

        def forget():
            for cache in caches:
                cache.cache_clear()

        def cold(seen, generator, habits):
            forget()
            return side(seen, generator, habits)

        forget()
        sides = {"bot": cold if self.is_cold else side}
        for hand in range(hands):
            # A match of its own for each hand, since a repeated deck would find its work done.
            # So would a repeated depth, in the first round, and real stacks seldom repeat.
            seed, depth = self.seed * 1_000_000 + hand, _LEAST_DEPTH + 3 * hand
            match = Match(game, ["bot"] * self.seats, seed=seed, depth=depth, sides=sides)
            next(match.play(1))
            figures.extend(match.figures["bot"])
        return figures

    def result(self, blocks):
        return blocks[0].summary()


def hand_caches():
    """The bots' bounded caches, except those that hold only what a game needs."""
    modules = [module for name, module in sys.modules.items() if name.startswith("engine.bots.")]
    caches = {each for module in modules for each in vars(module).values() if hasattr(each, "cache_info")}
    bounded = [cache for cache in caches if cache.cache_info().maxsize]
    return [cache for cache in bounded if set(signature(cache).parameters) - {"game", "most"}]
