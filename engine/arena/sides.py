"""The sides that can play in the arena: the five styles, and simple opponents to measure them against."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from engine.actions import Call, Check, Discard, Fold, Move, Raise
from engine.arena.made_hands import made_hands
from engine.bots.discards import usual_discards
from engine.bots.habits import Habits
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


Side = Callable[[View, Random, Sequence[Habits]], Move] | SimpleSide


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
SIDES: dict[str, Side] = {
    **STYLES,
    **MINDLESS,
    "fold": SimpleSide(_fold),
    "no-powers": _without_powers,
}
