"""`evolve`, a fast `dataclasses.replace`. It skips `__init__`, which would be most of a step's time."""

from typing import TYPE_CHECKING, TypeVar

_Record = TypeVar("_Record")
_new, _set = object.__new__, object.__setattr__

if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:

    def evolve(record, /, **changes):  # noqa: ANN001, ANN003, ANN201
        copy = _new(type(record))
        _set(copy, "__dict__", record.__dict__ | changes)
        return copy


def blank(kind: type[_Record]) -> _Record:
    """A record to `evolve` from, which must then be given each field that has no default.

    It reads the defaults from its class, so copies carry only the fields that their game uses.
    """
    return _new(kind)


__all__ = ["blank", "evolve"]
