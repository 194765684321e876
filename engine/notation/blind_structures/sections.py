"""Matching each note about lengths to the levels that it is for."""

import re
from collections.abc import Iterator, Mapping, Sequence

from engine.errors import Malformed
from engine.notation.blind_structures.cells import is_amount, length_in
from engine.notation.blind_structures.headings import Columns
from engine.notation.blind_structures.notes import Note, level_notes
from engine.notation.blind_structures.rows import Step
from engine.notation.blind_structures.sheet import Sheet
from engine.notation.delimited import Row, in_row
from engine.phrases import phrase

_DAY = re.compile(r"\W*(?:(end of )|start of )?day ?([0-9]{1,2})", re.I)
_RUNNING_TOTAL = re.compile("elapsed|total|running|cumul", re.I)
_FOR_ALL = re.compile(r"(?:all|each|every) (?:blind )?(?:level|round)", re.I)

_Placed = tuple[int, Note]
"""A note, after its row's number."""


class Unclear(Malformed):
    """The sheet gives lengths in words, but not so that each level's is certain."""

    def __init__(self, row: int, cause: str) -> None:
        super().__init__(in_row(row, cause))


def new_days(levels: Sequence[Step], sheet: Sheet, columns: Columns) -> dict[int, int]:
    """The number of the day that starts at a level, by that level's row."""
    rows, days = {level.row.number for level in levels}, {}
    today = coming = None
    for row in sheet.rows:
        if row.number < min(rows, default=0):
            continue
        cells = [f"day {row.at(columns.day)}", *row.filled]
        marker = next(filter(None, map(_DAY.match, cells)), None)
        if marker and not marker[1]:
            coming = int(marker[2])
        if row.number in rows and coming and coming != today:
            days[row.number] = today = coming
        if ending := next((end for cell in row.filled if (end := _DAY.match(cell)) and end[1]), None):
            coming = int(ending[2]) + 1
    return days


def noted_lengths(
    steps: Sequence[Step], sheet: Sheet, columns: Columns, days: Mapping[int, int]
) -> dict[int, int]:
    """The noted length of each level, by its row. Raises `Unclear`.

    A note that names levels is for those; any other holds until the next note or day.
    """
    if not (levels := [step for step in steps if step.blinds]):
        return {}
    notes = list(_notes(steps, sheet, columns))
    for row, note in notes:
        if note.minutes is None:
            raise Unclear(
                row, phrase("It is not clear from “{words}” how long each level lasts.", words=note.words)
            )
    first, last = levels[0].row.number, levels[-1].row.number
    named = [(row, note) for row, note in notes if note.levels]
    others = [(row, note) for row, note in notes if not note.levels]
    among: list[_Placed] = []
    around: list[_Placed] = []
    for row, note in others:
        (among if first < row <= last and not _FOR_ALL.match(note.words) else around).append((row, note))
    if among and around and all(row > last for row, _ in around):
        raise Unclear(
            among[0][0],
            phrase("“{words}” could be for the levels above it or below it.", words=among[0][1].words),
        )
    usual, by_day = _around_the_levels(around, days, first, has_others=bool(named))

    lengths, before = {}, first
    current = by_day.get(_opening_day(days, first, usual, by_day), usual)
    for count, level in enumerate(levels, 1):
        row = level.row.number
        if row in days and (days[row] in by_day or (current and current.day not in (None, days[row]))):
            current = by_day.get(days[row], usual)
        current = _agreed([placed for placed in among if before < placed[0] <= row]) or current
        number = _number_of(level, columns) or count
        own = _agreed([placed for placed in named if number in (placed[1].levels or ())]) or current
        if own and own.minutes:
            lengths[row] = own.minutes
        if level.minutes is None:
            _refuse_stray_length(level.row, columns, lengths.get(row))
        before = row
    return lengths


def _notes(steps: Sequence[Step], sheet: Sheet, columns: Columns) -> Iterator[_Placed]:
    rows = {step.row.number for step in steps if step.blinds}
    between = set(range(min(rows), max(rows))) - {step.row.number for step in steps}
    for row in sheet.rows:
        if row.number in rows:
            words = sheet.words_of(Row(row.number, tuple(map(row.at, _unread(row, columns)))))
            notes = [note for note in level_notes(words) if note.minutes]
        else:
            notes = level_notes(sheet.words_of(row), is_between_levels=row.number in between)
            if not notes and len(row.filled) == 2:
                notes = level_notes(sheet.words_of(Row(row.number, row.cells[::-1])))
        yield from ((row.number, note) for note in notes)


def _around_the_levels(
    notes: Sequence[_Placed], days: Mapping[int, int], first: int, *, has_others: bool
) -> tuple[Note | None, dict[int, Note]]:
    """Sort the notes above and below all the levels into the one for every level, and one for each day."""
    plain = [(row, note) for row, note in notes if not note.is_conditional]
    for row, note in plain or ([] if has_others else notes):
        if note.is_conditional or note.is_for_later:
            raise Unclear(row, phrase("“{words}” does not say which levels it is for.", words=note.words))
    usual = _agreed([(row, note) for row, note in plain if note.day is None])
    numbers = {note.day for _, note in plain if note.day is not None}
    by_day = {day: own for day in numbers if (own := _agreed([p for p in plain if p[1].day == day]))}
    opening = _opening_day(days, first, usual, by_day)
    for row, note in plain:
        is_placed = note.day in (None, opening, *days.values())
        if not is_placed and note.minutes != getattr(by_day.get(opening, usual), "minutes", None):
            raise Unclear(
                row,
                phrase(
                    "“{words}” is for day {day}, but no row says where that day starts.",
                    words=note.words,
                    day=note.day,
                ),
            )
    return usual, by_day


def _opening_day(days: Mapping[int, int], first: int, usual: Note | None, by_day: Mapping[int, Note]) -> int:
    """The day of the first level. A sheet whose only note is for day 2, and that marks no day, is for day 2."""
    earliest = min(by_day, default=1)
    return days.get(first, 1 if usual or earliest in days.values() else earliest)


def _agreed(notes: Sequence[_Placed]) -> Note | None:
    """The first of `notes`, if any. Raises `Unclear` if they give different lengths."""
    for row, note in notes[1:]:
        if note.minutes != notes[0][1].minutes:
            raise Unclear(
                row,
                phrase(
                    "“{first}” and “{words}” could be for the same levels.",
                    first=notes[0][1].words,
                    words=note.words,
                ),
            )
    return notes[0][1] if notes else None


def _number_of(level: Step, columns: Columns) -> int | None:
    numbers = (re.match(r"\D*([0-9]{1,3})", level.row.at(column)) for column in columns.labels)
    return next((int(number[1]) for number in numbers if number), None)


def _unread(row: Row, columns: Columns) -> list[int]:
    read = (*columns.labels, *columns.amounts, columns.minutes, columns.breaks, columns.start, columns.game)
    return [column for column, cell in enumerate(row.cells) if cell and column not in read]


def _refuse_stray_length(row: Row, columns: Columns, noted: int | None) -> None:
    """Refuse a bare length under another heading, such as Notes, since it may be the level's own."""
    unread = _unread(row, columns)
    for column in unread:
        cell, heading = row.at(column), columns.heading.at(column) if columns.heading else ""
        if length_in(cell) != cell or is_amount(cell) or _RUNNING_TOTAL.search(heading):
            continue
        if (heading or column - 1 not in unread) and not re.match(rf"{noted}\D*m\D*$", cell, re.I):
            raise Unclear(
                row.number,
                phrase("“{cell}” may be this level's length, but is not under “Minutes”.", cell=cell),
            )
