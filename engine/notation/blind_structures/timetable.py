"""Working out lengths from a timetable, which gives each level's start, or its start and end."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from engine.errors import Malformed
from engine.notation.blind_structures.cells import is_nothing
from engine.notation.blind_structures.clock import time_of_day, time_span
from engine.notation.blind_structures.headings import timetable_columns
from engine.notation.blind_structures.rows import Step
from engine.notation.delimited import Row
from engine.phrases import phrase

_MAX_LIKELY_MINUTES = 4 * 60
_THE_END = re.compile(r"\b(?:end|ends|finish|stop|fin|τ[έε]λος|λ[ήη]ξη)\b", re.I)


def with_ends_as_lengths(heading: Row, rows: Sequence[Row]) -> tuple[Row, Sequence[Row]]:
    """Turn a column of end times into one of minutes. Any other sheet is left as it is."""
    if not (columns := timetable_columns(heading, rows)):
        return heading, rows
    start, end = columns
    return _with_cell(heading, end, "Minutes"), [
        _with_cell(row, end, _length(row, start, end)) for row in rows
    ]


def with_times_between(
    steps: Sequence[Step], rows: Sequence[Row], column: int, *, new_days: Collection[int]
) -> list[Step]:
    """Give a step with no length the time until the next starts. A day's last level is like the one before."""
    done: list[Step] = []
    spans = list(_spans(steps, column, new_days))
    for span, following in zip(spans, [*spans[1:], None], strict=False):
        end: Row | None = following[0].row if following else None
        if end is None or end.number in new_days:
            end = _closing_row(rows, column, after=span[-1].row, before=end)
        if all(step.minutes is not None for step in span) or not time_of_day(span[0].row.at(column)):
            done += span
        elif end:
            _refuse_other_starts(rows, column, span[0].row, end)
            done += _filled(span, _between(span[0].row.at(column), end.at(column), end))
        else:
            done += [_like_the_level_before(span[0], done), *span[1:]]
    return done


def _spans(steps: Sequence[Step], column: int, new_days: Collection[int]) -> Iterator[list[Step]]:
    """Group each step that has a start time with those after it that have none."""
    span: list[Step] = []
    for step in steps:
        cell = step.row.at(column)
        if step.blinds and step.minutes is step.noted is None and not (time_of_day(cell) or is_nothing(cell)):
            raise Malformed(
                phrase(
                    "Row {row}: The start “{cell}” is not a time, such as 19:30.",
                    row=step.row.number,
                    cell=cell,
                )
            )
        if span and step.row is not span[-1].row and (time_of_day(cell) or step.row.number in new_days):
            yield span
            span = []
        span.append(step)
    if span:
        yield span


def _closing_row(rows: Sequence[Row], column: int, *, after: Row, before: Row | None) -> Row | None:
    """The row that gives the day's end, such as `10:15 PM, End`."""
    between = (
        row for row in rows if row.number > after.number and (not before or row.number < before.number)
    )
    return next(
        (row for row in between if time_of_day(row.at(column)) and any(map(_THE_END.match, row.cells))), None
    )


def _refuse_other_starts(rows: Sequence[Row], column: int, first: Row, end: Row) -> None:
    """Refuse a row such as `8:00 PM, Colour up`, which may end the level before or only fall within it."""
    known = (None, time_of_day(first.at(column)), time_of_day(end.at(column)))
    for row in rows:
        if first.number < row.number < end.number and time_of_day(row.at(column)) not in known:
            raise Malformed(
                phrase(
                    "Row {row}: This has a start time and no blinds. If it is a break, write “Break” in the "
                    "row. If not, remove its time.",
                    row=row.number,
                )
            )


def _filled(span: Sequence[Step], minutes: int) -> list[Step]:
    """Fill in the one unknown length of steps that last `minutes` together."""
    first, unknown = span[0], [step for step in span if step.minutes is None]
    if len(unknown) > 1:
        unknown = [step for step in unknown if step.noted is None] or unknown[:1]
    if len(unknown) > 1:
        if not unknown[1].blinds:
            return list(span)
        raise Malformed(phrase("Row {row}: The start time is missing.", row=unknown[1].row.number))
    (open_,) = unknown
    rest = minutes - sum(step.minutes or step.noted or 0 for step in span if step is not open_)
    if rest <= 0:
        raise Malformed(
            phrase("Row {row}: The next start time leaves no time for this row.", row=first.row.number)
        )
    if open_.blinds and open_.noted and rest > open_.noted:
        raise Malformed(
            phrase(
                "Row {row}: The start times give this level {rest} minutes, and a note gives it {noted}. If "
                "a break follows it, give the break a row.",
                row=open_.row.number,
                rest=rest,
                noted=open_.noted,
            )
        )
    return [replace(step, minutes=rest) if step is open_ else step for step in span]


def _like_the_level_before(step: Step, earlier: Sequence[Step]) -> Step:
    before = next((each for each in reversed(earlier) if each.blinds), None)
    if step.blinds and step.minutes is None and before and step.noted in (None, before.noted):
        return replace(step, minutes=before.minutes)
    return step


def _length(row: Row, start: int, end: int) -> str:
    begins, ends = (start == end and time_span(row.at(end))) or (row.at(start), row.at(end))
    if (start != end or begins != ends) and time_of_day(begins) and time_of_day(ends):
        return str(_between(begins, ends, row))
    if re.fullmatch(r"[\d:. ]+(?:[ap]m)?", ends, re.I):
        raise Malformed(
            phrase("Row {row}: The start and the end must both be times, such as 19:30.", row=row.number)
        )
    return ends


def _between(begins: str, ends: str, row: Row) -> int:
    start, end = time_of_day(begins), time_of_day(ends)
    if not (start and end):
        raise Malformed(phrase("Row {row}: The start time is missing.", row=row.number))
    if (minutes := start.until(end)) > _MAX_LIKELY_MINUTES:
        raise Malformed(
            phrase(
                "Row {row}: From {begins} to {ends} is too long, or goes backwards.",
                row=row.number,
                begins=begins,
                ends=ends,
            )
        )
    return minutes


def _with_cell(row: Row, column: int, cell: str) -> Row:
    return Row(row.number, tuple(cell if index == column else old for index, old in enumerate(row.cells)))
