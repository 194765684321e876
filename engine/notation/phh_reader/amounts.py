"""Converting PHH's amounts, which may have decimals, to the engine's whole chips."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from engine.errors import Malformed
from engine.notation.fields import MAX_CHIPS, Fields

MAX_PLACES = 8

AMOUNT_KEYS = (
    "starting_stacks",
    "antes",
    "blinds_or_straddles",
    "min_bet",
    "small_bet",
    "big_bet",
    "bring_in",
)

_INT = frozenset([int])
_AMOUNT = re.compile(r"(?:[0-9]{1,16}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4})(?:\.[0-9]*)?")
_BET = re.compile(rf"[^#]*\scbr\s+({_AMOUNT.pattern})(?![0-9.,])", re.I)
_QUOTED = re.compile(r"[0-9]{1,15}(?:\.[0-9]{1,2})?")
"""Not 1,500 or 1.500, which countries read differently."""


@dataclass(frozen=True)
class Unit:
    """What one chip is in a file's own amounts."""

    places: int = 0
    """2 where a chip is a hundredth."""

    def chips(self, amount: Decimal) -> int:
        chips = int(amount.scaleb(self.places))
        if self.places and chips > MAX_CHIPS:
            raise Malformed(f"{amount} is too large to be counted to {self.places} decimal places.")
        return chips

    def number(self, chips: int) -> float:
        """`chips` in the file's own unit; an `int` where the file's amounts are whole."""
        return chips / int(10**self.places) if self.places else chips

    def words(self, chips: int) -> str:
        return f"{Decimal(chips).scaleb(-self.places):,f}" if self.places else f"{chips:,}"


WHOLE = Unit()


def in_whole_chips(fields: Fields) -> tuple[Fields, Unit]:
    """The fields with their stacks and forced bets in chips, and what a chip is. Raises `Malformed`."""
    if _are_chips_already(fields):
        return fields, WHOLE
    fields = _unquoted(fields)
    unit = _unit_of(fields)
    return _in_chips(fields, unit), unit


def _are_chips_already(fields: Fields) -> bool:
    """Whether every amount is an integer and no action has a point, as in most files."""
    for key in AMOUNT_KEYS:
        value = fields.get(key, 0)
        if type(value) is not int and not (type(value) is list and _INT.issuperset(map(type, value))):
            return False
    try:
        return "." not in "".join(fields["actions"])
    except (KeyError, TypeError):
        return False


def _unquoted(fields: Fields) -> Fields:
    """The fields with each amount that was typed in quotes as a number."""
    return _with_amounts(
        fields, lambda it: float(it) if isinstance(it, str) and _QUOTED.fullmatch(it.strip()) else it
    )


def _unit_of(fields: Fields) -> Unit:
    """The unit for a hand: whole chips if they will do, or hundredths, or the finest place that an amount has."""
    places = 0
    for amount in _decimals(fields):
        places = max(places, len(f"{amount:f}".partition(".")[2].rstrip("0")))
        if places > MAX_PLACES:
            raise Malformed(f"The amount {amount} has more than {MAX_PLACES} decimal places.")
    return Unit(max(places, 2)) if places else WHOLE


def _in_chips(fields: Fields, unit: Unit) -> Fields:
    """The fields with their stacks and forced bets in chips. What is no amount is left for its reader to refuse."""

    def converted(value: object) -> object:
        if isinstance(value, float) and 0 <= value <= MAX_CHIPS:
            return unit.chips(_exact(value))
        return unit.chips(Decimal(value)) if type(value) is int and 0 <= value <= MAX_CHIPS else value

    return _with_amounts(fields, converted) if unit.places else fields


def read_bet(word: str, unit: Unit) -> int:
    if not _AMOUNT.fullmatch(word):
        raise Malformed("An amount must be a number, such as 300 or 2.50.")
    return int(word) if word.isdigit() and not unit.places else unit.chips(_written(word))


def _with_amounts(fields: Fields, convert: Callable[[object], object]) -> Fields:
    return {**fields} | {
        key: list(map(convert, value)) if isinstance(value := fields[key], list) else convert(value)
        for key in AMOUNT_KEYS
        if key in fields
    }


def _decimals(fields: Fields) -> Iterator[Decimal]:
    """The hand's amounts that may have decimals, except `finishing_stacks`, where some files halve an odd chip."""
    for key in AMOUNT_KEYS:
        for amount in value if isinstance(value := fields.get(key), list) else [value]:
            if isinstance(amount, float) and math.isfinite(amount):
                yield _exact(amount)
    for action in actions if isinstance(actions := fields.get("actions"), list) else []:
        if isinstance(action, str) and "." in action and (bet := _BET.match(action)):
            yield _written(bet[1])


def _written(word: str) -> Decimal:
    word = word.replace(",", "")
    return _exact(float(word)) if word.partition(".")[2].strip("0") else Decimal(word)


def _exact(amount: float) -> Decimal:
    """`amount` as a decimal, without floating-point noise such as that of 0.30000000000000004."""
    return Decimal(f"{amount:.15g}")
