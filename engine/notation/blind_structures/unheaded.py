"""Identifying the columns of a blind structure that has no headings, if only one reading fits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from engine.errors import Malformed
from engine.notation.blind_structures.cells import (
    LENGTH_IN_WORDS,
    blinds_parts,
    is_amount,
    is_length,
    is_nothing,
    read_amount,
    time_style,
)
from engine.notation.blind_structures.clock import time_of_day
from engine.notation.blind_structures.headings import Columns
from engine.notation.blind_structures.notes import level_notes
from engine.notation.blind_structures.rows import mentions_break
from engine.notation.delimited import Row
from engine.phrases import phrase

_LABEL = re.compile(r"(?:level|lvl|round|l|nivel|επ[ίι]πεδο|#)? ?([0-9]{1,3})\.?", re.I)
_TIMED_LABEL = re.compile(rf"{_LABEL.pattern}\W+{LENGTH_IN_WORDS}", re.I)
_MAX_LIKELY_MINUTES = 180


def unheaded_columns(rows: Sequence[Row]) -> Columns:
    """The columns, which must run: the level's number if any, the blinds, then ante and length either way."""
    levels = [row for row in rows if sum(map(_is_value, row.cells)) >= 2 and not _is_break(row)]
    levels = levels or [row for row in rows if any(map(_is_pair, row.cells)) and not _is_break(row)]
    if not levels:
        cause = phrase("No row has both a small and a big blind.") if rows else phrase("The file is empty.")
        raise Malformed(phrase("No levels were found. {cause}", cause=cause))
    width = max(len(row.cells) for row in levels)
    used = [index for index in range(width) if any(_is_value(row.at(index)) for row in levels)]
    readings = list(_readings(used, levels))
    if _counts_up([row.at(used[0]) for row in levels]):
        readings += [replace(columns, labels=(used[0],)) for columns in _readings(used[1:], levels)]
    readings = [columns for columns in readings if columns.minutes is not None] or readings
    if len(readings) != 1 or _may_be_antes(readings[0], levels, rows):
        raise Malformed(
            phrase(
                "Row {row}: It is not clear what each column holds. Put headings above it, such as Small "
                "Blind, Big Blind, Ante and Minutes.",
                row=levels[0].number,
            )
        )
    columns, before = readings[0], range(used[0])
    return replace(
        columns,
        labels=columns.labels or tuple(at for at in before if _TIMED_LABEL.match(levels[0].at(at))),
        start=next((at for at in before if time_of_day(levels[0].at(at))), None),
        style=time_style("", (row.at(columns.minutes) for row in rows)),
    )


def _readings(used: Sequence[int], levels: Sequence[Row]) -> Iterator[Columns]:
    """Each way in which the `used` columns could be blinds, ante and length."""

    def cells(column: int) -> list[str]:
        return [row.at(column) for row in levels]

    if used and any(len(blinds_parts(cell)) > 1 for cell in cells(used[0])):
        blinds, rest = Columns(blinds=used[0]), used[1:]
    elif len(used) >= 2 and _are_blinds(cells(used[0]), cells(used[1])):
        blinds, rest = Columns(small_blind=used[0], big_blind=used[1]), used[2:]
    else:
        return
    if not rest:
        yield blinds
    elif len(rest) == 1 and _is_surely_minutes(cells(rest[0])):
        yield replace(blinds, minutes=rest[0])
    elif len(rest) == 2:
        for ante, minutes in (rest, rest[::-1]):
            if _has_units(cells(ante)) or _has_gaps(cells(minutes)):
                continue
            if _has_gaps(cells(ante)) or _is_surely_minutes(cells(minutes)):
                yield replace(blinds, ante=ante, minutes=minutes)


def _may_be_antes(columns: Columns, levels: Sequence[Row], rows: Sequence[Row]) -> bool:
    """Whether the one bare column after the blinds could be antes, because a note gives other lengths."""
    cells = [row.at(columns.minutes) for row in levels]
    if columns.minutes is None or columns.ante is not None or _has_units(cells):
        return False
    noted = {note.minutes for row in rows for note in level_notes(row.words)}
    return bool(noted - {None}) and noted.isdisjoint(map(_number, cells))


def _is_value(cell: str) -> bool:
    return is_length(cell) or all(map(is_amount, blinds_parts(cell)))


def _is_pair(cell: str) -> bool:
    return len(blinds_parts(cell)) > 1 and _is_value(cell)


def _is_break(row: Row) -> bool:
    return any(map(mentions_break, row.filled[:2]))


def _counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells number the levels from 1. They may skip one, as some sheets number their breaks too."""
    numbers = [int(label[1]) for cell in cells if (label := _LABEL.fullmatch(cell))]
    return (
        len(numbers) == len(cells) and numbers[0] == 1 and all(0 < b - a <= 2 for a, b in pairwise(numbers))
    )


def _are_blinds(smalls: Sequence[str], bigs: Sequence[str]) -> bool:
    """Whether most rows look like blinds. Most are enough, so that a slip in one is reported as such."""
    pairs = zip(map(_number, smalls), map(_number, bigs), strict=True)
    return 2 * sum(bool(small and big and small <= big <= 3 * small) for small, big in pairs) > len(smalls)


def _is_surely_minutes(cells: Sequence[str]) -> bool:
    """Whether the cells are lengths, which repeat, and not antes, which keep rising."""
    if _has_units(cells):
        return True
    likely = all(0 < (_number(cell) or 0) <= _MAX_LIKELY_MINUTES for cell in cells)
    return likely and len(set(cells)) <= (len(cells) + 1) // 2


def _has_units(cells: Sequence[str]) -> bool:
    """Whether the cells have units of time. `15m` is minutes, but after `500k` a `1m` is a million."""
    return all(cell.endswith("m") for cell in cells) or any(is_length(c) and not is_amount(c) for c in cells)


def _has_gaps(cells: Sequence[str]) -> bool:
    """Whether the column starts empty, as antes do. A gap further down is more likely a slip."""
    return is_nothing(cells[0]) or _number(cells[0]) == 0


def _number(cell: str) -> int | None:
    try:
        return read_amount(cell, "cell")
    except Malformed:
        return None
