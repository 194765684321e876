"""`evolve`, a fast `dataclasses.replace`. It skips `__init__`, which would be most of a step's time."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:
    _new, _set = object.__new__, object.__setattr__

    def evolve(record, /, **changes):  # noqa: ANN001, ANN003, ANN201
        copy = _new(type(record))
        _set(copy, "__dict__", {**record.__dict__, **changes})
        return copy


__all__ = ["evolve"]
