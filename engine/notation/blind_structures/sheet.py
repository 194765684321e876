"""Splitting a spreadsheet's export, or cells pasted from one, into numbered rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine.errors import Malformed

MAX_BYTES = 256 * 1024
MAX_FILLED_ROWS = 1_000
MAX_COLUMNS = 100
MAX_CELL_LENGTH = 200
CELL_GAP = " | "

_GAPS, _SPACES = "  ", " "
# Commas come late because they also part thousands.
_SEPARATORS = ("\t", ";", "|", ",", _GAPS, _SPACES)
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.I | re.M)
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = re.compile("[\0\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]|\x1b\\[[0-9;]*m")
_FOOTNOTE_MARK = re.compile(r"(?<=\d) ?[*†‡]+$")
_EMPHASIS = re.compile(r"(\*\*|__)(.+)\1|<(b|i|em|strong)>(.+)</\3>(?:&nbsp;)*", re.I)
_QUOTED_LINE = re.compile(r'"(?:[^"]|"")*"')
_SPACED_CELL = re.compile(
    r"(?:small|big) (?:blind|bet)\b|bring in\b|start time\b|(?:(?<=bb )|(?<=blinds )|(?<=big blind ))bb ante\b"
    r"|level \d+\b(?: \(\w+(?: \w+)?\))?"
    r"|[^\s/]+(?: ?/ ?[^\s/]+)*(?: (?:min\w*|h|hours?|k|[ap]m)\b\.?| \(\w+(?: \w+)?\))?",
    re.I,
)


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


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]
    """Without the empty ones."""
    separator: str

    def words_of(self, row: Row) -> str:
        """`row.words`, with the spaces put back if they are what parted the cells."""
        return row.words.replace(CELL_GAP, " ") if self.separator == _SPACES else row.words


def check_file(data: bytes) -> None:
    """Refuse a workbook, or a file that is too large."""
    if data.startswith(_WORKBOOK_STARTS):
        raise Malformed(
            "This is a workbook (.xlsx, .xls or .ods), not text. Save it as CSV, or copy and paste its cells."
        )
    if len(data) > MAX_BYTES:
        raise Malformed(f"This is over {MAX_BYTES // 1024} KB. Save or copy only the cells with the levels.")


def read_sheet(text: str, *, headings_in: Callable[[Row], int]) -> Sheet:
    """Split `text` by the separator that reveals most headings, or else the one that most rows of numbers have."""
    text = _plain(text)
    if stated := _SEP_LINE.match(text):
        sheets = [_split(text[stated.end() :], stated[1])]
    else:
        sheets = [_split(text, separator) for separator in _SEPARATORS]

    def fit(sheet: Sheet) -> tuple[bool, int, int]:
        headings = max(map(headings_in, sheet.rows), default=0)
        numbers = [row for row in sheet.rows if any(cell[:1].isdigit() for cell in row.cells)]
        is_table = 2 * sum(_is_parted(row, sheet.separator) for row in numbers) > len(numbers)
        is_spaced = sheet.separator in (_GAPS, _SPACES)
        if headings < 2 or (is_spaced and not is_table):
            # A lone column that is not the first still has the separators of the empty ones round it.
            strays = sum(cell != cell.strip(",;") for row in sheet.rows for cell in row.cells)
            return False, 0, 1 if is_table else -strays
        return not is_spaced, headings, is_table

    best = max(sheets, key=fit)
    if len(best.rows) > MAX_FILLED_ROWS:
        raise Malformed(f"There are over {MAX_FILLED_ROWS:,} rows. Keep only those with the levels.")
    for row in best.rows:
        # Otherwise the rows after it would vanish into one cell.
        if any(re.search(rf"\n.*\d{re.escape(best.separator)} ?\d", cell) for cell in row.cells):
            raise Malformed(f"Row {row.number}: A quotation mark is opened and not closed.")
    return Sheet(
        tuple(Row(row.number, tuple(" ".join(cell.split()) for cell in row.cells)) for row in best.rows),
        best.separator,
    )


def _plain(text: str) -> str:
    check_file(text[: MAX_BYTES + 1].encode("cp1252", errors="replace"))
    if text.startswith("%PDF") or re.search(r"[\x01-\x08]", text):
        raise Malformed("This is not a text file. Save the levels as CSV, or copy and paste the cells.")
    text = re.sub(r"\r\n?", "\n", _INVISIBLE.sub("", text))
    return (
        "\n".join(line[1:-1].replace('""', '"') for line in text.split("\n")) if _is_wrapped(text) else text
    )


def _is_wrapped(text: str) -> bool:
    """Whether every line is quoted whole, as Excel saves a file that it opened with the wrong separator."""
    return all(_QUOTED_LINE.fullmatch(line) for line in text.split("\n") if line)


def _split(text: str, separator: str) -> Sheet:
    rows: list[Row] = []
    for number, cells in enumerate(_records(text, separator), start=1):
        if cells and any(cleaned := tuple(map(_clean, cells[:MAX_COLUMNS]))):
            rows.append(Row(number, cleaned))
        if len(rows) > MAX_FILLED_ROWS:
            break
    return Sheet(tuple(rows), separator)


def _records(text: str, separator: str) -> Iterator[Sequence[str]]:
    lines: Iterable[str] = io.StringIO(text)
    if separator == _GAPS:
        yield from (re.split(r"\s{2,}", line.strip()) for line in lines)
    elif separator == _SPACES:
        yield from (_SPACED_CELL.findall(" ".join(line.split())) for line in lines)
    else:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        try:
            yield from reader
        except csv.Error:
            raise Malformed(f"Row {reader.line_num}: A cell is far too long.") from None


def _clean(cell: str) -> str:
    cell = unicodedata.normalize("NFKC", cell.strip()[:MAX_CELL_LENGTH]).strip()
    if marked := _EMPHASIS.fullmatch(cell):
        cell = (marked[2] or marked[4]).strip()
    cell = _FOOTNOTE_MARK.sub("", cell)
    # Ways to stop a spreadsheet from reinterpreting a cell.
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1].strip()
    return cell.strip("'").strip() if cell.startswith("'") else cell


def _is_parted(row: Row, separator: str) -> bool:
    if separator == "," and any(re.search(r"\d +[\d-].* \d", cell) for cell in row.cells):
        return False
    return len(row.filled) >= 2
