"""`dataclasses.replace` without running `__init__` again, which is most of a step's time."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:

    def evolve(record, /, **changes):  # noqa: ANN001, ANN003, ANN201
        copy = object.__new__(type(record))
        object.__setattr__(copy, "__dict__", record.__dict__ | changes)
        return copy


__all__ = ["evolve"]
