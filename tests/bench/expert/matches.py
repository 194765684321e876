"""Duplicate matches, cut into blocks that can be played in any order or at once, with the luck measured."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from time import process_time
from typing import NamedTuple

from engine.arena.figures import Figures, Summary, Winnings
from engine.arena.lineup import game_named, lineup_of
from engine.arena.match import DEPTH, MIN_BET, Match
from engine.arena.sides import SIDES, Memory, SideWithMemory, SimpleSide, memory_of
from engine.errors import Malformed
from engine.game_parts import HIGH
from engine.games import HOLDEM
from tests.bench.expert.best_response import BestResponse
from tests.bench.expert.luck import Luck
from tests.bench.expert.range_luck import can_follow, range_luck
from tests.bench.expert.ranges import Policy, experts_chances
from tests.bench.release_1 import habits, player

EXPERT, RELEASE_1, BEST_RESPONSE = "expert", "release-1", "best-response"
BLOCK_HANDS = 500
"""Each block starts with strangers. Habits rest on about the last 50 chances, so they form early in it."""


def sides():
    return SIDES | {RELEASE_1: SideWithMemory(player.decide, Memory(habits.STRANGER, habits.learn))}


@dataclass
class Played:
    """Some decks of a fixture."""

    figures: dict[str, Figures]
    luck: list[float] = field(default_factory=list)
    """The minimum bets that the later cards gave the fixture's side, on each deck."""
    range_luck: list[float] = field(default_factory=list)
    """The same for all the luck that the expert's strategy lets one measure; empty where that is not done."""
    seconds: Counter[str] = field(default_factory=Counter)

    def extend(self, other):
        for name, figures in self.figures.items():
            figures.extend(other.figures[name])
        self.luck += other.luck
        self.range_luck += other.range_luck
        self.seconds += other.seconds


class Result(NamedTuple):
    """Up to three estimates of the same winnings, and each side's figures."""

    plain: Winnings
    less_cards: Winnings
    less_range_luck: Winnings | None
    sides: dict[str, Summary]
    seconds: Counter[str]
    """Of CPU: in all, and for measuring the luck."""

    @property
    def best(self):
        """Chosen by the method and never by the result, which would bias it."""
        return self.less_range_luck or self.less_cards


class Fixture(NamedTuple):
    """One chair of `side` against `rival` in all the others."""

    game: str
    seats: int
    side: str
    rival: str
    hands: int
    seed: int
    depth: int = DEPTH
    learns: bool = True
    """Without it everybody stays a stranger, so that each bot plays one fixed strategy."""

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
        if self.side == BEST_RESPONSE and not self._is_heads_up_holdem:
            raise Malformed("The best response plays only heads-up Hold'em.")
        if self.side == BEST_RESPONSE and not callable(sides().get(self.rival)):
            raise Malformed(
                f"The best response needs a side that looks at its cards, which “{self.rival}” is not."
            )
        self._match(0, [])

    def blocks(self):
        """Each block's number and decks. A longer match starts with the same hands as a shorter one."""
        decks, each = -(-self.hands // self.seats), BLOCK_HANDS // self.seats
        return [(number, min(each, decks - first)) for number, first in enumerate(range(0, decks, each))]

    def play(self, block, decks):
        experts_views, began = [], process_time()
        match = self._match(block, experts_views)
        played = Played(match.figures)
        for deck in range(decks):
            cards, luck, of_range = Luck((self.seed, block, deck)), 0, 0
            for record, names in match.play(self.seats):
                measuring = process_time()
                luck += cards.of(record)[names.index(self.side)]
                if self._follows_range:
                    chances = [partial(experts_chances, *each) for each in experts_views]
                    seat = names.index(EXPERT)
                    of_range += range_luck(record, seat, chances, (self.seed, block, deck, seat))
                    experts_views.clear()
                played.seconds["luck"] += process_time() - measuring
            played.luck.append(luck / MIN_BET)
            if self._follows_range:
                played.range_luck.append(of_range / MIN_BET * (1 if self.side == EXPERT else -1))
        played.seconds["all"] = process_time() - began
        return played

    def result(self, blocks):
        whole = Played({name: Figures(MIN_BET) for name in (self.side, self.rival)})
        for block in blocks:
            whole.extend(block)
        own = whole.figures[self.side]
        return Result(
            own.winnings(),
            own.winnings(whole.luck),
            own.winnings(whole.range_luck) if whole.range_luck else None,
            {name: figures.summary() for name, figures in whole.figures.items()},
            whole.seconds,
        )

    @property
    def _is_heads_up_holdem(self):
        return self.seats == 2 and game_named(self.game) == HOLDEM

    @property
    def _follows_range(self):
        """A short stack plays from charts, which the expert's strategy does not show."""
        is_followed = self.seats == 2 and can_follow(game_named(self.game))
        return is_followed and EXPERT in (self.side, self.rival) and self.depth >= DEPTH

    def _match(self, block, experts_views):
        """Where the expert's range is followed, each of its decisions adds its view and habits to `experts_views`."""
        game, chosen = game_named(self.game), sides()

        def watched(seen, generator, remembered):
            experts_views.append((seen, remembered))
            return SIDES[EXPERT](seen, generator, remembered)

        if self.side == BEST_RESPONSE:
            bot = chosen[self.rival]
            policy = Policy(bot, experts_chances if self.rival == EXPERT else None)
            chosen[BEST_RESPONSE] = SideWithMemory(BestResponse(policy), memory_of(bot))
        if self._follows_range:
            chosen[EXPERT] = watched
        if not self.learns:
            chosen = {name: _forgetful(side) for name, side in chosen.items()}
        lineup = lineup_of(game, f"{self.side} {self.rival}", self.seats)
        seed = self.seed * 1_000_000 + block
        return Match(game, lineup, seed=seed, depth=self.depth, sides=chosen, learns_by_deck=True)


def _forgetful(side):
    if isinstance(side, SimpleSide):
        return side
    return SideWithMemory(side, memory_of(side)._replace(learn=lambda known, seen: known))
