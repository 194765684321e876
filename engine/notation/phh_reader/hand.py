"""Reading one PHH hand into its opening and its lines, without playing it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from engine import actions as a
from engine.cards import UNKNOWN, Card, Cards, parse_cards
from engine.errors import Malformed
from engine.games import MAX_SEATS
from engine.hand import Opening
from engine.notation.fields import Fields, texts
from engine.notation.phh_reader.amounts import WHOLE, Unit, in_whole_chips, read_bet
from engine.notation.phh_reader.opening import read_opening

_PLAIN_MOVES: dict[str, Callable[[int], a.Move]] = {
    "f": a.Fold,
    "pb": a.BringIn,
    "peek": a.Peek,
    "shield": a.Shield,
    "pass": a.Pass,
}


@dataclass(frozen=True, slots=True)
class DealtTo:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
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

_NAMING_CARDS = frozenset((a.Discard, a.Swap, Shown))
"""The lines that may tell more of the cards that were dealt."""
_UNNAMED = tuple(f"p{number}" for number in range(1, MAX_SEATS + 1))
_cards = lru_cache(maxsize=4096)(parse_cards)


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
    fields, unit = in_whole_chips(fields)
    opening = read_opening(fields)
    players, actions = len(opening.stacks), texts(fields, "actions")
    lines: list[Line] = []
    try:
        lines.extend(map(_line_reader(players, opening.game.has_draw, unit.places), actions))
    except Malformed as error:
        raise Malformed(f"Action {len(lines) + 1}, “{actions[len(lines)]}”: {error}") from None
    names = _names(fields, players)
    if _NAMING_CARDS.isdisjoint(map(type, lines)):
        return WrittenHand(opening, tuple(lines), names, unit)
    guessed = _before_unknown_draws(lines)
    return WrittenHand(opening, _with_shown_cards(lines), names, unit, guessed)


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
        return _UNNAMED[:players]
    return tuple([name or unnamed for name, unnamed in zip(names, _UNNAMED, strict=False)])


@lru_cache(maxsize=16)
def _line_reader(players: int, has_draw: bool, places: int) -> Callable[[str], Line]:
    """A file's hands repeat most of their actions, and a cache is quickest with a string alone for its key."""
    return lru_cache(maxsize=1 << 15)(partial(_line, players, has_draw, places))


def _line(players: int, has_draw: bool, places: int, action: str) -> Line:
    match action.partition("#")[0].lower().split():
        case ["d", "dh", who, *cards]:
            return DealtTo(_seat(who, players), _cards("".join(cards)))
        case ["d", "db", *cards]:
            return DealtBoard(parse_cards("".join(cards)))
        case [who, "cc"]:
            return CheckOrCall(_seat(who, players))
        case [who, "cbr", amount]:
            return a.Raise(_seat(who, players), read_bet(amount, Unit(places) if places else WHOLE))
        case [who, "sm", *cards]:
            return Shown(_seat(who, players), () if cards == ["-"] else _cards("".join(cards)))
        case [who, "sd", *cards]:
            discards, seat = parse_cards("".join(cards)), _seat(who, players)
            return (
                a.Swap(seat, discards[0])
                if len(discards) == 1 and not has_draw
                else a.Discard(seat, discards)
            )
        case [who, "anchor", target]:
            return a.Anchor(_seat(who, players), _seat(target, players))
        case [who, word] if word in _PLAIN_MOVES:
            return _PLAIN_MOVES[word](_seat(who, players))
        case []:
            return None
    raise Malformed("This is not an action that is played here.")


@lru_cache(maxsize=256)
def _seat(word: str, players: int) -> int:
    if not re.fullmatch("p[0-9]{1,2}", word) or not 1 <= int(word[1:]) <= players:
        raise Malformed(f"There is no player {word}.")
    return int(word[1:]) - 1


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
        for at, line in deals.items() if fresh else ():
            cards = [fresh.pop(0) if card == UNKNOWN and fresh else card for card in line.cards]
            lines[at] = DealtTo(seat, tuple(cards))
    return tuple(lines)


def _discards_of(seat: int, lines: list[Line]) -> list[Card]:
    swapped = [line.card for line in lines if isinstance(line, a.Swap) and line.seat == seat]
    return swapped + [
        card for line in lines if isinstance(line, a.Discard) and line.seat == seat for card in line.cards
    ]
