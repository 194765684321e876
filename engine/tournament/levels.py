"""A blind structure: timed levels and breaks, and what follows the last of them."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, asdict, dataclass, fields
from typing import Any

from engine.errors import Malformed
from engine.phrases import joined, phrase
from engine.stakes import MIN_BET_FLOOR

MAX_ROWS = 200
MAX_MINUTES = 24 * 60
MAX_LISTED_CHIPS = 10**9
MAX_RISEN_CHIPS = 10**12
_RISES_TO_THE_CAP = 70
_WRITTEN_IF_SET = ("bring_in", "game")


@dataclass(frozen=True)
class Level:
    """One level's amounts. `engine.tournament.rotation` makes them the stakes of its game."""

    small_blind: int
    big_blind: int
    """Also the minimum bet, and in fixed limit the small bet."""
    ante: int
    minutes: int
    _: KW_ONLY
    bring_in: int = 0
    """0 for the one that the rules give."""
    game: str = ""
    """A game's key. Either every level of a structure names its game, or none does."""


@dataclass(frozen=True)
class Break:
    minutes: int


Structure = tuple[Level | Break, ...]


class FaultyStep(Malformed):
    """A level or break is invalid. `index` says which."""

    def __init__(self, name: str, index: int, cause: str) -> None:
        super().__init__(joined(": ", [name, cause]))
        self.index, self.cause = index, cause


def check_structure(structure: Structure, *, rows: Sequence[int] | None = None) -> None:
    """Raise `Malformed` for an invalid structure. Its rows count from 1, unless `rows` gives their numbers."""
    if not any(isinstance(step, Level) for step in structure):
        raise Malformed(phrase("A structure needs at least one level."))
    latest: dict[str, Level] = {}
    for index, step in enumerate(structure):
        if index >= MAX_ROWS:
            fault: str | None = phrase("A structure has at most {most} levels and breaks.", most=MAX_ROWS)
        else:
            fault = _why_invalid(step, latest)
        if fault:
            raise FaultyStep(phrase("Row {row}", row=rows[index] if rows else index + 1), index, fault)
        if isinstance(step, Level):
            latest[step.game] = step


def levels_of(structure: Structure) -> list[Level]:
    return [step for step in structure if isinstance(step, Level)]


def games_named(structure: Structure) -> tuple[str, ...]:
    """The keys of the games that the levels name, in the order in which they first come."""
    return tuple(dict.fromkeys(level.game for level in levels_of(structure) if level.game))


def step_at(structure: Structure, index: int) -> Level | Break:
    """The level or break at `index`, from 0. Past the end, each level is half as much again, rounded up.

    Games that the levels name go on in turn, each rising from its own last listed level.
    """
    if index < len(structure):
        return structure[index]
    levels, past = levels_of(structure), index - len(structure) + 1
    latest = list({level.game: level for level in levels}.values())
    level = latest[(latest.index(levels[-1]) + past) % len(latest)]
    amounts = level.small_blind, level.big_blind, level.ante, level.bring_in
    for _ in range(min(past, _RISES_TO_THE_CAP)):
        amounts = _rise(amounts[0]), _rise(amounts[1]), _rise(amounts[2]), _rise(amounts[3])
    small, big, ante, bring_in = amounts
    # At the cap the bring-in would catch up with the bet that completes it.
    return Level(small, big, ante, levels[-1].minutes, bring_in=min(bring_in, big - 1), game=level.game)


def level_number(structure: Structure, index: int) -> int:
    """The number of the level at `index`, from 1 and without the breaks. A break has that of the level before."""
    listed = sum(isinstance(step, Level) for step in structure[: index + 1])
    return listed + max(0, index + 1 - len(structure))


def dump_structure(structure: Structure) -> list[dict[str, Any]]:
    return [
        {name: value for name, value in asdict(step).items() if value or name not in _WRITTEN_IF_SET}
        if isinstance(step, Level)
        else {"break": True, **asdict(step)}
        for step in structure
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
    given = {"ante": 0, "bring_in": 0, "game": "", **row}
    values: dict[str, Any] = {field.name: given.get(field.name) for field in fields(kind)}
    for name, value in values.items():
        if name == "game" and not isinstance(value, str):
            raise Malformed(f"Row {number}: The game must be given by its key.")
        if name != "game" and type(value) is not int:
            raise Malformed(f"Row {number}: The {name.replace('_', ' ')} must be a whole number.")
    return kind(**values)


def _why_invalid(step: Level | Break, latest: Mapping[str, Level]) -> str | None:
    """`latest` has the last level so far of each game."""
    if not 1 <= step.minutes <= MAX_MINUTES:
        if isinstance(step, Break):
            return phrase("A break lasts 1 to {most:,} minutes.", most=MAX_MINUTES)
        return phrase("A level lasts 1 to {most:,} minutes.", most=MAX_MINUTES)
    if isinstance(step, Break):
        return None if latest else phrase("A structure starts with a level, not a break.")
    if max(step.small_blind, step.big_blind, step.ante) > MAX_LISTED_CHIPS:
        return phrase("Blinds and antes are at most {most:,}.", most=MAX_LISTED_CHIPS)
    if step.big_blind < MIN_BET_FLOOR:
        return phrase("The big blind must be at least {least}.", least=MIN_BET_FLOOR)
    if step.small_blind < 1:
        return phrase("The small blind must be at least 1.")
    if step.ante < 0:
        return phrase("The ante cannot be below 0.")
    if step.small_blind > step.big_blind:
        return phrase(
            "The small blind ({small_blind:,}) is more than the big blind ({big_blind:,}).",
            small_blind=step.small_blind,
            big_blind=step.big_blind,
        )
    if not 0 <= step.bring_in < step.big_blind:
        return phrase(
            "The bring-in must be less than the small bet ({big_blind:,}), and not below 0.",
            big_blind=step.big_blind,
        )
    if latest and ("" in latest) != (not step.game):
        return phrase("Either every level names its game, or none does.")
    if (before := latest.get(step.game)) and step.big_blind < before.big_blind:
        old, new = before.big_blind, step.big_blind
        if step.game:
            return phrase("This game's minimum bet falls from {old:,} to {new:,}.", old=old, new=new)
        return phrase("The big blind falls from {old:,} to {new:,}.", old=old, new=new)
    return None


def _rise(amount: int) -> int:
    return min((amount * 3 + 1) // 2, MAX_RISEN_CHIPS)
