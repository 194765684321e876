"""A blind structure: timed levels and breaks, and what follows the last of them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from engine.errors import Malformed
from engine.stakes import MIN_BET_FLOOR

MAX_ROWS = 200
MAX_MINUTES = 24 * 60
MAX_LISTED_CHIPS = 10**9
MAX_RISEN_CHIPS = 10**12
_RISES_TO_THE_CAP = 70


@dataclass(frozen=True)
class Level:
    small_blind: int
    big_blind: int
    ante: int
    minutes: int


@dataclass(frozen=True)
class Break:
    minutes: int


Structure = tuple[Level | Break, ...]


class FaultyStep(Malformed):
    """A level or break is invalid. `index` says which."""

    def __init__(self, name: str, index: int, cause: str) -> None:
        super().__init__(f"{name}: {cause}")
        self.index, self.cause = index, cause


def check_structure(structure: Structure, *, rows: Sequence[int] | None = None) -> None:
    """Raise `Malformed` for an invalid structure. Its rows count from 1, unless `rows` gives their numbers."""
    if not any(isinstance(step, Level) for step in structure):
        raise Malformed("A structure needs at least one level.")
    before = None
    for index, step in enumerate(structure):
        if index >= MAX_ROWS:
            fault: str | None = f"A structure has at most {MAX_ROWS} levels and breaks."
        else:
            fault = _why_invalid(step, before)
        if fault:
            raise FaultyStep(f"Row {rows[index] if rows else index + 1}", index, fault)
        if isinstance(step, Level):
            before = step


def step_at(structure: Structure, index: int) -> Level | Break:
    """The level or break at `index`, from 0. Past the end, each level is half as much again, rounded up."""
    if index < len(structure):
        return structure[index]
    level = next(step for step in reversed(structure) if isinstance(step, Level))
    for _ in range(min(index - len(structure) + 1, _RISES_TO_THE_CAP)):
        level = Level(_rise(level.small_blind), _rise(level.big_blind), _rise(level.ante), level.minutes)
    return level


def level_number(structure: Structure, index: int) -> int:
    """The number of the level at `index`, from 1 and without the breaks. A break has that of the level before."""
    listed = sum(isinstance(step, Level) for step in structure[: index + 1])
    return listed + max(0, index + 1 - len(structure))


def dump_structure(structure: Structure) -> list[dict[str, Any]]:
    return [
        asdict(step) if isinstance(step, Level) else {"break": True, **asdict(step)} for step in structure
    ]


def load_structure(rows: object) -> Structure:
    """The checked structure that `dump_structure` wrote."""
    if not isinstance(rows, list | tuple):
        raise Malformed("A structure is a list of levels and breaks.")
    structure = tuple(_load_step(row, number) for number, row in enumerate(rows, start=1))
    check_structure(structure)
    return structure


def _load_step(row: object, number: int) -> Level | Break:
    if not isinstance(row, dict):
        raise Malformed(f"Row {number}: This is neither a level nor a break.")
    kind = Break if row.get("break") else Level
    given = {"ante": 0, **row}
    values: dict[str, Any] = {field.name: given.get(field.name) for field in fields(kind)}
    for name, value in values.items():
        if type(value) is not int:
            raise Malformed(f"Row {number}: The {name.replace('_', ' ')} must be a whole number.")
    return kind(**values)


def _why_invalid(step: Level | Break, before: Level | None) -> str | None:
    if not 1 <= step.minutes <= MAX_MINUTES:
        return f"A {'break' if isinstance(step, Break) else 'level'} lasts 1 to {MAX_MINUTES:,} minutes."
    if isinstance(step, Break):
        return None if before else "A structure starts with a level, not a break."
    if max(step.small_blind, step.big_blind, step.ante) > MAX_LISTED_CHIPS:
        return f"Blinds and antes are at most {MAX_LISTED_CHIPS:,}."
    if step.big_blind < MIN_BET_FLOOR:
        return f"The big blind must be at least {MIN_BET_FLOOR}."
    if step.small_blind < 1:
        return "The small blind must be at least 1."
    if step.ante < 0:
        return "The ante cannot be below 0."
    if step.small_blind > step.big_blind:
        return f"The small blind ({step.small_blind:,}) is more than the big blind ({step.big_blind:,})."
    if before and step.big_blind < before.big_blind:
        return f"The big blind falls from {before.big_blind:,} to {step.big_blind:,}."
    return None


def _rise(amount: int) -> int:
    return min((amount * 3 + 1) // 2, MAX_RISEN_CHIPS)
