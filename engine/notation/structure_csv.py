"""Blind structures to and from spreadsheets."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.errors import Malformed
from engine.notation.phh_files import decode
from engine.notation.sheet import MOST_BYTES, Row, check_file, read_sheet
from engine.notation.structure_cells import is_length
from engine.notation.structure_headings import Columns, find_heading, headed_columns, headings_in
from engine.notation.structure_rows import is_margin, is_remark, read_row
from engine.notation.structure_timetable import with_lengths
from engine.notation.structure_unheaded import unheaded_columns
from engine.tournament.levels import Break, Level, Structure, check_structure, level_number

__all__ = ["MOST_BYTES", "read_structure", "read_structure_file", "write_structure"]


def read_structure_file(data: bytes) -> Structure:
    """`MOST_BYTES + 1` bytes of a longer file are enough to refuse it."""
    check_file(data)
    return read_structure(decode(data))


def read_structure(text: str) -> Structure:
    """A checked structure from CSV or pasted cells. Messages number rows as the spreadsheet does."""
    sheet = read_sheet(text, headings_in=headings_in)
    heading = None
    if found := find_heading(sheet.rows):
        above, heading, rows = found
        heading, rows = with_lengths(heading, rows)
        with _naming(heading):
            columns = headed_columns(above, heading, rows)
    else:
        rows, columns = sheet.rows, unheaded_columns(sheet.rows)

    steps: list[Level | Break] = []
    numbers: list[int] = []
    body = _body(rows, columns)
    for row in body:
        if row is body[-1] and row.filled == [row.at(columns.minutes)] == [
            str(sum(s.minutes for s in steps))
        ]:
            break  # a total without a label
        with _naming(row):
            if sheet.separator == ",":
                _refuse_split_thousands(row, heading or body[0], body[0])
            for step in read_row(row, columns):
                steps.append(step)
                numbers.append(row.number)
    check_structure(tuple(steps), rows=numbers)
    return tuple(steps)


def write_structure(structure: Structure) -> str:
    """Each blind has its own column, because a spreadsheet would make a date of 10/20."""
    lines = ["Level,Small Blind,Big Blind,Ante,Minutes"]
    for index, step in enumerate(structure):
        if isinstance(step, Break):
            lines.append(f"Break,,,,{step.minutes}")
        else:
            number = level_number(structure, index)
            lines.append(f"{number},{step.small_blind},{step.big_blind},{step.ante},{step.minutes}")
    return "".join(f"{line}\r\n" for line in lines)


def _body(rows: Sequence[Row], columns: Columns) -> list[Row]:
    body = [row for row in rows if not is_remark(row, columns)]
    inner = [index for index, row in enumerate(body) if not is_margin(row, columns)]
    return body[inner[0] : inner[-1] + 1] if inner else body


def _refuse_split_thousands(row: Row, heading: Row, first: Row) -> None:
    """An unquoted 1,000 falls into two cells and pushes the rest along."""
    is_pushed = any(map(is_length, row.cells[len(heading.cells) :])) or (
        len(row.cells) > max(len(heading.cells), len(first.cells)) and is_length(row.filled[-1])
    )
    for before, cell in zip(row.cells, row.cells[1:], strict=False):
        could_join = re.search(r"(?<!\d)[1-9]\d{0,2}$", before) and re.match(r"\d{3}(?![\d.:])", cell)
        if could_join and (is_pushed or cell.startswith("0")):
            raise Malformed(
                "A comma inside a number seems to have split it into two cells. "
                'Write 1000 or "1,000" in quotation marks.'
            )


@contextmanager
def _naming(row: Row) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise Malformed(f"Row {row.number}: {error}") from None
