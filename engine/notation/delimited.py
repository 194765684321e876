"""What every reader of a spreadsheet's text needs: plain text, records, clean cells and numbered rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.errors import Malformed
from engine.phrases import phrase

MAX_CELL_LENGTH = 200
CELL_GAP = " | "

SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.I | re.M)
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = re.compile("[\0\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]|\x1b\\[[0-9;]*m")
_FOOTNOTE_MARK = re.compile(r"(?<=\d) ?[*†‡]+$")
_EMPHASIS = re.compile(r"(\*\*|__)(.+)\1|<(b|i|em|strong)>(.+)</\3>(?:&nbsp;)*", re.I)
_QUOTED_LINE = re.compile(r'"(?:[^"]|"")*"')


_NOT_TEXT = {
    "levels": phrase("This is not a text file. Save the levels as CSV, or copy and paste the cells."),
    "results": phrase("This is not a text file. Save the results as CSV, or copy and paste the cells."),
}


@dataclass(frozen=True)
class Row:
    number: int
    """As the spreadsheet shows it: from 1, counting empty rows."""
    cells: tuple[str, ...]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def words(self) -> str:
        """The row as one line, in which to look for a sentence."""
        return CELL_GAP.join(self.filled)[: 2 * MAX_CELL_LENGTH]


def in_row(number: int, cause: str | Exception) -> str:
    """`cause`, after the number of the row that it is about."""
    return phrase("Row {row}: {cause}", row=number, cause=cause)


def refuse_workbook(data: bytes) -> None:
    if data.startswith(_WORKBOOK_STARTS):
        raise Malformed(
            phrase(
                "This is a workbook (.xlsx, .xls or .ods), not text. Save it as CSV, or copy and paste its "
                "cells."
            )
        )


def plain_text(text: str, *, holding: str) -> str:
    """`text` with plain line ends and nothing invisible. `holding` is "levels" or "results", for a refusal."""
    if text.startswith("%PDF") or re.search(r"[\x01-\x08]", text):
        raise Malformed(_NOT_TEXT[holding])
    text = re.sub(r"\r\n?", "\n", _INVISIBLE.sub("", text))
    return (
        "\n".join(line[1:-1].replace('""', '"') for line in text.split("\n")) if _is_wrapped(text) else text
    )


def records(text: str, separator: str) -> Iterator[Sequence[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error:
        raise Malformed(in_row(reader.line_num, phrase("A cell is far too long."))) from None


def clean_cell(cell: str) -> str:
    cell = unicodedata.normalize("NFKC", cell.strip()[:MAX_CELL_LENGTH]).strip()
    if marked := _EMPHASIS.fullmatch(cell):
        cell = (marked[2] or marked[4]).strip()
    cell = _FOOTNOTE_MARK.sub("", cell)
    # Ways to stop a spreadsheet from reinterpreting a cell.
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1].strip()
    return cell.strip("'").strip() if cell.startswith("'") else cell


def _is_wrapped(text: str) -> bool:
    """Whether every line is quoted whole, as Excel saves a file that it opened with the wrong separator."""
    return all(_QUOTED_LINE.fullmatch(line) for line in text.split("\n") if line)
