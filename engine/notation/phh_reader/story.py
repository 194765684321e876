"""Telling a written hand in words, with every card that the file gives."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat

from engine.cards import UNKNOWN
from engine.carousel import Carousel
from engine.commentary import lines_of, pot_name, printed, wager_sentence, wild_names, win_sentence
from engine.events import Acted, Forced, Posted, Returned, StreetDealt, TurnedUp, Verb, Won
from engine.games import FLAVOUR, STANDARD, Game, Limit
from engine.hand import Hand
from engine.notation.fields import Fields
from engine.notation.phh_reader.amounts import MAX_PLACES, Unit
from engine.notation.phh_reader.hand import WrittenHand
from engine.notation.phh_reader.play import Outcome
from engine.stakes import Stakes
from engine.view import view

_MAX_LINES = 1 << 14
"""For each cache. A file's hands repeat most of their words. The keys are plain values, which hash fastest."""
_printed = lru_cache(maxsize=_MAX_LINES)(printed)
_THE_POT = pot_name(0, 1)
_OCCASION = frozenset(("venue", "event", "table", "year", "month", "day"))


def story(fields: Fields, written: WrittenHand, outcome: Outcome) -> list[str]:
    hand, names, unit, stacks = outcome.hand, written.names, written.unit, outcome.stacks
    opening = hand.opening
    lines = [occasion] if (occasion := _place_and_date(fields)) else []
    lines.append(
        _terms(
            opening.game, opening.stakes, opening.is_bomb_pot, opening.boards, opening.carousel, unit.places
        )
    )
    lines += _players(hand, names, unit)
    lines += _events(outcome, names, unit)
    if outcome.refused:
        action = fields["actions"][outcome.refused - 1]
        lines.append(f"Action {outcome.refused}, “{action}”, is refused. {outcome.error}")
    elif not hand.is_over:
        awaited = "the dealer" if hand.to_act is None or outcome.awaits_draw else names[hand.to_act]
        lines.append(f"Waiting for {awaited}")
    is_over = hand.is_over
    lines.append(_stacks(names, stacks, opening.stacks if is_over else stacks, unit))
    given = fields.get("finishing_stacks")
    if is_over and isinstance(given, list) and not _are_the_same(given, stacks, unit):
        listed = ", ".join(f"{stack:,}" for stack in given if isinstance(stack, float) or _is_small(stack))
        lines.append(
            f"The file gives other stacks: {listed}. There is no rake here, and chips are never split."
        )
    return lines


def _stacks(names: tuple[str, ...], stacks: tuple[int, ...], before: tuple[int, ...], unit: Unit) -> str:
    return "Stacks: " + ", ".join(map(_stack, names, stacks, before, repeat(unit.places)))


@lru_cache(maxsize=_MAX_LINES)
def _stack(name: str, stack: int, began: int, places: int) -> str:
    change = f" ({'+' * (stack > began)}{_amount(stack - began, places)})" if stack != began else ""
    return f"{name} {_amount(stack, places)}{change}"


@lru_cache(maxsize=_MAX_LINES)
def _amount(chips: int, places: int) -> str:
    return Unit(places).words(chips)


def _are_the_same(given: list[object], stacks: tuple[int, ...], unit: Unit) -> bool:
    if not unit.places and tuple(given) == stacks:
        return True
    rounded = [round(stack, MAX_PLACES) if isinstance(stack, float) else stack for stack in given]
    return rounded == list(map(unit.number, stacks))


def _is_small(value: object) -> bool:
    """Whether `value` is an integer that is safe to print. TOML's have no limit, but Python's `str` does."""
    return isinstance(value, int) and abs(value) < 10**18


def _place_and_date(fields: Fields) -> str:
    if _OCCASION.isdisjoint(fields):
        return ""
    places = [value for key in ("venue", "event", "table") if isinstance(value := fields.get(key), str)]
    day = "-".join(f"{fields[key]:02}" for key in ("year", "month", "day") if _is_small(fields.get(key)))
    return ", ".join(filter(None, [*places, day]))


@lru_cache(maxsize=256)
def _terms(
    game: Game, stakes: Stakes, is_bomb_pot: bool, boards: int, carousel: Carousel, places: int
) -> str:
    unit = Unit(places)
    terms = [game.name, *_unnamed_rules(game), stakes.in_words(unit.words)]
    if is_bomb_pot:
        terms.append("bomb pot" + " with two boards" * (boards == 2))
    if stakes.min_bet != stakes.big_blind and not game.is_fixed_limit:
        terms.append(f"minimum bet {unit.words(stakes.min_bet)}")
    if game.wild:
        terms.append(f"{wild_names(game.wild)} wild")
    return ", ".join(filter(None, [*terms, *(power.title for power in carousel)]))


def _players(hand: Hand, names: tuple[str, ...], unit: Unit) -> list[str]:
    lines, places = [], unit.places
    for name, stack, player in zip(names, hand.opening.stacks, hand.players, strict=True):
        line = f"  {name} ({_amount(stack, places)}) {_printed(player.cards)}".rstrip()
        if discards := (player.discarded,) if player.discarded else player.discards:
            line += f", after discarding {printed(discards)}"
        lines.append(line)
    lines[hand.opening.button] += ", button"
    return lines


def _unnamed_rules(game: Game) -> Iterator[str]:
    """What a flavour's name may not say. The stakes say if it is fixed limit."""
    if game.code == FLAVOUR and game not in STANDARD.values():
        if game.limit is Limit.POT_LIMIT:
            yield game.limit.value
        if game.is_hi_lo:
            yield "hi-lo"
        elif game.is_low:
            yield f"{game.rankings[0].value.replace(' ', '-')} low"


def _events(outcome: Outcome, names: tuple[str, ...], unit: Unit) -> list[str]:
    """The hand's log. Its view is made only for a line that needs it, which most hands do not have."""
    hand, untold, places = outcome.hand, outcome.unreturned, unit.places
    lines, seen, streets = [], None, _street_names(hand.opening.game)
    for event in hand.events:
        if type(event) is Acted:
            lines.append(
                _acted(names[event.seat], event.verb, event.amount, event.all_in, event.completes, places)
            )
        elif type(event) is Posted:
            lines.append(_posted(names[event.seat], event.forced, event.amount, places))
        elif type(event) is StreetDealt and not event.up_cards and hand.second_board is None:
            lines.append(
                f"{streets[event.street]} {_printed(event.board)}" if event.board else streets[event.street]
            )
        elif type(event) is Returned:
            if event not in untold:
                lines.append(_returned(names[event.seat], event.amount, places))
        elif type(event) is Won and len(hand.live_seats) == 1:
            lines.append(_uncontested(names[event.seat], event.amount, places))
        elif type(event) is TurnedUp and set(event.cards) == {UNKNOWN}:
            lines.append(f"  {names[event.seat]} does not show")
        else:
            seen = seen or view(hand, None)
            for line in lines_of([event], seen, names, unit.words):
                lines.append(line.text if line.is_heading else f"  {line.text}")
    return lines


@lru_cache(maxsize=_MAX_LINES)
def _acted(name: str, verb: Verb, amount: int, all_in: bool, completes: bool, places: int) -> str:
    return _wager(Acted(0, verb, amount, all_in, completes), name, places)


@lru_cache(maxsize=_MAX_LINES)
def _posted(name: str, forced: Forced, amount: int, places: int) -> str:
    return _wager(Posted(0, forced, amount), name, places)


@lru_cache(maxsize=_MAX_LINES)
def _returned(name: str, amount: int, places: int) -> str:
    return _wager(Returned(0, amount), name, places)


@lru_cache(maxsize=256)
def _street_names(game: Game) -> tuple[str, ...]:
    return tuple(map(game.street_name, range(len(game.streets))))


def _wager(event: Acted | Posted | Returned, name: str, places: int) -> str:
    return f"  {wager_sentence(event, name, _amount(event.amount, places))}"


@lru_cache(maxsize=_MAX_LINES)
def _uncontested(name: str, amount: int, places: int) -> str:
    return win_sentence(name, _THE_POT, _amount(amount, places))
