"""Duplicate matches, cut into blocks that can be played in any order or at once, with the luck measured."""

from collections import Counter
from dataclasses import dataclass
from time import process_time
from typing import NamedTuple

import numpy as np

from engine.arena.figures import Figures
from engine.arena.lineup import game_named, lineup_of
from engine.arena.match import DEPTH, MIN_BET, Match
from engine.arena.sides import SIDES, Memory, SideWithMemory
from engine.errors import Malformed
from engine.game_parts import HIGH
from tests.bench.expert.luck import Luck
from tests.bench.release_1 import habits, player

RELEASE_1 = "release-1"
BLOCK_HANDS = 500
"""Each block starts with strangers. Habits rest on about the last 50 chances, so they form early in it."""


def sides():
    return SIDES | {RELEASE_1: SideWithMemory(player.decide, Memory(habits.STRANGER, habits.learn))}


@dataclass
class Played:
    """Some decks of a fixture."""

    figures: dict[str, Figures]
    luck: list[float]
    """The minimum bets that the cards gave the fixture's side, on each deck."""
    seconds: Counter[str]
    """Of CPU: in all, and for measuring the luck."""

    def extend(self, other):
        for name, figures in self.figures.items():
            figures.extend(other.figures[name])
        self.luck += other.luck
        self.seconds += other.seconds


class Fixture(NamedTuple):
    """One chair of `side` against `rival` in all the others."""

    game: str
    seats: int
    side: str
    rival: str
    hands: int
    seed: int
    depth: int = DEPTH

    def check(self):
        """Raises `Malformed` if it cannot be played."""
        game = game_named(self.game)
        if self.side == self.rival:
            raise Malformed("A side breaks even against itself.")
        if self.hands < 2 * self.seats:
            raise Malformed(f"An interval needs two decks, which is {2 * self.seats} hands.")
        is_newer = game.has_draw or game.is_fixed_limit or game.rankings != HIGH
        if is_newer and RELEASE_1 in (self.side, self.rival):
            raise Malformed(f"Release 1 could not play {game.name}.")
        self._match(0)

    def blocks(self):
        """Each block's number and decks. A longer match starts with the same hands as a shorter one."""
        decks, each = -(-self.hands // self.seats), BLOCK_HANDS // self.seats
        return [(number, min(each, decks - first)) for number, first in enumerate(range(0, decks, each))]

    def play(self, block, decks):
        match, luck, began, measuring = self._match(block), [], process_time(), 0
        for deck in range(decks):
            hands = list(match.play(self.seats))
            measuring -= process_time()
            cards = Luck((self.seed, block, deck))
            luck.append(sum(cards.of(record)[names.index(self.side)] for record, names in hands) / MIN_BET)
            measuring += process_time()
        return Played(match.figures, luck, Counter(all=process_time() - began, luck=measuring))

    def result(self, blocks):
        whole = Played({name: Figures(MIN_BET) for name in (self.side, self.rival)}, [], Counter())
        for block in blocks:
            whole.extend(block)
        own = whole.figures[self.side]
        return Result(
            own.winnings(),
            own.winnings(np.array(whole.luck)),
            {name: figures.summary() for name, figures in whole.figures.items()},
            whole.seconds,
        )

    def _match(self, block):
        game = game_named(self.game)
        lineup = lineup_of(game, f"{self.side} {self.rival}", self.seats)
        seed = self.seed * 1_000_000 + block
        return Match(game, lineup, seed=seed, depth=self.depth, sides=sides(), learns_by_deck=True)


class Result(NamedTuple):
    plain: tuple
    adjusted: tuple
    """With the luck taken out. Both estimate the same winnings, without bias."""
    sides: dict
    seconds: Counter[str]
