"""Splitting a spreadsheet's export, or cells pasted from one, into numbered rows."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.errors import Malformed
from engine.notation.delimited import (
    CELL_GAP,
    SEP_LINE,
    Row,
    clean_cell,
    plain_text,
    records,
    refuse_workbook,
)
from engine.phrases import phrase

MAX_BYTES = 256 * 1024
MAX_FILLED_ROWS = 1_000
MAX_COLUMNS = 100

_GAPS, _SPACES = "  ", " "
# Commas come late because they also part thousands.
_SEPARATORS = ("\t", ";", "|", ",", _GAPS, _SPACES)
_SPACED_CELL = re.compile(
    r"(?:small|big) (?:blind|bet)\b|bring in\b|start time\b|(?:(?<=bb )|(?<=blinds )|(?<=big blind ))bb ante\b"
    r"|ciega (?:peque[ñn]a|chica|grande)\b|(?:μικρ|μεγ[άα]λ)[όο] (?:blind|τυφλ[όο])\b"
    r"|(?:level|nivel|επ[ίι]πεδο) \d+\b(?: \(\w+(?: \w+)?\))?"
    r"|[^\s/]+(?: ?/ ?[^\s/]+)*(?:(?<!ante) (?:min\w*|h|hours?|λεπτ[άα]|k|[ap]m)\b\.?| \(\w+(?: \w+)?\))?",
    re.I,
)


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]
    """Without the empty ones."""
    separator: str

    def words_of(self, row: Row) -> str:
        """`row.words`, with the spaces put back if they are what parted the cells."""
        return row.words.replace(CELL_GAP, " ") if self.separator == _SPACES else row.words


def with_names(sheet: Sheet, aliases: Mapping[str, str]) -> Sheet:
    """The sheet with each cell that is one of `aliases` replaced by the name that it stands for."""
    names = {alias.casefold(): name for alias, name in aliases.items() if alias != name}
    rows = (
        Row(row.number, tuple(names.get(cell.casefold(), cell) for cell in row.cells)) for row in sheet.rows
    )
    return Sheet(tuple(rows), sheet.separator)


def check_file(data: bytes) -> None:
    """Refuse a workbook, or a file that is too large."""
    refuse_workbook(data)
    if len(data) > MAX_BYTES:
        raise Malformed(
            phrase(
                "This is over {most} KB. Save or copy only the cells with the levels.", most=MAX_BYTES // 1024
            )
        )


def read_sheet(text: str, *, headings_in: Callable[[Row], int]) -> Sheet:
    """Split `text` by the separator that reveals most headings, or else the one that most rows of numbers have."""
    text = _plain(text)
    if stated := SEP_LINE.match(text):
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
        raise Malformed(
            phrase("There are over {most:,} rows. Keep only those with the levels.", most=MAX_FILLED_ROWS)
        )
    for row in best.rows:
        # Otherwise the rows after it would vanish into one cell.
        if any(re.search(rf"\n.*\d{re.escape(best.separator)} ?\d", cell) for cell in row.cells):
            raise Malformed(phrase("Row {row}: A quotation mark is opened and not closed.", row=row.number))
    return Sheet(
        tuple(Row(row.number, tuple(" ".join(cell.split()) for cell in row.cells)) for row in best.rows),
        best.separator,
    )


def _plain(text: str) -> str:
    check_file(text[: MAX_BYTES + 1].encode("cp1252", errors="replace"))
    return plain_text(text, holding="levels")


def _split(text: str, separator: str) -> Sheet:
    rows: list[Row] = []
    for number, cells in enumerate(_records(text, separator), start=1):
        if cells and any(cleaned := tuple(map(clean_cell, cells[:MAX_COLUMNS]))):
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
        yield from records(text, separator)


def _is_parted(row: Row, separator: str) -> bool:
    if separator == "," and any(re.search(r"\d +[\d-].* \d", cell) for cell in row.cells):
        return False
    return len(row.filled) >= 2
