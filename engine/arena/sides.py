"""The sides that can play in the arena: the styles, and the recipes and simple opponents to measure them against."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

from engine.actions import Call, Check, Discard, Fold, Move, Raise
from engine.arena.made_hands import made_hands
from engine.arena.recipes import overbet, polar_overbet, small_bluffs, stab
from engine.bots.discards import usual_discards
from engine.bots.habits import STRANGER, Habits, learn
from engine.bots.player import decide
from engine.bots.styles import Style
from engine.decisions import BetDecision, BringInDecision, Decision, DrawDecision, ShieldDecision
from engine.games import Game
from engine.legal import Legal
from engine.view import View


@dataclass(frozen=True)
class SimpleSide:
    """A side that needs only its legal options. Building no view halves the cost of a long raising war."""

    rule: Callable[[int, Legal, Random], Move]
    draws_at_random: bool = False

    def move(self, game: Game, due: Decision, generator: Random) -> Move:
        """Its `rule` for a bet. It completes a bring-in where that would raise, and otherwise posts it."""
        if isinstance(due, BetDecision):
            return self.rule(due.seat, due.options, generator)
        if isinstance(due, BringInDecision):
            move = self.rule(due.seat, due.options, generator)
            return move if isinstance(move, Raise) else due.default_move
        if not isinstance(due, DrawDecision):
            return due.default_move
        if self.draws_at_random:
            return Discard(due.seat, tuple(generator.sample(due.options, generator.randint(0, due.most))))
        return Discard(due.seat, usual_discards(game, due.options, due.most))


class Memory(NamedTuple):
    """A way of remembering players: what is known of a stranger, and how a finished hand adds to each seat's."""

    stranger: Any
    learn: Callable[[Sequence[Any], View], list[Any]]


HABITS = Memory(STRANGER, learn)


@dataclass(frozen=True)
class SideWithMemory:
    """A side that is given its own `memory` of each seat, where other sides get the bots' habits."""

    decide: Callable[[View, Random, Sequence[Any]], Move]
    memory: Memory

    def __call__(self, seen: View, generator: Random, remembered: Sequence[Any]) -> Move:
        return self.decide(seen, generator, remembered)


Side = Callable[[View, Random, Sequence[Habits]], Move] | SimpleSide


def memory_of(side: Side) -> Memory:
    return side.memory if isinstance(side, SideWithMemory) else HABITS


def _bot(style: Style, seen: View, generator: Random, habits: Sequence[Habits]) -> Move:
    return decide(seen, style, generator, habits)


def _without_powers(seen: View, generator: Random, habits: Sequence[Habits]) -> Move:
    if isinstance(decision := seen.decision, ShieldDecision):
        return decision.default_move
    return decide(replace(seen, offers=()), Style.SOLID, generator, habits)


def _call(seat: int, options: Legal, generator: Random) -> Move:
    return Call(seat) if options.call else Check(seat)


def _fold(seat: int, options: Legal, generator: Random) -> Move:
    return Fold(seat) if options.call else Check(seat)


def _min_raise(seat: int, options: Legal, generator: Random) -> Move:
    return Raise(seat, options.raise_to[0]) if options.raise_to else _call(seat, options, generator)


def _max_bet(seat: int, options: Legal, generator: Random) -> Move:
    return Raise(seat, options.raise_to[1]) if options.raise_to else _call(seat, options, generator)


def _random(seat: int, options: Legal, generator: Random) -> Move:
    moves = [_call(seat, options, generator), *[Fold(seat)] * bool(options.call)]
    if options.raise_to:
        moves.append(Raise(seat, generator.randint(*options.raise_to)))
    return generator.choice(moves)


STYLES: dict[str, Side] = {style.value: partial(_bot, style) for style in Style}
MINDLESS: dict[str, Side] = {
    "call": SimpleSide(_call),
    "min-raise": SimpleSide(_min_raise),
    "max-bet": SimpleSide(_max_bet),
    "random": SimpleSide(_random, draws_at_random=True),
    "made-hands": made_hands,
}
RECIPES: dict[str, Side] = {
    "stab": stab,
    "overbet": overbet,
    "polar-overbet": polar_overbet,
    "small-bluffs": small_bluffs,
}
SIDES: dict[str, Side] = {
    **STYLES,
    **RECIPES,
    **MINDLESS,
    "fold": SimpleSide(_fold),
    "no-powers": _without_powers,
}
