"""A structure kept as a timetable, with each level's start and end instead of its length."""

import re
from collections.abc import Sequence

from engine.errors import Malformed
from engine.notation.sheet import Row
from engine.notation.structure_headings import timetable_columns

_TIME_OF_DAY = re.compile(r"([01]?[0-9]|2[0-4])[:.]([0-5][0-9])(?::00)? ?(?:[ap]\.?m\.?)?", re.I)
_HALF_A_DAY = 12 * 60
_LONGEST_LIKELY_MINUTES = 4 * 60


def with_lengths(heading: Row, rows: Sequence[Row]) -> tuple[Row, Sequence[Row]]:
    """The column of ends becomes one of minutes. Any other sheet is left as it is."""
    if not (columns := timetable_columns(heading)):
        return heading, rows
    start, end = columns
    return _with(heading, end, "Minutes"), [_with(row, end, _length(row, start, end)) for row in rows]


def _length(row: Row, start: int, end: int) -> str:
    """Counted round a 12-hour dial, so noon and midnight need no am or pm."""
    begins, ends = (_TIME_OF_DAY.fullmatch(row.at(column)) for column in (start, end))
    if not (begins and ends):
        if re.fullmatch(r"[\d:. ]+(?:[ap]m)?", row.at(end), re.I):
            raise Malformed(f"Row {row.number}: The start and the end must both be times, such as 19:30.")
        return row.at(end)
    minutes = (60 * (int(ends[1]) - int(begins[1])) + int(ends[2]) - int(begins[2])) % _HALF_A_DAY
    if minutes > _LONGEST_LIKELY_MINUTES:
        raise Malformed(f"Row {row.number}: From {begins[0]} to {ends[0]} is too long, or goes backwards.")
    return str(minutes)


def _with(row: Row, column: int, cell: str) -> Row:
    return Row(row.number, tuple(cell if index == column else old for index, old in enumerate(row.cells)))
