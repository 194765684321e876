"""Reading a row for each result, under headings. A column or a row of its own may tell the nights apart."""

import re
from collections import defaultdict
from collections.abc import Sequence

from engine.errors import Malformed
from engine.notation.delimited import Row
from engine.notation.night_results.cells import (
    amount_in,
    are_places,
    is_absent,
    is_name,
    is_number_name,
    number_in,
    place_in,
)
from engine.notation.night_results.dates import date_in, serial_date_in
from engine.notation.night_results.draft import Draft, Mark, backwards, knock_outs_in, label_of, points_of
from engine.notation.night_results.headings import (
    Column,
    Label,
    column_headed,
    is_summary,
    is_title,
    label_in,
)
from engine.notation.night_results.questions import Answer, Topic, ask
from engine.phrases import phrase

Played = list[tuple[Row, Mark]]

_PRIZES = re.compile(r"prize|payout|winnings|won\b|premio|ganancia|[έε]παθλ|κ[έε]ρδη", re.I)
_BALANCES = re.compile(
    r"(?:profit|net|neto|beneficio|fichas|καθαρ[άα]|μ[άα]ρκες|chips|stack|(?:cash|buy).?out)\b", re.I
)


class Header:
    def __init__(self, row: Row, below: Sequence[Row]) -> None:
        self.row = row
        self.kinds = [column_headed(cell) for cell in row.cells]
        for at, heading in enumerate(map(str.lower, row.cells)):
            is_lesser_date = (
                heading in ("day", "día", "ημέρα", "timestamp") and self.kinds.count(Column.DATE) > 1
            )
            if is_lesser_date or (heading == "bounties" and _is_money([each.at(at) for each in below])):
                self.kinds[at] = Column.OTHER
        names = self._all(Column.NAME)
        if len({row.at(at).lower() for at in names}) < len(names) or len(self._all(Column.PLACE)) > 1:
            raise Malformed(
                phrase(
                    "Row {row}: There is more than one column of names or of places. Put the nights one "
                    "under another, or head each night’s column with its date.",
                    row=row.number,
                )
            )
        # With no heading over them, the names are in the column that has most.
        untitled = [at for at in range(len(row.cells) + 1) if not column_headed(row.at(at))]
        self.name = max(names or untitled, key=lambda at: sum(is_name(each.at(at)) for each in below[:50]))
        self.place = self[Column.PLACE]

    def __getitem__(self, kind: Column) -> int | None:
        return next(iter(self._all(kind)), None)

    def _all(self, kind: Column) -> list[int]:
        return [at for at, each in enumerate(self.kinds) if each is kind]

    def unused(self) -> list[str]:
        used = [Column.SURNAME, Column.PLACE, Column.KNOCK_OUTS, Column.DATE, Column.NIGHT]
        if self.place is None:
            used.append(Column.POINTS)
        taken = {self.name, self.place, *(self[kind] for kind in used)}
        return [cell for at, cell in enumerate(self.row.cells) if at not in taken]


def _is_money(cells: Sequence[str]) -> bool:
    amounts = [number_in(cell) for cell in cells if re.search("[1-9]", cell)]
    return any(each is None or each >= 10 for each in amounts) or all(
        (each or 0) % 5 == 0 for each in amounts
    )


def is_header(row: Row) -> bool:
    kinds = {column_headed(cell) for cell in row.filled}
    if kinds >= {Column.NAME, Column.PLACE}:
        return True
    if len(row.cells) == 1 or any(number_in(cell) is not None for cell in row.filled):
        return False
    if Column.NAME in kinds:
        return len(row.filled) > 1 and (len(kinds - {None}) > 1 or not any(map(label_in, row.filled)))
    return Column.PLACE in kinds and len(row.filled) > 1


def read_headed(rows: Sequence[Row], draft: Draft) -> bool:
    """False if there are no headings."""
    if not any(map(is_header, rows)):
        return False
    rows = _stacked(rows)
    nights: defaultdict[Label, Played] = defaultdict(list)
    headers: dict[Label, Header] = {}
    header, section, label = None, Label(), Label()
    for at, row in enumerate(rows):
        if is_header(row):
            header = Header(row, rows[at + 1 : at + 51])
            section = label = next(filter(None, map(label_in, row.filled)), section)
        elif header and row.at(header.place) and is_absent(row.at(header.place)):
            label = _label(row, header, label, section)
            draft.left_out.append(row)
        elif header is None or not _is_result(row, header, draft):
            if header is None and len(row.filled) > 1 and place_in(row.filled[0]) and is_name(row.filled[1]):
                raise Malformed(
                    phrase(
                        "Row {row}: This result is above the headings. Move them to the top.", row=row.number
                    )
                )
            draft.left_out.append(row)
            if not is_summary(row.filled[0]) or column_headed(row.filled[0].partition(":")[0]) is Column.DATE:
                found = label_of(row)
                section = label = (found | section if header is None else found) if found else section
        else:
            label = _label(row, header, label, section)
            name = " ".join(filter(None, (row.at(header.name), row.at(header[Column.SURNAME]))))
            knock_outs = knock_outs_in(row.at(header[Column.KNOCK_OUTS]), row.number)
            nights[label].append((row, Mark(row.number, name, "", knock_outs)))
            if headers.setdefault(label, header).row.filled != header.row.filled:
                raise Malformed(
                    phrase(
                        "Row {row}: A second table begins here. Give it a date, or remove it.",
                        row=header.row.number,
                    )
                )
    for label, played in nights.items():
        _add(label, played, headers[label], draft)
    return True


def _stacked(rows: Sequence[Row]) -> Sequence[Row]:
    """Tables that stand side by side under the same headings, put one below another."""
    header = next(filter(is_header, rows))
    starts = [at for at, cell in enumerate(header.cells) if cell == header.filled[0]]
    if len(starts) < 2 or sum(column_headed(cell) is Column.NAME for cell in header.cells) != len(starts):
        return rows
    spans = zip(starts, [*starts[1:], None], strict=True)
    return [
        part for start, end in spans for row in rows if (part := Row(row.number, row.cells[start:end])).filled
    ]


def _is_result(row: Row, header: Header, draft: Draft) -> bool:
    name, place = row.at(header.name), row.at(header.place)
    if is_summary(row.filled[0]) and not draft.is_known(row.filled[0]):
        return False
    if name and (draft.is_known(name) or place_in(place)):
        is_long = len(row.cells) > len(header.kinds) > header.name and row.cells[-1]
        if is_long and (is_name(row.at(header.name + 1)) or not is_name(row.cells[-1])):
            raise Malformed(
                phrase(
                    "Row {row}: There are more cells than headings. If a name has a comma, put it in quotes.",
                    row=row.number,
                )
            )
        return True
    if not name:
        if place_in(place) and any(map(is_name, row.filled)) and not label_of(row):
            raise Malformed(phrase("Row {row}: The name is missing.", row=row.number))
        if len(row.filled) == 1 and place[:1].isdigit() and is_name(place) and not label_of(row):
            raise Malformed(
                phrase(
                    "Row {row}: “{place}” is not split into columns as the other rows are.",
                    row=row.number,
                    place=place,
                )
            )
        return False
    return (
        (is_name(name) or (is_number_name(name) and header.place is None))
        and not is_summary(name)
        and not (len(row.filled) == 1 and (is_title(name) or label_of(row)))
    )


def _label(row: Row, header: Header, above: Label, section: Label) -> Label:
    """Empty cells continue the night above, as merged cells do."""
    day, night = row.at(header[Column.DATE]), row.at(header[Column.NIGHT])
    if header.row.at(header[Column.DATE]).lower() == "timestamp":
        # A form stamps each player's answer with a time of its own, which does not tell two games apart.
        day = re.sub(r"[ T,]+[0-9]{1,2}:.*", "", day)
    if not (day or night):
        return above
    written = date_in(day) or serial_date_in(day)
    if day and written is None:
        raise Malformed(
            phrase(
                "Row {row}: “{day}” is not a date. Write it as 2026-01-31 or 31 Jan 2026.",
                row=row.number,
                day=day,
            )
        )
    if (number := number_in(night)) is not None and number.denominator == 1 and number < 1000:
        found = Label(
            f"{header.row.at(header[Column.NIGHT]).split()[0].title()} {number}", number=int(number)
        )
    else:
        found = label_in(night) or Label(night)
    found = Label(date=written) | found
    if (found.date, found.title) in ((above.date, ""), (None, above.title)):
        return above
    return found if found.date else found | Label(date=section.date if not found.number else None)


def _add(label: Label, played: Played, header: Header, draft: Draft) -> None:
    def marks(column: int | None) -> list[Mark]:
        return [mark._replace(cell=row.at(column)) for row, mark in played]

    if (total := header[Column.SEASON_TOTAL]) is not None and any(
        (number_in(mark.cell) or 0) > 1 for mark in marks(total)
    ):
        raise Malformed(
            phrase(
                "Row {row}: With a column “{heading}”, this looks like the standings, and not a night’s "
                "places. Paste each night’s results, or leave that column out.",
                row=header.row.number,
                heading=header.row.at(total),
            )
        )
    stated = number_in(played[0][0].at(header[Column.FIELD]))
    if stated and stated > len(played):
        draft.note(
            phrase(
                "Row {row} gives a field of {stated}, but only the names listed are scored.",
                row=played[0][0].number,
                stated=stated,
            )
        )
    draft.note_columns(header.unused())
    if header.place is not None:
        draft.add_by_place(label, marks(header.place))
        return
    # A balance tells less of the order, since those who finish higher may have paid in more.
    has_better_sign = header[Column.POINTS] is not None or any(map(_PRIZES.match, header.row.cells))
    winnings = _PRIZES if has_better_sign else _BALANCES
    for at, kind in enumerate(header.kinds):
        cells, heading = [mark.cell for mark in marks(at)], header.row.at(at)
        prizes = list(map(amount_in, cells))
        is_backwards = re.search(r"elim|bust|\bout\b|αποκλ", heading, re.I) and kind is not Column.KNOCK_OUTS
        if (is_backwards and are_places(cells)) or (
            winnings.match(heading) and prizes != sorted(prizes, reverse=True)
        ):
            raise backwards(header.row.number, heading, phrase("Add a column headed “Place”."))
        if (
            kind is None
            and are_places(cells)
            and list(map(place_in, cells)) != list(range(1, len(cells) + 1))
        ):
            raise Malformed(
                phrase(
                    "Row {row}: No column is headed “Place”. If “{heading}” has the places, head it so. If "
                    "not, leave it out.",
                    row=header.row.number,
                    heading=header.row.at(at),
                )
            )
    if (points := header[Column.POINTS]) is not None and _goes_by_points(marks(points), draft):
        draft.add_by_points(label, marks(points))
    elif are_places([mark.cell for mark in marks(header[Column.ROW_NUMBER])]):
        draft.add_by_place(label, marks(header[Column.ROW_NUMBER]))
        draft.note(
            phrase(
                "The column “{heading}” was read as the places.",
                heading=header.row.at(header[Column.ROW_NUMBER]),
            )
        )
    else:
        draft.add_in_order(label, marks(None))


def _goes_by_points(marks: Sequence[Mark], draft: Draft) -> bool:
    points = [points_of(mark) for mark in marks if not is_absent(mark.cell)]
    if points == sorted(set(points), reverse=True) and all(
        not is_absent(m.cell) for m in marks[: len(points)]
    ):
        return False
    choices = {
        Answer.POINTS: phrase("By their points: the highest is the winner"),
        Answer.ROW_ORDER: phrase("As the rows stand: the first is the winner"),
    }
    question = phrase("There is a column of points, and none of places. In what order did they finish?")
    return ask(draft.answers, Topic.NUMBERS, question, choices) == Answer.POINTS
