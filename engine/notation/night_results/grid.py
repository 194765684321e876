"""Reading a grid with a column for each night, or a row. Its cells hold places, points or names."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from engine.errors import Malformed
from engine.notation.delimited import Row
from engine.notation.night_results.cells import (
    are_places,
    is_absent,
    is_marked_place,
    is_name,
    is_number_name,
    number_in,
    place_in,
)
from engine.notation.night_results.dates import is_month
from engine.notation.night_results.draft import Draft, Mark, knock_outs_in
from engine.notation.night_results.headings import (
    Column,
    Label,
    column_headed,
    is_summary,
    is_title,
    label_in,
    without_number,
)
from engine.phrases import phrase

MAX_CELLS = 150_000

_MAX_TITLE_ROWS = 20
_PARTS = (Column.PLACE, Column.POINTS, Column.KNOCK_OUTS, Column.OTHER)


@dataclass
class _Night:
    label: Label
    columns: dict[Column | None, int]
    """By their own headings, such as Place and KOs under one date. None for a night's only column."""

    @property
    def main(self) -> int | None:
        return next((self.columns[k] for k in (Column.PLACE, None, Column.POINTS) if k in self.columns), None)


@dataclass(frozen=True)
class _Grid:
    heads: Sequence[Row]
    body: Sequence[Row]
    nights: list[_Night]
    row_numbers: Sequence[int] = ()
    """Of each column, in a grid that has been turned on its side."""

    def row_of(self, row: Row, column: int) -> int:
        return self.row_numbers[column] if self.row_numbers else row.number

    def heading(self, column: int) -> str:
        return next((row.at(column) for row in reversed(self.heads) if row.at(column)), "")

    def other_columns(self) -> list[int]:
        taken = {column for night in self.nights for column in night.columns.values()}
        return [at for at in range(max(len(row.cells) for row in self.body)) if at not in taken]


def read_grid(rows: Sequence[Row], draft: Draft) -> bool:
    """False if the rows are no grid."""
    for at in range(min(len(rows), _MAX_TITLE_ROWS)):
        if grid := _grid_from(rows[at:]) or _turned(rows[at:]):
            draft.left_out += rows[:at]
            if grid.row_numbers:
                draft.left_out += [row for row in rows[at:] if row.number not in grid.row_numbers]
            cells = [row.at(night.main) for night in grid.nights for row in grid.body]
            if 2 * sum(map(is_name, cells)) > sum(not is_absent(cell) for cell in cells):
                _read_names(grid, draft)
            else:
                _read_numbers(grid, draft)
            return True
    return False


def _labels(row: Row) -> dict[int, Label]:
    """The nights that a row of headings names, by column."""
    months = {at: Label(cell) for at, cell in enumerate(row.cells) if is_month(cell)}
    labels = {at: label for at, cell in enumerate(row.cells) if (label := label_in(cell))}
    if len(months) > 1 and 2 * len(months) >= sum(column_headed(cell) is None for cell in row.filled) + 1:
        return months | labels
    if not labels and any(column_headed(cell) is Column.NAME for cell in row.filled[:2]):
        dotted = {
            at: cell for at, cell in enumerate(row.cells) if re.fullmatch(r"[0-9]{1,2}\.[0-9]{2}", cell)
        }
        labels = {at: label for at, cell in dotted.items() if (label := label_in(cell.replace(".", "/")))}
    numbers = {at: int(cell) for at, cell in enumerate(row.cells) if re.fullmatch("[0-9]{1,3}", cell)}
    if not labels and len(numbers) > 1:
        start, lowest = next(iter(numbers.items()))
        before = [column_headed(cell) for cell in row.cells[:start] if cell]
        if start and all(before) and list(numbers.values()) == list(range(lowest, lowest + len(numbers))):
            return {
                at: Label(phrase("Night {number}", number=number), number=number)
                for at, number in numbers.items()
            }
    return labels


def _is_more_headings(row: Row) -> bool:
    return all(column_headed(cell) or label_in(cell) for cell in row.filled)


def _grid_from(rows: Sequence[Row]) -> _Grid | None:
    if not (first := _labels(rows[0])):
        return None
    kinds = [column_headed(cell) for cell in rows[0].cells]
    alike = max(
        sum(bool(each.date) for each in first.values()), sum(not each.date for each in first.values())
    )
    if alike < 2 and (Column.NAME not in kinds or Column.PLACE in kinds):
        return None
    heads = [rows[0], *takewhile(_is_more_headings, rows[1:3])]
    if not (body := rows[len(heads) :]):
        return None
    if {Column.NAME, Column.PLACE} <= set(map(column_headed, body[0].filled)):
        return None
    if len(first) * len(body) > MAX_CELLS:
        raise Malformed(
            phrase("This grid has over {most:,} cells. Bring it in a part at a time.", most=MAX_CELLS)
        )
    labels = [first, *map(_labels, heads[1:])]
    nights: list[_Night] = []
    for at in range(max(len(row.cells) for row in heads)):
        part = next((kind for row in heads[1:] if (kind := column_headed(row.at(at))) in _PARTS), None)
        if own := [each[at] for each in labels if at in each]:
            label = own[0] | own[-1]
            # As in “Week 1 points”.
            if (kind := column_headed(rest := without_number(label.title).strip(" -:"))) in _PARTS:
                part, label = kind, replace(label, title=label.title.replace(rest, "").strip(" -:"))
            if part and nights and nights[-1].label == label and part not in nights[-1].columns:
                nights[-1].columns[part] = at
            else:
                nights.append(_Night(label, {part: at}))
        elif part and nights and not rows[0].at(at) and None not in nights[-1].columns:
            nights[-1].columns.setdefault(part, at)
        elif (
            at < len(kinds)
            and kinds[at] is Column.KNOCK_OUTS
            and nights
            and kinds.count(kinds[at]) == len(first)
        ):
            nights[-1].columns.setdefault(Column.KNOCK_OUTS, at)
    named = [at for row in heads for at, cell in enumerate(row.cells) if column_headed(cell) is Column.NAME]
    if (
        len(first) > 1
        and any(at >= min(first) for at in named)
        and min(named) < max(first) + (len(named) > 1)
    ):
        return None
    if any(
        label_in(cell) and not is_marked_place(cell) for night in nights if (cell := body[0].at(night.main))
    ):
        return None
    nights = [night for night in nights if any(row.at(night.main) for row in body)]
    return _Grid(heads, body, nights) if nights else None


def _turned(rows: Sequence[Row]) -> _Grid | None:
    """A grid with a row for each night, under the players' names or under 1st, 2nd and 3rd."""
    head, kinds = rows[0], {column_headed(cell) for cell in rows[0].cells}
    width = max(len(row.cells) for row in rows[:_MAX_TITLE_ROWS])
    naming = [at for at, cell in enumerate(head.cells) if column_headed(cell) in (Column.DATE, Column.NIGHT)]
    free = [cell for cell in head.cells if cell and not column_headed(cell)]
    if len(free) < 2 or kinds & {Column.NAME, Column.PLACE} or (head.at(0) and not naming):
        return None
    if not (all(map(place_in, free)) or all(is_name(cell) and not label_in(cell) for cell in free)):
        return None
    nights = [row for row in rows[1:] if len(row.filled) > 1 and not any(map(is_summary, row.filled))]
    if not nights or not (naming or all(label_in(row.at(0)) for row in nights)):
        return None
    naming = naming or [0]
    found = []
    for column, row in enumerate(nights, 1):
        label = Label()
        for at in naming:
            cell = row.at(at)
            if column_headed(head.at(at)) is Column.DATE and cell and not label_in(cell):
                raise Malformed(
                    phrase(
                        "Row {row}: “{cell}” is not a date. Write it as 2026-01-31.",
                        row=row.number,
                        cell=cell,
                    )
                )
            label |= label_in(f"{head.at(at)} {cell}" if len(cell) < 4 else cell) or Label(cell)
        found.append(_Night(label, {None: column}))
    body = [
        Row(head.number, tuple(row.at(at) for row in (head, *nights)))
        for at in range(width)
        if at not in naming and not column_headed(head.at(at))
    ]
    return _Grid([], body, found, [row.number for row in (head, *nights)]) if body else None


def _read_names(grid: _Grid, draft: Draft) -> None:
    """Each night's column lists its players, from the winner down or beside a column of places."""
    places = next((at for at in grid.other_columns() if place_in(grid.body[0].at(at))), None)
    body = [row for row in grid.body if not is_summary(row.filled[0] if row.filled else "")]
    draft.left_out += [row for row in grid.body if row not in body and not grid.row_numbers]
    for night in grid.nights:
        marks = [
            Mark(grid.row_of(row, night.main or 0), row.at(night.main), row.at(places))
            for row in body
            if not is_absent(row.at(night.main))
        ]
        if marks:
            (draft.add_in_order if places is None else draft.add_by_place)(night.label, marks)


def _read_numbers(grid: _Grid, draft: Draft) -> None:
    others = grid.other_columns()
    headed = [at for at in others if column_headed(grid.heading(at)) is Column.NAME]
    names = max(headed or others, key=lambda at: sum(is_name(row.at(at)) for row in grid.body), default=None)
    if names is None or not any(is_name(row.at(names)) for row in grid.body):
        raise Malformed(phrase("Row {row}: No column has the players’ names.", row=grid.body[0].number))
    surnames = next((at for at in others if column_headed(grid.heading(at)) is Column.SURNAME), None)
    players = _players(grid, names, draft)
    for at in others:
        cells = [row.at(at) for row in players if not is_absent(row.at(at))]
        heading = grid.heading(at)
        # A night with a name of its own, such as “Final”.
        if at > names and heading and not column_headed(heading) and len(cells) > 1 and are_places(cells):
            grid.nights.append(_Night(Label(heading), {None: at}))
            draft.note(phrase("The column “{heading}” was read as a night.", heading=heading))
    grid.nights.sort(key=lambda night: night.main or 0)
    draft.note_columns([grid.heading(at) for at in grid.other_columns() if at not in (names, surnames)])
    nights = [
        [
            Mark(
                number := grid.row_of(row, night.main or 0),
                f"{row.at(names)} {row.at(surnames)}".strip(),
                row.at(night.main),
                knock_outs_in(row.at(night.columns.get(Column.KNOCK_OUTS)), number),
            )
            for row in players
            if not is_absent(row.at(night.main))
        ]
        for night in grid.nights
    ]
    are_points = _are_points(grid, [mark.cell for marks in nights for mark in marks], draft)
    if not are_points and _falls_with_its_sums(grid, players):
        draft.note(
            phrase(
                "Those at the top have the largest sums, as they would with points. Check that these are "
                "places."
            )
        )
    has_blanks = any(0 < len(marks) < len(players) for marks in nights)
    for night, marks in zip(grid.nights, nights, strict=True):
        scoring = [mark for mark in marks if number_in(mark.cell) != 0]
        if scoring and len(scoring) < len(marks):
            if are_points and has_blanks:
                draft.note(phrase("A 0 was read as played for no points, and an empty cell as did not play."))
                scoring = marks
            else:
                draft.note(phrase("A 0 was read as did not play."))
        if scoring:
            (draft.add_by_points if are_points else draft.add_by_place)(night.label, scoring)


def _falls_with_its_sums(grid: _Grid, players: Sequence[Row]) -> bool:
    sums = [sum(number_in(row.at(night.main)) or 0 for night in grid.nights) for row in players]
    return len(set(sums)) > 2 and sums == sorted(sums, reverse=True)


def _players(grid: _Grid, names: int, draft: Draft) -> list[Row]:
    players = []
    for row in filter(lambda row: row.filled, grid.body):
        name = row.at(names)
        cells = [cell for night in grid.nights if not is_absent(cell := row.at(night.main))]
        if sum(bool(label_in(cell)) for cell in cells if len(cell) > 4 or cell[0].isalpha()) > 1:
            if row.cells != grid.heads[0].cells if grid.heads else True:
                raise Malformed(
                    phrase("Row {row}: A second grid begins here. Paste one at a time.", row=row.number)
                )
        elif draft.is_known(name) or (
            (is_name(name) or is_number_name(name)) and not is_summary(name) and (cells or not is_title(name))
        ):
            players.append(row)
            continue
        if (
            not name
            and row is not grid.body[-1]
            and not is_summary(row.filled[0])
            and any(map(place_in, cells))
        ):
            raise Malformed(phrase("Row {row}: The name is missing.", row=row.number))
        if not grid.row_numbers:
            draft.left_out.append(row)
    return players


def _are_points(grid: _Grid, cells: Sequence[str], draft: Draft) -> bool:
    """Bare numbers are never assumed to be places: a point for each player beaten looks just the same."""
    headed = Counter(Column.PLACE in night.columns for night in grid.nights)
    if not headed[False] or 2 * sum(map(is_marked_place, cells)) > len(cells):
        return False
    if any(re.fullmatch("(?:t-?|=)[0-9]+|[0-9]+=", cell, re.I) for cell in cells):
        return False
    return draft.are_points(phrase("Are the numbers in this grid places or points?"))
