"""Typed access to the fields of a parsed TOML or JSON table. A missing or mistyped field raises `Malformed`."""

import reprlib
from collections.abc import Mapping
from typing import Any, TypeVar

from engine.errors import Malformed

Fields = Mapping[str, Any]

MAX_CHIPS = 10**15

_Choice = TypeVar("_Choice")


def text(fields: Fields, key: str, default: str | None = None) -> str:
    return _text(_value(fields, key, default), key)


def texts(fields: Fields, key: str) -> list[str]:
    return [item if type(item) is str else _text(item, key) for item in _items(fields, key)]


def number(fields: Fields, key: str, default: int | None = None) -> int:
    value = _value(fields, key, default)
    return value if type(value) is int and 0 <= value <= MAX_CHIPS else _number(value, key)


def numbers(fields: Fields, key: str) -> list[int]:
    return [
        item if type(item) is int and 0 <= item <= MAX_CHIPS else _number(item, key)
        for item in _items(fields, key)
    ]


def flag(fields: Fields, key: str) -> bool:
    """A field that is true or false, and false if it is left out."""
    if not isinstance(value := fields.get(key, False), bool):
        raise Malformed(f"`{key}` holds {_quoted(value)}, where it needs true or false, without quotes.")
    return value


def one_of(fields: Fields, key: str, choices: Mapping[str, _Choice], default: str) -> _Choice:
    """The choice that a field names, in either case."""
    if (name := text(fields, key, default).strip().lower()) not in choices:
        *others, last = (f'"{choice}"' for choice in choices)
        raise Malformed(f'`{key}` is {", ".join(others)} or {last}, not "{name:.40}".')
    return choices[name]


def table(fields: Fields, key: str) -> Fields:
    if not isinstance(value := _value(fields, key), Mapping):
        raise Malformed(f"`{key}` must be a table.")
    return value


def _value(fields: Fields, key: str, default: object = None) -> object:
    if (value := fields.get(key, default)) is None:
        raise Malformed(f"`{key}` is missing.")
    return value


def _items(fields: Fields, key: str) -> list[object]:
    if not isinstance(value := _value(fields, key), list):
        raise Malformed(f"`{key}` must be a list.")
    return value


def _text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise Malformed(f"`{key}` holds {_quoted(value)}, where it needs text in quotes.")
    return value


def _number(value: object, key: str) -> int:
    if isinstance(value, str):
        raise Malformed(f"`{key}` holds {_quoted(value)}, where it needs a number without quotes.")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool) or not 0 <= value <= MAX_CHIPS:
        raise Malformed(f"`{key}` holds {_quoted(value)}, where it needs a whole number from 0 to 10^15.")
    return value


class _ShortRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return "a number too long to print" if x.bit_length() > 1000 else super().repr_int(x, level)


_quoted = _ShortRepr().repr
