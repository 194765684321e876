"""Reading results with no headings: lines as people type them, or bare columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from engine.errors import Malformed
from engine.notation.delimited import Row
from engine.notation.night_results.cells import (
    KNOCK_OUTS,
    PLACE,
    SEVERAL_NAMES,
    amount_in,
    are_places,
    is_absent,
    is_marked_place,
    is_name,
    is_number_name,
    number_in,
    place_in,
)
from engine.notation.night_results.dates import date_in, is_month
from engine.notation.night_results.draft import Draft, Mark, backwards, label_of
from engine.notation.night_results.headings import (
    Column,
    Label,
    column_headed,
    is_sentence,
    is_summary,
    is_title,
    label_in,
    numbered_nights,
    without_number,
)
from engine.phrases import phrase

_AMOUNT = r"[-+−]?[0-9][0-9.,]{0,15}"
_WON = re.compile(
    rf"[-+−]?[$€£] ?{_AMOUNT}|(?<![\w.,]){_AMOUNT} ?"
    r"(?:[$€£]|(?:pts?|points?|puntos|π[όο]ντοι|fichas|μ[άα]ρκες|chips|usd|eur|gbp)\b)",
    re.I,
)
_WINNER = re.compile(r"🏆|\(winner\)", re.I)
_IN_BRACKETS = re.compile(r"(?<= )\((?=[^()]*[^\W\d])[^()]*\)")
_ASIDE = re.compile(
    rf"(?:{_WON.pattern})(?: (?:in )?bount(?:y|ies))?|(?<![\w.,]){_AMOUNT} ?(?:%|(?:re-?buys?|add-?ons?)\b)"
    rf"|{_WINNER.pattern}|\((?:re-?buy|re-?entry|add-?on|chop|split|bubble|host)\)|\(?\b(?:knocked out|KO.?d) by .*",
    re.I,
)
_BULLET = re.compile(r"^(?:[-–—] |[•·]) *")
_LEADING = re.compile(
    rf"(\(?{PLACE}(?:[.):]+|(?=[ –-])|(?<=[🥇🥈🥉])))[-–—:, ]*(?=(?:[^\w\s.,:$€£]+ ?|(?<= )[0-9]+)?[^\W\d])",
    re.I,
)
_BEFORE_A_NUMBER = re.compile(rf"({PLACE}[.):]*)[-–—: ]* (?=[0-9]{{2,20}}(?: [^\W\d]+)?$)", re.I)
"""The place in “3. 007” and “3rd 50 Cent”."""
_MEDAL_AND_PLACE = re.compile(
    r"[🥇🥈🥉] (?:[1-3](?:st|nd|rd|\.?[ºª°o]|ος|η|[.)] )|winner|runner|first|second|third)", re.I
)
_TRAILING = re.compile(rf"(?:^|[-–—:=,( ]{{1,4}})({PLACE}|{_AMOUNT})\)?$", re.I)
_NEXT_PLACE = re.compile(
    r"[,; ]+(?:and |y |και )?(?=(?:T|=)?[0-9]{1,3}(?:st|nd|rd|th|[ºª°]|ος|η|[.)])[: ]*[^\W\d])"
)
_EDGES = " -–—:,;"
_MAX_NUMBERS = 6
_MAX_WORDS = 20_000
"""Each cell is tried in many ways, which is slow."""


@dataclass
class _Line:
    row: Row
    names: list[str] = field(default_factory=list)
    numbers: dict[int, str] = field(default_factory=dict)
    """By column: below zero before the name, and from zero after it."""
    knock_outs: int = 0
    label: Label | None = None
    is_absent: bool = False
    is_winner: bool = False
    """Whether it has a trophy or the like."""
    won: str = ""
    remark: str = ""
    """What is in brackets after the name."""
    numbered_name: str = ""
    """The name with its number, where that may be part of it, as in “Dave 2”."""

    @property
    def is_placed(self) -> bool:
        return any(map(place_in, self.numbers.values()))


def read_unheaded(rows: Sequence[Row], draft: Draft) -> None:
    if sum(len(cell.split()) for row in rows for cell in row.filled) > _MAX_WORDS:
        raise Malformed(
            phrase("This is too much to read with no headings. Add some, or bring it in a part at a time.")
        )
    lines = [_parsed(row, draft) for each in rows for row in _one_to_a_row(each)]
    lines = [_Line(line.row) if _is_a_day(lines, at) else line for at, line in enumerate(lines)]
    _restore_numbered_names(lines)
    _place_winners(lines)
    nights: list[tuple[Label, list[_Line]]] = [(Label(), [])]
    with_places = [line for line in lines if line.names and line.is_placed and not _is_remark(line, draft)]
    is_placed = 2 * len(with_places) >= sum(
        bool(line.names) and not _is_remark(line, draft) for line in lines
    )
    for at, line in enumerate(lines):
        label, played = nights[-1]
        if not line.names or line.is_absent or _is_remark(line, draft, is_below_a_name=bool(played)):
            text = " ".join(line.row.filled)
            if numbered_nights(text) > 1 or len(re.findall("[0-9]+[-/.][0-9]+[-/.][0-9]+", text)) > 2:
                raise Malformed(
                    phrase(
                        "Row {row}: Part a grid’s columns with tabs, commas or semicolons.",
                        row=line.row.number,
                    )
                )
            if len(line.row.filled) > 2 and line.numbers and column_headed(line.row.filled[0]) is Column.NAME:
                raise Malformed(
                    phrase(
                        "Row {row}: Head each night’s column with its date, or as Week 1.",
                        row=line.row.number,
                    )
                )
            draft.left_out.append(line.row)
            if played and not line.names and _may_be_a_player(line, len(played) + 1):
                draft.note(
                    phrase(
                        "Row {row} gave no result. If “{text}” is a player, give a place and a name.",
                        row=line.row.number,
                        text=text,
                    )
                )
            if (found := label_of(line.row)) and (
                not is_summary(text) or text.lower().startswith(("date", "fecha", "ημερομηνία"))
            ):
                nights.append((found if played or not _adds_to(found, label) else found | label, []))
        elif not played and _is_set_apart(lines, at, is_placed, draft):
            draft.left_out.append(line.row)
        else:
            if line.label and line.label != label:
                nights.append((line.label, []))
            nights[-1][1].append(line)
    unread = [line.row for line in lines if not line.names and len(line.numbers) > 1]
    if unread and len(unread) >= sum(len(played) for _, played in nights):
        raise Malformed(
            phrase(
                "Row {row}: These numbers have no name. Head the columns Place and Name.",
                row=unread[0].number,
            )
        )
    merged: dict[Label, list[_Line]] = {}
    for label, played in nights:
        if played:
            merged.setdefault(label, []).extend(played)
    for label, played in merged.items():
        _add(label, played, draft)


def _restore_numbered_names(lines: Sequence[_Line]) -> None:
    """A number after a name is a column only if most names have one."""
    named = [line for line in lines if line.names and not is_title(line.names[0])]
    if 2 * sum(0 in line.numbers for line in named) < len(named):
        for line in named:
            if line.numbered_name and line.numbers.keys() & {0, 1} == {0}:
                line.names[-1] = line.numbered_name
                del line.numbers[0]


def _place_winners(lines: Sequence[_Line]) -> None:
    """A trophy stands for the place of the name above the second."""
    for line, below in pairwise(lines):
        second = [at for at, cell in below.numbers.items() if place_in(cell) == 2 and at < 0]
        if line.is_winner and line.names and not line.is_placed and second:
            line.numbers[second[0]] = "1st"


def _may_be_a_player(line: _Line, place: int) -> bool:
    """Whether a line with no name has a number that could be one, or the next place and something after it."""
    cells = list(line.numbers.values())
    if len(cells) == 1:
        return is_number_name(cells[0]) and place_in(cells[0]) != place and not label_of(line.row)
    return len(cells) == 2 and place_in(cells[0]) == place and cells[1].isalnum()


def _adds_to(found: Label, above: Label) -> bool:
    """Whether two title rows, such as a week's and a date's, name one night."""
    return not (found.date and above.date) and not (found.number and above.number)


def _one_to_a_row(row: Row) -> list[Row]:
    """Take apart a whole night on one line, such as “1. Ann 2. Bob”."""
    heading, colon, first = row.filled[0].partition(": ")
    if colon and len(row.filled) > 1 and label_in(heading) and not first[:1].isdigit():
        return [Row(row.number, (heading, first, *row.filled[1:]))]
    parts = _NEXT_PLACE.split(", ".join(row.filled))
    if len(parts) > 1 and all(_LEADING.match(part) for part in parts):
        return [Row(row.number, (part,)) for part in parts]
    ends = map(_TRAILING.search, row.filled)
    if len(row.filled) > 1 and all(end and end.start() and is_marked_place(end[1]) for end in ends):
        return [Row(row.number, (cell,)) for cell in row.filled]
    return [row]


def _parsed(row: Row, draft: Draft) -> _Line:
    line = _Line(row)
    before: list[str] = []
    after: list[str] = []
    words = sum(map(is_name, row.cells))
    for cell in row.cells:
        cell = _BULLET.sub("", cell)
        if _MEDAL_AND_PLACE.match(cell):
            cell = cell[1:].strip()
        may_be_name = is_name(cell) or not (words or line.names or (cell.isdigit() and len(cell) < 3))
        if may_be_name and draft.is_known(cell) and not _LEADING.match(cell):
            line.names.append(cell)
            continue
        is_date = words > 1 or _is_whole_date(cell)
        label = None if place_in(cell) or (_LEADING.match(cell) and not is_date) else label_in(cell)
        is_label = label and len(row.filled) > 1 and not without_number(label.title).strip(_EDGES)
        if label and is_label and not (cell.isdigit() and line.names):
            line.label = line.label | label if line.label else label
            continue
        if counted := KNOCK_OUTS.search(cell):
            line.knock_outs = int(counted[1] or counted[2])
        if won := _WON.search(cell):
            line.won = line.won or won[0]
        line.is_winner |= bool(_WINNER.search(cell))
        line.is_absent |= cell.isalpha() and is_absent(cell) and len(cell) > 2
        cell = re.sub(r"\([ ,;+]*\)", "", _ASIDE.sub("", KNOCK_OUTS.sub("", cell))).strip(_EDGES)
        if leading := _leading_place(cell):
            before.append(leading[1])
            cell = cell[leading.end() :]
        if (remark := _IN_BRACKETS.search(cell)) and not (place_in(remark[0]) or _has_tie_mark(cell)):
            line.remark, cell = remark[0], " ".join(cell.replace(remark[0], " ").split()).strip(_EDGES)
        if not (is_name(cell) or (leading and (is_number_name(cell) or draft.is_known(cell)))):
            (after if line.names else before).append(cell)
            continue
        tail: list[str] = []
        if re.fullmatch(r".*[^\W\d] [0-9]{1,2}", cell):
            line.numbered_name = cell
        while (
            len(tail) < _MAX_NUMBERS
            and not _keeps_its_number(cell, draft)
            and (last := _TRAILING.search(cell))
            and last.start()
        ):
            tail.insert(0, last[1])
            cell = cell[: last.start()].strip(_EDGES)
        line.names.append(cell)
        after += tail
    line.numbers = {at: cell for at, cell in enumerate([*before, *after], -len(before)) if cell}
    return line


def _leading_place(cell: str) -> re.Match[str] | None:
    if place_in(cell) or _is_whole_date(cell):
        return None
    before_a_number = _BEFORE_A_NUMBER.match(cell)
    return (
        before_a_number if before_a_number and is_marked_place(before_a_number[1]) else _LEADING.match(cell)
    )


def _has_tie_mark(cell: str) -> bool:
    """Whether its brackets belong to a place, as in “Bob 2 (tie)”."""
    return bool((last := _TRAILING.search(cell)) and last[1].endswith(")"))


def _is_whole_date(cell: str) -> bool:
    """As “5 May 2026” is. In “5 May” and “5. Jan” there may be a place and a name."""
    written = date_in(cell)
    return bool(
        written and (written.year or re.search("[-/]", written.text)) and cell.startswith(written.text)
    )


def _is_a_day(lines: Sequence[_Line], at: int) -> bool:
    """Whether a line such as “2nd May” or “Jan 8” heads a list, and is not the place of somebody with that name."""
    line = lines[at]
    if len(line.row.filled) > 1 or not (line.names and is_month(line.names[0]) and date_in(line.row.words)):
        return False
    if len(line.numbers) != 1:
        return True
    [(column, cell)] = line.numbers.items()
    above = at and lines[at - 1].row.number == line.row.number - 1 and lines[at - 1].numbers.get(column)
    below = place_in(lines[at + 1].numbers.get(column, "")) if at + 1 < len(lines) else 0
    if above and (column >= 0 or (place_in(cell) or 0) <= (place_in(above) or 0) + 2):
        return False
    return below is None or (below == 1 and column < 0 and place_in(cell) != 1)


def _keeps_its_number(name: str, draft: Draft) -> bool:
    return draft.is_known(name) or bool(
        re.fullmatch("(?:guest|player|invitado|jugador|παίκτης) [0-9]+", name, re.I)
    )


def _is_remark(line: _Line, draft: Draft, *, is_below_a_name: bool = False) -> bool:
    """Whether the line is a title, a heading or a total."""
    name = line.names[0]
    if draft.is_known(name):
        return False
    is_heading = is_summary(name) or all(column_headed(word) for word in name.split())
    if places := [cell for at, cell in line.numbers.items() if at < 0 and place_in(cell)]:
        is_noun = name.islower() or name.endswith("s")
        is_count = re.fullmatch(
            r"[0-9]+ (?:players|entries|runners|jugadores|παίκτες)\b.*", line.row.words, re.I
        )
        return bool(is_count) or (is_heading and is_noun and not is_marked_place(places[0]))
    if is_heading:
        return True
    if len(line.row.filled) == 1 and label_of(line.row):
        return not (line.is_placed and is_month(name))
    return (
        is_sentence(name)
        or line.row.words.endswith(":")
        or (is_title(name) and not is_below_a_name)
        or (len(line.names) > 1 and is_sentence(line.names[-1]))
    )


def _is_set_apart(lines: Sequence[_Line], at: int, is_placed: bool, draft: Draft) -> bool:
    """Whether a line above a night's first result is a title, though it could be a name."""
    line, following = lines[at], lines[at + 1 : at + 4]
    if draft.is_known(line.names[0]) or not following:
        return False
    if is_placed:
        places = (place_in(cell) for each in lines[at : at + 100] for cell in each.numbers.values())
        return not line.is_placed and 1 in places
    numbers = [each.row.number for each in (line, *following)]
    is_heading_next = bool(following[0].names) and column_headed(following[0].names[0]) is Column.NAME
    return is_heading_next or (len(numbers) > 2 and numbers[1] - numbers[0] > 1 == numbers[2] - numbers[1])


def _add(label: Label, lines: Sequence[_Line], draft: Draft) -> None:
    if len(lines) == 1 and not lines[0].numbers:
        lines = [_Line(lines[0].row, [name]) for name in lines[0].names]
    for line in lines:
        if len(line.names) > 1 or (SEVERAL_NAMES.search(line.names[0]) and not draft.is_known(line.names[0])):
            raise Malformed(
                phrase(
                    "Row {row}: “{names}” may be more than one name. Give each player a row, with the same "
                    "place if they tied, or add headings such as Place and Name.",
                    row=line.row.number,
                    names=", ".join(line.names),
                )
            )

    def marks(column: int | None) -> list[Mark]:
        return [
            Mark(
                line.row.number,
                f"{line.names[0]} {line.remark}".strip(),
                "" if column is None else line.numbers.get(column, ""),
                line.knock_outs,
            )
            for line in lines
        ]

    columns = {
        at: [mark.cell for mark in marks(at)] for at in sorted({at for line in lines for at in line.numbers})
    }
    _check_order(lines)
    if not columns:
        draft.add_in_order(label, marks(None))
        return
    column = _column_of_places(columns, lines[0].row.number)
    if len(columns) > 1:
        draft.note(
            phrase("Only places and names were read. For knock-outs, head a column “KOs”, or write “2 KOs”.")
        )
    cells = columns[column]
    numbers = [number_in(cell) or 0 for cell in cells]
    is_rising = [number for number, _ in groupby(numbers)] == sorted(set(numbers)) and numbers[0] == 1
    is_plain = any(map(is_marked_place, cells)) or is_rising or not all(cells)
    is_falling = numbers == sorted(numbers, reverse=True)
    question = phrase(
        "Are the numbers, such as “{cells}” in row {row}, places or points?",
        cells=cells[0],
        row=lines[0].row.number,
    )
    if is_plain or (are_places(cells) and not is_falling) or not draft.are_points(question):
        draft.add_by_place(label, marks(column))
    else:
        draft.add_by_points(label, marks(column))


def _check_order(lines: Sequence[_Line]) -> None:
    """Refuse a list whose winner, by a trophy or by what was won, is not the one that its order gives."""
    winners = [line for line in lines if line.is_winner]
    if len(winners) == 1 and winners[0] is lines[-1] and 1 not in map(place_in, lines[-1].numbers.values()):
        raise backwards(lines[-1].row.number, lines[-1].row.words[:60], phrase("List the winner first."))
    if not any(line.numbers for line in lines):
        for above, line in pairwise(lines):
            if line.won and amount_in(line.won) > amount_in(above.won):
                raise backwards(line.row.number, line.won, phrase("Give each player a place."))


def _column_of_places(columns: dict[int, list[str]], row: int) -> int:
    marked = [at for at, cells in columns.items() if any(map(is_marked_place, cells))]
    if len(marked or columns) == 1:
        return next(iter(marked or columns))
    filled = {at: [cell for cell in columns[at] if cell] for at in marked or columns}
    if whole := [at for at, cells in filled.items() if len(cells) > 1 and are_places(cells)]:
        first, *others = ([place_in(cell) or 0 for cell in columns[at]] for at in whole)
        is_echoed = all(
            each == first or (all(each) and each == sorted(each, reverse=True)) for each in others
        )
        if not others or (first == sorted(first) and is_echoed):
            return whole[0]
    raise Malformed(
        phrase(
            "Row {row}: It is not clear which column has the places. Add headings, such as Place and Name.",
            row=row,
        )
    )
