"""A duplicate match: each deck is played again with the players moved round a seat, until all have had every seat."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from time import thread_time

from engine.actions import Action, Move
from engine.arena.figures import Figures
from engine.arena.sides import SIDES, Side, SimpleSide, memory_of
from engine.bots.habits import Habits
from engine.cards import Cards, shuffled
from engine.carousel import Carousel, glimmers_on_deal, next_carousel
from engine.dealing import start
from engine.decisions import Decision, decision
from engine.errors import Malformed
from engine.games import Game
from engine.hand import Hand, Opening
from engine.record import Record
from engine.stakes import stakes_for
from engine.step import dealers_action, step
from engine.view import View, view

MIN_BET = 100
DEPTH = 100
"""Minimum bets in each stack, at the start of every hand."""


class Match:
    def __init__(
        self,
        game: Game,
        lineup: Sequence[str],
        *,
        seed: int,
        depth: int = DEPTH,
        sides: Mapping[str, Side] = SIDES,
        learns_by_deck: bool = False,
    ) -> None:
        """`lineup` names the side in each chair. Chairs with the same name are counted together.

        With `learns_by_deck`, what a hand adds to the habits is held back until the next deck. Then no move can
        depend, however faintly, on cards that are still to come.
        """
        if not 2 <= len(lineup) <= game.seats:
            raise Malformed(f"{game.name} takes 2 to {game.seats} players, not {len(lineup)}.")
        if unknown := [name for name in lineup if name not in sides]:
            raise Malformed(f"There is no side “{unknown[0]}”. Use one of {', '.join(sides)}.")
        self.figures = {name: Figures(MIN_BET) for name in lineup}
        self._game, self._lineup, self._depth = game, lineup, depth
        self._sides = [sides[name] for name in lineup]
        self._seed, self._dealer, self._played = seed, Random(f"deck {seed}"), 0
        self._deck: Cards = ()
        self._carousel: Carousel = ()
        self._learnt = {memory: [memory.stranger] * len(lineup) for memory in map(memory_of, self._sides)}
        self._habits, self._learns_by_deck = self._learnt, learns_by_deck
        # Each rotation is a table of its own, where the button moves on and Glimmers carry over.
        self._glimmers = [[0] * len(lineup) for _ in lineup]

    def play(self, hands: int) -> Iterator[tuple[Record, list[str]]]:
        """Play the next `hands`, and yield each one's record with the side in each seat."""
        for _ in range(hands):
            deal, rotation = divmod(self._played, len(self._lineup))
            if not rotation:
                self._deck = shuffled(self._dealer)
                self._carousel = next_carousel(self._carousel, self._dealer) if self._game.has_powers else ()
            if not rotation or not self._learns_by_deck:
                self._habits = {memory: learnt.copy() for memory, learnt in self._learnt.items()}
            self._played += 1
            yield self._play_hand(deal, rotation)

    def _play_hand(self, deal: int, rotation: int) -> tuple[Record, list[str]]:
        count, glimmers = len(self._lineup), self._glimmers[rotation]
        chairs = [(seat + deal + rotation) % count for seat in range(count)]
        names, sides = [self._lineup[chair] for chair in chairs], [self._sides[chair] for chair in chairs]
        habits = [[self._habits[memory_of(side)][chair] for chair in chairs] for side in sides]
        opening = Opening(
            self._game,
            stakes_for(self._game, MIN_BET),
            (self._depth * MIN_BET,) * count,
            self._carousel,
            tuple([glimmers_on_deal(glimmers[chair]) for chair in chairs]) if self._carousel else (),
        )
        # A seat's generator is duplicated with its cards, so that the same luck in mixing moves cancels out too.
        generators = [Random(f"seat {self._seed} {deal} {seat}") for seat in range(count)]
        hand = start(opening, self._deck)
        actions: list[Action] = []
        while not hand.is_over:
            action: Action | None = dealers_action(hand)
            if action is None:
                due = decision(hand)
                assert due
                seat = due.seat
                action, seconds = _ask(sides[seat], hand, due, generators[seat], habits[seat])
                self.figures[names[seat]].add_decision(hand, action, seconds)
            actions.append(action)
            hand = step(hand, action)
        self._learn(view(hand, None), chairs)
        for seat, chair in enumerate(chairs):
            glimmers[chair] = hand.players[seat].glimmers
            self.figures[names[seat]].add_hand(deal, hand, seat)
        return Record(opening, self._deck, tuple(actions)), names

    def _learn(self, seen: View, chairs: list[int]) -> None:
        for memory, learnt in self._learnt.items():
            by_seat = memory.learn([learnt[chair] for chair in chairs], seen)
            for chair, habits in zip(chairs, by_seat, strict=True):
                learnt[chair] = habits


def _ask(
    side: Side, hand: Hand, due: Decision, generator: Random, habits: Sequence[Habits]
) -> tuple[Move, float]:
    """The side's move, and the seconds of CPU that it took to choose."""
    if isinstance(side, SimpleSide):
        began = thread_time()
        move = side.move(hand.game, due, generator)
    else:
        seen, began = view(hand, due.seat), thread_time()
        move = side(seen, generator, habits)
    return move, thread_time() - began
