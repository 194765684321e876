"""The nights of a sheet as each layout gathers them, before they are checked."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from engine.errors import Malformed
from engine.notation.delimited import Row
from engine.notation.night_results.cells import is_absent, is_grouped, number_in, place_in
from engine.notation.night_results.headings import Column, Label, column_headed, label_in
from engine.notation.night_results.questions import Answer, Answers, Topic, ask
from engine.phrases import joined, phrase

MAX_KNOCK_OUTS = 999

_ABOUT_THE_FILE = re.compile(
    r"\b(?:export\w*|generated|printed|created|updated|saved|downloaded|as (?:of|at)|next"
    r"|generado|actualizado|pr[óo]xim[oa]|ενημ[έε]ρωση|επ[όο]μεν[ηο])\b",
    re.I,
)


class Entry(NamedTuple):
    row: int
    name: str
    place: int
    knock_outs: int = 0


class Mark(NamedTuple):
    """A player and the cell that gives their place or their points."""

    row: int
    name: str
    cell: str
    knock_outs: int = 0


@dataclass
class Draft:
    answers: Answers
    is_known: Callable[[str], bool]
    """Whether the club knows a name, which is then never taken for a title or a total."""
    nights: list[tuple[Label, list[Entry]]] = field(default_factory=list)
    left_out: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def note_columns(self, headings: Sequence[str]) -> None:
        if named := [
            phrase("“{heading}”", heading=heading) for heading in dict.fromkeys(headings) if heading
        ]:
            self.note(phrase("Columns that were not used: {headings}.", headings=joined(", ", named)))

    def are_points(self, question: str) -> bool:
        choices = {
            Answer.PLACES: phrase("Places: 1 is the winner"),
            Answer.POINTS: phrase("Points: the highest is the winner"),
        }
        return ask(self.answers, Topic.NUMBERS, question, choices) == Answer.POINTS

    def add_by_place(self, label: Label, marks: Sequence[Mark]) -> None:
        entries = []
        for row, name, cell, knock_outs in marks:
            if (place := place_in(cell)) is None:
                raise Malformed(
                    phrase(
                        "Row {row}: “{cell}” is not a place for {name}. Write one such as 3, 3rd or T3, or - if "
                        "they did not play.",
                        row=row,
                        cell=cell,
                        name=name,
                    )
                    if cell
                    else phrase(
                        "Row {row}: {name} has no place. Write one such as 3, 3rd or T3, or - if they did not play.",
                        row=row,
                        name=name,
                    )
                )
            entries.append(Entry(row, name, place, knock_outs))
        self.nights.append((label, entries))

    def add_by_points(self, label: Label, marks: Sequence[Mark]) -> None:
        points = [points_of(mark) for mark in marks]
        places: dict[Fraction, int] = {}
        for at, each in enumerate(sorted(points, reverse=True), 1):
            places.setdefault(each, at)
        entries = [
            Entry(m.row, m.name, places[each], m.knock_outs) for m, each in zip(marks, points, strict=True)
        ]
        self.nights.append((label, entries))
        self.note(
            phrase(
                "Places were worked out from the points, and equal points share a place. The points "
                "themselves are not kept: the season’s own scoring gives new ones."
            )
        )

    def add_in_order(self, label: Label, marks: Sequence[Mark]) -> None:
        self.nights.append((label, [Entry(m.row, m.name, at, m.knock_outs) for at, m in enumerate(marks, 1)]))
        self.note(
            phrase("No places are given, so the names were taken in finishing order, with the winner first.")
        )
        names = [mark.name.casefold() for mark in marks]
        if len(names) > 4 and names == sorted(names):
            self.note(phrase("The names are in alphabetical order. Check that they really finished so."))


def backwards(row: int, sign: str, cure: str) -> Malformed:
    return Malformed(
        phrase(
            "Row {row}: By “{sign}”, the rows may not run from the winner down. {cure}",
            row=row,
            sign=sign,
            cure=cure,
        )
    )


def points_of(mark: Mark) -> Fraction:
    if is_grouped(mark.cell):
        raise Malformed(
            phrase(
                "Row {row}: “{cell}” can be read in two ways. Leave out the separator.",
                row=mark.row,
                cell=mark.cell,
            )
        )
    if (points := number_in(mark.cell)) is None:
        raise Malformed(
            phrase(
                "Row {row}: “{cell}” is not a number of points for {name}.",
                row=mark.row,
                cell=mark.cell,
                name=mark.name,
            )
        )
    return points


def knock_outs_in(cell: str, row: int) -> int:
    count = Fraction(0) if is_absent(cell) and cell.lower() != "x" else number_in(cell)
    if count is None or is_grouped(cell) or count.denominator != 1 or not 0 <= count <= MAX_KNOCK_OUTS:
        raise Malformed(phrase("Row {row}: “{cell}” is not a number of knock-outs.", row=row, cell=cell))
    return int(count)


def label_of(row: Row) -> Label | None:
    """The night that a row of its own announces. The day on which a file was made is not one."""
    text = " ".join(cell for cell in row.filled if column_headed(cell) is not Column.OTHER)
    return None if _ABOUT_THE_FILE.search(text) or re.fullmatch("[GR][0-9]+", text) else label_in(text)
