"""Telling a written hand in words, with every card that the file gives."""

from collections.abc import Iterator

from engine.cards import UNKNOWN
from engine.commentary import lines_of, printed, wild_names
from engine.events import TurnedUp
from engine.games import FLAVOUR, STANDARD, Game, Limit
from engine.hand import Hand
from engine.notation.fields import Fields
from engine.notation.phh_reader.amounts import MAX_PLACES, Unit
from engine.notation.phh_reader.hand import WrittenHand
from engine.notation.phh_reader.play import Outcome
from engine.view import view


def story(fields: Fields, written: WrittenHand, outcome: Outcome) -> Iterator[str]:
    hand, names, unit = outcome.hand, written.names, written.unit
    if occasion := _place_and_date(fields):
        yield occasion
    yield from _opening(hand, names, unit)
    yield from _events(outcome, names, unit)
    if outcome.refused:
        yield f"Action {outcome.refused}, “{fields['actions'][outcome.refused - 1]}”, is refused. {outcome.error}"
    elif not hand.is_over:
        yield f"Waiting for {'the dealer' if hand.to_act is None or outcome.awaits_draw else names[hand.to_act]}"
    yield "Stacks: " + ", ".join(
        f"{name} {unit.words(stack)}" + (_change(stack - began, unit) if hand.is_over else "")
        for name, stack, began in zip(names, outcome.stacks, hand.opening.stacks, strict=True)
    )
    given = fields.get("finishing_stacks")
    if hand.is_over and isinstance(given, list) and not _are_the_same(given, hand.stacks, unit):
        listed = ", ".join(f"{stack:,}" for stack in given if isinstance(stack, float) or _is_small(stack))
        yield f"The file gives other stacks: {listed}. There is no rake here, and chips are never split."


def _change(chips: int, unit: Unit) -> str:
    return f" ({'+' * (chips > 0)}{unit.words(chips)})" if chips else ""


def _are_the_same(given: list[object], stacks: tuple[int, ...], unit: Unit) -> bool:
    rounded = [round(stack, MAX_PLACES) if isinstance(stack, float) else stack for stack in given]
    return rounded == list(map(unit.number, stacks))


def _is_small(value: object) -> bool:
    """Whether `value` is an integer that is safe to print. TOML's have no limit, but Python's `str` does."""
    return isinstance(value, int) and abs(value) < 10**18


def _place_and_date(fields: Fields) -> str:
    places = [value for key in ("venue", "event", "table") if isinstance(value := fields.get(key), str)]
    day = "-".join(f"{fields[key]:02}" for key in ("year", "month", "day") if _is_small(fields.get(key)))
    return ", ".join(filter(None, [*places, day]))


def _opening(hand: Hand, names: tuple[str, ...], unit: Unit) -> Iterator[str]:
    opening, game = hand.opening, hand.game
    terms = [game.name, *_unnamed_rules(game), opening.stakes.in_words(unit.words)]
    if opening.is_bomb_pot:
        terms.append("bomb pot" + " with two boards" * (opening.boards == 2))
    if opening.stakes.min_bet != opening.stakes.big_blind and not game.is_fixed_limit:
        terms.append(f"minimum bet {unit.words(opening.stakes.min_bet)}")
    if game.wild:
        terms.append(f"{wild_names(game.wild)} wild")
    yield ", ".join(filter(None, [*terms, *(power.title for power in opening.carousel)]))
    for seat, (name, stack) in enumerate(zip(names, opening.stacks, strict=True)):
        own = view(hand, seat)
        discards = [own.discarded] if own.discarded else own.discards
        discard = f", after discarding {printed(discards)}" if discards else ""
        held = f"  {name} ({unit.words(stack)}) {printed(own.cards)}".rstrip()
        yield held + discard + ", button" * (seat == opening.button)


def _unnamed_rules(game: Game) -> Iterator[str]:
    """What a flavour's name may not say. The stakes say if it is fixed limit."""
    if game.code == FLAVOUR and game not in STANDARD.values():
        if game.limit is Limit.POT_LIMIT:
            yield game.limit.value
        if game.is_hi_lo:
            yield "hi-lo"
        elif game.is_low:
            yield f"{game.rankings[0].value.replace(' ', '-')} low"


def _events(outcome: Outcome, names: tuple[str, ...], unit: Unit) -> Iterator[str]:
    seen, untold = view(outcome.hand, None), outcome.unreturned
    for event in (event for event in seen.events if event not in untold):
        if isinstance(event, TurnedUp) and set(event.cards) == {UNKNOWN}:
            yield f"  {names[event.seat]} does not show"
            continue
        for line in lines_of([event], seen, names, unit.words):
            yield line.text if line.is_heading else f"  {line.text}"
