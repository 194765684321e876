"""Reading a blind structure from CSV or pasted cells, and writing one as CSV."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from engine.errors import Malformed
from engine.games import STANDARD, Game
from engine.notation.blind_structures.cells import is_length
from engine.notation.blind_structures.headings import Columns, find_heading, headed_columns, headings_in
from engine.notation.blind_structures.lengths import with_lengths
from engine.notation.blind_structures.mixed import one_row_a_level, with_games
from engine.notation.blind_structures.rows import Step, is_margin, is_remark, read_row
from engine.notation.blind_structures.sheet import MAX_BYTES, check_file, read_sheet, with_names
from engine.notation.blind_structures.timetable import with_ends_as_lengths
from engine.notation.blind_structures.unheaded import unheaded_columns
from engine.notation.blind_structures.writing import write_structure
from engine.notation.delimited import Row, in_row
from engine.notation.encoding import decode
from engine.phrases import phrase
from engine.tournament.levels import Structure, check_structure

__all__ = ["MAX_BYTES", "MissingLength", "read_structure", "read_structure_file", "write_structure"]


class MissingLength(Malformed):
    """The blinds are sound, but the sheet does not tell how long some or all of the levels last."""

    def __init__(self, cause: str, structure: Structure) -> None:
        super().__init__(cause)
        self.structure = structure
        """Those levels have 0 minutes."""


def read_structure_file(
    data: bytes,
    *,
    minutes: int | None = None,
    games: Mapping[str, Game] = STANDARD,
    aliases: Mapping[str, str] | None = None,
) -> Structure:
    """`read_structure` for a file's bytes. `MAX_BYTES + 1` bytes of a longer file are enough to refuse it."""
    check_file(data)
    return read_structure(decode(data), minutes=minutes, games=games, aliases=aliases)


def read_structure(
    text: str,
    *,
    minutes: int | None = None,
    games: Mapping[str, Game] = STANDARD,
    aliases: Mapping[str, str] | None = None,
) -> Structure:
    """A checked structure from CSV or pasted cells. Messages number rows as the spreadsheet does.

    `minutes` is for the levels whose length the sheet does not tell. Without it they raise `MissingLength`.
    `games` are those that a level may name, by key, and must include the standard ones.
    `aliases` gives their names by what they are called in the reader's language.
    """
    sheet = with_names(read_sheet(text, headings_in=headings_in), aliases or {})
    if found := find_heading(sheet.rows):
        heading, rows = with_ends_as_lengths(*found)
        with _errors_name_row(heading):
            columns = with_games(headed_columns(heading, rows), rows, games)
    else:
        rows, columns = sheet.rows, unheaded_columns(sheet.rows)
    steps, cause = with_lengths(_steps(rows, columns, sheet.separator, games), sheet, columns)
    unknown = [step for step in steps if step.minutes is None]
    if a_break := next((step for step in unknown if not step.blinds), None):
        raise Malformed(
            phrase("Row {row}: The break has no length. Give it in minutes.", row=a_break.row.number)
        )
    structure = tuple(step.lasting(1 if minutes is None else minutes) for step in steps)
    check_structure(structure, rows=[step.row.number for step in steps])
    if unknown and minutes is None:
        raise MissingLength(cause, tuple(step.lasting(0) for step in steps))
    return structure


def _steps(rows: Sequence[Row], columns: Columns, separator: str, games: Mapping[str, Game]) -> list[Step]:
    steps: list[Step] = []
    body = _body(rows, columns)
    for row in body:
        total = str(sum(step.minutes or 0 for step in steps))
        if row is body[-1] and row.filled == [row.at(columns.minutes)] == [total]:
            break  # a total without a label
        with _errors_name_row(row):
            if separator == ",":
                _refuse_split_thousands(row, columns.heading or body[0], body[0])
            steps += read_row(row, columns, games)
    return one_row_a_level(steps, columns)


def _body(rows: Sequence[Row], columns: Columns) -> list[Row]:
    body = [row for row in rows if not is_remark(row, columns)]
    inner = [index for index, row in enumerate(body) if not is_margin(row, columns)]
    return body[inner[0] : inner[-1] + 1] if inner else body


def _refuse_split_thousands(row: Row, heading: Row, first: Row) -> None:
    """Refuse a row in which an unquoted 1,000 fell into two cells and pushed the rest along."""
    is_pushed = any(map(is_length, row.cells[len(heading.cells) :])) or (
        len(row.cells) > max(len(heading.cells), len(first.cells)) and is_length(row.filled[-1])
    )
    for before, cell in zip(row.cells, row.cells[1:], strict=False):
        could_join = re.search(r"(?<!\d)[1-9]\d{0,2}$", before) and re.match(r"\d{3}(?![\d.:])", cell)
        if could_join and (is_pushed or cell.startswith("0")):
            raise Malformed(
                phrase(
                    'A comma inside a number seems to have split it into two cells. Write 1000 or "1,000" in '
                    "quotation marks."
                )
            )


@contextmanager
def _errors_name_row(row: Row) -> Iterator[None]:
    """Put the row's number before the message of any `Malformed` raised inside."""
    try:
        yield
    except Malformed as error:
        raise Malformed(in_row(row.number, error)) from None
