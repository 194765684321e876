"""Filling in the lengths that rows leave out, from the start times or else from the sheet's notes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.notation.blind_structures.headings import Columns
from engine.notation.blind_structures.notes import break_lengths
from engine.notation.blind_structures.rows import Step
from engine.notation.blind_structures.sections import Unclear, new_days, noted_lengths
from engine.notation.blind_structures.sheet import Sheet
from engine.notation.blind_structures.timetable import with_times_between
from engine.notation.delimited import in_row
from engine.phrases import joined, phrase

_NO_COLUMN = phrase("No column gives the length of the levels.")
_MEAL = re.compile("dinner|lunch|cena|comida|δε[ίι]πνο|φαγητ[όο]", re.I)


def with_lengths(steps: Sequence[Step], sheet: Sheet, columns: Columns) -> tuple[Sequence[Step], str]:
    """The steps with every length that the sheet gives, and why any level still has none."""
    if all(step.minutes is not None for step in steps):
        return steps, ""
    levels = [step for step in steps if step.blinds]
    days = new_days(levels, sheet, columns)
    try:
        noted, cause = noted_lengths(steps, sheet, columns, days), ""
    except Unclear as error:
        noted, cause = {}, error.args[0]
    breaks = {minutes for row in sheet.rows for minutes in break_lengths(sheet.words_of(row))}

    def with_note(step: Step) -> Step:
        if step.blinds:
            return replace(step, noted=noted.get(step.row.number))
        is_usual = len(breaks) == 1 and not _MEAL.search(sheet.words_of(step.row))
        return replace(step, noted=min(breaks)) if is_usual else step

    steps = list(map(with_note, steps))
    if columns.start is not None:
        steps = with_times_between(steps, sheet.rows, columns.start, new_days=days)
    steps = [replace(step, minutes=step.noted) if step.minutes is None else step for step in steps]
    missing = [step for step in steps if step.blinds and step.minutes is None]
    if not missing or (cause and len(missing) == len(levels)):
        return steps, cause
    if len(missing) == len(levels) and columns.minutes is None and columns.start is None:
        return steps, in_row(columns.heading.number, _NO_COLUMN) if columns.heading else _NO_COLUMN
    fault = in_row(missing[0].row.number, phrase("The length in minutes is missing."))
    return steps, joined(" ", [fault, cause]) if cause else fault
