"""The rows of the structure editor, which hold whatever was typed until it is read as a structure."""

import re
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

from django.http import QueryDict

from accounts.amounts import parse_chips
from accounts.refusal import Refused
from engine.errors import Malformed
from engine.tournament.levels import MAX_ROWS, Break, FaultyStep, Level, Structure, check_structure

BREAK = "break"
"""Sent as a break's small blind. A fifth field in each of 200 rows would pass Django's limit on fields."""


@dataclass(frozen=True)
class Row:
    small_blind: str = ""
    big_blind: str = ""
    ante: str = ""
    minutes: str = ""

    @classmethod
    def of(cls, step: Level | Break) -> "Row":
        if isinstance(step, Break):
            return cls(BREAK, minutes=str(step.minutes))
        ante = f"{step.ante:,}" if step.ante else ""
        return cls(f"{step.small_blind:,}", f"{step.big_blind:,}", ante, str(step.minutes or ""))

    @property
    def is_break(self) -> bool:
        return self.small_blind == BREAK

    @property
    def lacks_length(self) -> bool:
        """Whether a level has blinds but no length. A row just added has neither, and is still being typed."""
        return bool(self.big_blind.strip()) and not self.is_break and not self.minutes.strip()

    def read(self) -> Level | Break:
        minutes = _number(self.minutes, "length in minutes")
        if self.is_break:
            return Break(minutes)
        ante = _number(self.ante, "ante") if self.ante.strip(" -–") else 0
        return Level(
            _number(self.small_blind, "small blind"), _number(self.big_blind, "big blind"), ante, minutes
        )


def rows_in(data: QueryDict) -> list[Row]:
    columns = (data.getlist(f"row_{field.name}") for field in fields(Row))
    return [Row(*cells) for cells in zip(*columns, strict=False)][: MAX_ROWS + 1]


def read_rows(rows: Sequence[Row]) -> Structure:
    steps = []
    for index, row in enumerate(rows):
        try:
            steps.append(row.read())
        except Malformed as error:
            raise FaultyStep(name_of(rows, index), index, str(error)) from None
    try:
        check_structure(tuple(steps))
    except FaultyStep as error:
        raise FaultyStep(name_of(rows, error.index), error.index, error.cause) from None
    return tuple(steps)


def name_of(rows: Sequence[Row], index: int) -> str:
    level = sum(not row.is_break for row in rows[: index + 1])
    if rows[index].is_break:
        return f"Break after level {level}" if level else "Break"
    return f"Level {level}"


def packed(rows: Sequence[Row]) -> str:
    return ";".join("|".join(re.sub("[;|]", "", cell) for cell in astuple(row)) for row in rows)


def unpacked(text: str) -> list[Row]:
    return [Row(*line.split("|")[: len(fields(Row))]) for line in text.split(";")[:MAX_ROWS] if line]


def _number(typed: str, what: str) -> int:
    if not typed.strip():
        raise Malformed(f"The {what} is missing.")
    try:
        return parse_chips(typed)
    except Refused:
        raise Malformed(f"The {what} must be a whole number, up to a billion, not “{typed[:20]}”.") from None
