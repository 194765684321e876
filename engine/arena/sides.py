"""The sides that can play in the arena: the five styles, and simple opponents to measure them against."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from engine.actions import Call, Check, Fold, Move, Raise
from engine.bots.habits import Habits
from engine.bots.player import decide
from engine.bots.styles import Style
from engine.decisions import BetDecision, ShieldDecision
from engine.legal import Legal
from engine.ranking import Category, category_of, holding_strength, ranks_of, strength
from engine.view import View

_TEN = 10


@dataclass(frozen=True)
class SimpleSide:
    """A side that needs only its legal options. Building no view halves the cost of a long raising war."""

    rule: Callable[[int, Legal, Random], Move]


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


def _made_hands(seen: View, generator: Random, habits: Sequence[Habits]) -> Move:
    """Bets the pot with a strong made hand, calls if it is raised, and otherwise checks or folds."""
    decision = seen.decision
    assert decision
    if not isinstance(decision, BetDecision) or not _is_strong(seen):
        return decision.default_move
    seat, options = decision.seat, decision.options
    if options.raise_to and seen.players[seat].bet <= seen.opening.stakes.big_blind:
        least, most = options.raise_to
        return Raise(seat, max(least, min(most, seen.bet + seen.pot + options.call)))
    return _call(seat, options, generator)


def _is_strong(seen: View) -> bool:
    """Whether the hand is a pair of tens or better, and better than the board alone makes."""
    exactly = seen.game.exactly if seen.board else None
    value = holding_strength(seen.cards, seen.board, seen.wild, exactly)
    category = category_of(value)
    if seen.board and category <= category_of(strength(seen.board, seen.wild)):
        return False
    return category > Category.PAIR or (category is Category.PAIR and ranks_of(value)[0] >= _TEN)


STYLES: dict[str, Side] = {style.value: partial(_bot, style) for style in Style}
MINDLESS: dict[str, Side] = {
    "call": SimpleSide(_call),
    "min-raise": SimpleSide(_min_raise),
    "max-bet": SimpleSide(_max_bet),
    "random": SimpleSide(_random),
    "made-hands": _made_hands,
}
SIDES: dict[str, Side] = {
    **STYLES,
    **MINDLESS,
    "fold": SimpleSide(_fold),
    "no-powers": _without_powers,
}
