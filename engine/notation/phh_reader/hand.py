"""Reading one PHH hand into its opening and its lines, without playing it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from engine import actions as a
from engine.cards import UNKNOWN, Card, Cards, parse_cards
from engine.errors import Malformed
from engine.hand import Opening
from engine.notation.fields import Fields, texts
from engine.notation.phh_reader.amounts import WHOLE, Unit, in_chips, read_bet, unit_of, unquoted
from engine.notation.phh_reader.opening import read_opening

_PLAIN_MOVES: dict[str, Callable[[int], a.Move]] = {
    "f": a.Fold,
    "pb": a.BringIn,
    "peek": a.Peek,
    "shield": a.Shield,
    "pass": a.Pass,
}


@dataclass(frozen=True)
class DealtTo:
    seat: int
    cards: Cards


@dataclass(frozen=True)
class DealtBoard:
    cards: Cards


@dataclass(frozen=True)
class CheckOrCall:
    seat: int


@dataclass(frozen=True)
class Shown:
    seat: int
    cards: Cards


Line = DealtTo | DealtBoard | CheckOrCall | Shown | a.Move | None
"""None is a line that is blank or only a comment."""


@dataclass(frozen=True)
class WrittenHand:
    """A PHH hand that has been parsed, but not yet checked against the rules."""

    opening: Opening
    lines: tuple[Line, ...]
    names: tuple[str, ...]
    unit: Unit = WHOLE
    guessed: frozenset[int] = frozenset()
    """The numbers of the lines played with cards that are a guess: a show does not say which of them were drawn."""


def read_hand(fields: Fields) -> WrittenHand:
    """Parse one hand's fields. Raises `Malformed`. Unknown fields are ignored, except inside `_flavour`."""
    fields = unquoted(fields)
    unit = unit_of(fields)
    fields = in_chips(fields, unit)
    opening = read_opening(fields)
    lines = []
    for count, action in enumerate(texts(fields, "actions"), 1):
        try:
            lines.append(_line(action.partition("#")[0].lower().split(), opening, unit))
        except Malformed as error:
            raise Malformed(f"Action {count}, “{action}”: {error}") from None
    guessed = _before_unknown_draws(lines)
    return WrittenHand(opening, _with_shown_cards(lines), _names(fields, len(opening.stacks)), unit, guessed)


def _before_unknown_draws(lines: list[Line]) -> frozenset[int]:
    """The numbers of a player's lines up to a draw or swap in which both a kept card and a new one are unknown."""
    numbers: set[int] = set()
    for at, line in enumerate(lines):
        if isinstance(line, (a.Discard, a.Swap)):
            deals = [each.cards for each in lines if isinstance(each, DealtTo) and each.seat == line.seat]
            discards = _discards_of(line.seat, lines)
            unnamed = [card for card in discards if deals and (card == UNKNOWN or card not in deals[0])]
            if len(deals) > 1 and UNKNOWN in deals[1] and deals[0].count(UNKNOWN) > len(unnamed):
                own = [getattr(each, "seat", None) == line.seat for each in lines[: at + 1]]
                numbers |= {number for number, is_own in enumerate(own, 1) if is_own}
    return frozenset(numbers)


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    """The players' names, with `p1` and so on for those that are missing or empty."""
    names = fields.get("players")
    if not isinstance(names, list) or [type(name) for name in names] != [str] * players:
        names = [""] * players
    return tuple(name or f"p{number}" for number, name in enumerate(names, 1))


def _line(words: list[str], opening: Opening, unit: Unit) -> Line:
    def seat(word: str) -> int:
        if not re.fullmatch("p[0-9]{1,2}", word) or not 1 <= int(word[1:]) <= len(opening.stacks):
            raise Malformed(f"There is no player {word}.")
        return int(word[1:]) - 1

    match words:
        case []:
            return None
        case ["d", "dh", who, *cards]:
            return DealtTo(seat(who), parse_cards("".join(cards)))
        case ["d", "db", *cards]:
            return DealtBoard(parse_cards("".join(cards)))
        case [who, "cc"]:
            return CheckOrCall(seat(who))
        case [who, "cbr", amount]:
            return a.Raise(seat(who), read_bet(amount, unit))
        case [who, "sm", *cards]:
            return Shown(seat(who), () if cards == ["-"] else parse_cards("".join(cards)))
        case [who, "sd", *cards]:
            discards = parse_cards("".join(cards))
            is_swap = len(discards) == 1 and not opening.game.has_draw
            return a.Swap(seat(who), discards[0]) if is_swap else a.Discard(seat(who), discards)
        case [who, "anchor", target]:
            return a.Anchor(seat(who), seat(target))
        case [who, word] if word in _PLAIN_MOVES:
            return _PLAIN_MOVES[word](seat(who))
    raise Malformed("This is not an action that is played here.")


def _with_shown_cards(lines: list[Line]) -> tuple[Line, ...]:
    """Fill in cards that were dealt unknown, and named later in a draw or a show."""
    for naming in [line for line in lines if isinstance(line, (a.Discard, Shown))]:
        seat = naming.seat
        deals = {at: line for at, line in enumerate(lines) if isinstance(line, DealtTo) and line.seat == seat}
        dealt = [card for line in deals.values() for card in line.cards]
        fresh = [card for card in naming.cards if card not in dealt and card != UNKNOWN]
        if isinstance(naming, a.Discard):
            deals = dict(list(deals.items())[:1])
        else:
            # An unknown discard was one of the first cards dealt, and stays unknown.
            fresh = [UNKNOWN] * _discards_of(seat, lines).count(UNKNOWN) + fresh
            if len(fresh) > dealt.count(UNKNOWN):
                raise Malformed(f"p{seat + 1} shows {fresh[-1]}, which they were not dealt.")
        for at, line in deals.items():
            cards = [fresh.pop(0) if card == UNKNOWN and fresh else card for card in line.cards]
            lines[at] = DealtTo(seat, tuple(cards))
    return tuple(lines)


def _discards_of(seat: int, lines: list[Line]) -> list[Card]:
    swapped = [line.card for line in lines if isinstance(line, a.Swap) and line.seat == seat]
    return swapped + [
        card for line in lines if isinstance(line, a.Discard) and line.seat == seat for card in line.cards
    ]
