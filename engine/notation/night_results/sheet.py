"""Splitting a paste into numbered rows, by whichever separator it has."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal

from engine.errors import Malformed
from engine.notation.delimited import SEP_LINE, Row, clean_cell, plain_text, records
from engine.phrases import phrase

MAX_BYTES = 256 * 1024
MAX_ROWS = 10_000
MAX_COLUMNS = 500
TOO_LARGE = phrase("This is over {most} KB. Bring it in a part at a time.", most=MAX_BYTES // 1024)

# Commas come last because they also part decimals, thousands and words.
_SEPARATORS = "\t;|,"
_BRACKETED = re.compile(r"\([^()\n\t]{1,80}\)")
_KEYCAPS = re.compile("(?:[0-9]\ufe0f?\u20e3)+|🔟")
_TELLING_SYMBOLS = "🥇🥈🥉🏆°"
_SCIENTIFIC = re.compile(r"[0-9](?:\.[0-9]+)?[eE][-+]0[0-9]")


def rows_of(text: str) -> list[Row]:
    """Without the rows that are empty, or only a rule."""
    if len(text) > MAX_BYTES:
        raise Malformed(TOO_LARGE)
    text = plain_text(text, holding="results")
    # The comma in “(1 KO, 2 rebuys)” parts no cells.
    text = _BRACKETED.sub(lambda found: found[0].replace(", ", " "), text)
    if stated := SEP_LINE.match(text):
        text, separator = text[stated.end() :], stated[1]
    else:
        separator = _separator(text)
    if not separator:
        return _numbered(_by_gaps(text.split("\n")))
    if separator in '"\n':
        raise Malformed(phrase("Row 1: That cannot be the separator."))
    table = list(records(text, separator))
    for number, cells in enumerate(table, 1):
        if any("\n" in cell and (cell.count("\n") > 3 or cell.count(separator) > 1) for cell in cells):
            raise Malformed(phrase("Row {row}: A quotation mark is opened and not closed.", row=number))
    return _numbered(table)


def _separator(text: str) -> str | None:
    lines = re.sub(r'"[^"\n]*"', "", text).split("\n")
    counts = {mark: sum(mark in line for line in lines) for mark in _SEPARATORS}
    return next((mark for mark, count in counts.items() if 2 * count > max(counts.values())), None)


def _by_gaps(lines: Sequence[str]) -> list[list[str]]:
    """Columns lined up with spaces. Unless every row has them all, nothing tells which cell is empty."""
    table = [re.split(r"\s{2,}", line.strip()) for line in lines]
    widths = [len(cells) for cells in table if len(cells) > 1]
    if len(set(widths)) == 1 and 2 * len(widths) > sum(bool(line.strip()) for line in lines):
        return table
    return [[re.sub(r'^"([^"]*)"$', r"\1", line.strip())] for line in lines]


def _numbered(table: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for number, cells in enumerate(table, 1):
        if any(map(str.strip, cells[MAX_COLUMNS:])):
            raise Malformed(phrase("Row {row}: There are over {most} columns.", row=number, most=MAX_COLUMNS))
        row = Row(number, tuple(cell and _cleaned(cell) for cell in cells[:MAX_COLUMNS]))
        if "".join(row.cells).strip("-–—=_:+* "):
            rows.append(row)
        if len(rows) > MAX_ROWS:
            raise Malformed(
                phrase("There are over {most:,} rows. Bring them in a part at a time.", most=MAX_ROWS)
            )
    return rows


def _cleaned(cell: str) -> str:
    cell = _KEYCAPS.sub(lambda keys: f"{re.sub('[^0-9]', '', keys[0]) or 10}. ", clean_cell(cell))
    if any(map(str.isalpha, cell)):
        cell = "".join(" " if _is_ornament(letter) else letter for letter in cell.replace("*", ""))
        cell = re.sub("[🥇🥈🥉]", r" \g<0> ", cell)
    cell = " ".join(cell.split())
    return f"{Decimal(cell):f}" if _SCIENTIFIC.fullmatch(cell) else cell


def _is_ornament(letter: str) -> bool:
    """Whether it is an emoji, or part of one, that says nothing of a place."""
    is_symbol = unicodedata.category(letter) == "So" or letter in "\ufe0f🏻🏼🏽🏾🏿"
    return is_symbol and letter not in _TELLING_SYMBOLS
