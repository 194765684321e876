"""What the columns of a blind structure hold, going by their headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise, zip_longest

from engine.errors import Malformed
from engine.notation.blind_structures.cells import (
    TimeStyle,
    blinds_parts,
    is_amount,
    is_length,
    is_nothing,
    time_style,
)
from engine.notation.blind_structures.clock import is_clock, time_of_day, time_span
from engine.notation.blind_structures.sheet import Row


@dataclass(frozen=True)
class Columns:
    """Either `blinds` or both `small_blind` and `big_blind` are there."""

    labels: tuple[int, ...] = ()
    small_blind: int | None = None
    big_blind: int | None = None
    blinds: int | None = None
    ante: int | None = None
    minutes: int | None = None
    breaks: int | None = None
    style: TimeStyle = field(default_factory=TimeStyle)
    start: int | None = None
    """The time of day at which each step starts."""
    day: int | None = None
    heading: Row | None = None

    @property
    def amounts(self) -> tuple[int | None, ...]:
        return self.small_blind, self.big_blind, self.blinds, self.ante


class _Holds(Enum):
    LABEL = "level"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    BLINDS = "blinds"
    ANTE = "ante"
    MINUTES = "length"
    TIME = "time"
    """A length, unless another column is one: it is as often the time of day."""
    START = "start"
    END = "end"
    BREAK = "break"


_UNIT = "(?:minutes?|minuten|minutos|mins?|hours|hrs|seconds|secs?)"
_SMALL, _BIG = "(?:sb|s|sm|small|little|low)(?:blinds?)?", "(?:bb|b|big|large|high)(?:blinds?)?"
_HEADINGS = {
    _Holds.LABEL: "(?:blind)?(?:levels?|lvl|lv|round|stage|niveau|nivel|stufe)(?:no|nr|number)?|no|nr|type",
    _Holds.SMALL_BLIND: f"{_SMALL}(?:amount|size)?|blinds?(?:small|sb)|petiteblinde?|kleinerblind|ciegapeque[ñn]a",
    _Holds.BIG_BLIND: f"{_BIG}(?:amount|size)?|blinds?(?:big|bb)|grosseblinde?|gro(?:ss|ß)erblind|ciegagrande",
    _Holds.BLINDS: f"(?:(?:blinde?s?|stakes|ciegas)(?:sbbb)?|{_SMALL}(?:and)?{_BIG})(?:(?:and)?(?:bb)?antes?|bba)?",
    _Holds.ANTE: f"bba|(?:{_BIG}|button|btn|table|player)?antes?(?:bb|bigblind|amount|size|each|perplayer)?",
    _Holds.MINUTES: (
        f"(?:level|round|blind)?(?:(?:duration|length|dur|dauer|dur[eé]e|duraci[oó]n)(?:in)?{_UNIT}?"
        f"|(?:time(?:in)?)?{_UNIT})(?:perlevel)?|(?:level|round)time|timeperlevel"
    ),
    _Holds.TIME: "time|zeit|temps|tiempo|clock|timer",
    _Holds.START: "(?:level|est|approx)?(?:starts?|starting|begin[sn]?|from)(?:time|at)?|timeofday|uhrzeit",
    _Holds.END: "(?:ends?|finish|until|to)(?:time|at)?",
    _Holds.BREAK: f"(?:is)?(?:breaks?|pause)(?:after)?(?:length|duration|time)?{_UNIT}?",
}
_LASTS = "(?: (?:length|duration|(?:will )?(?:is|are|be|lasts?)))"
_HEADING = re.compile("|".join(f"(?P<{holds.name}>{words})" for holds, words in _HEADINGS.items()))


def headings_in(row: Row) -> int:
    """How many different things the row names."""
    return len(set(map(_holds, row.cells)) - {None})


def find_heading(rows: Sequence[Row]) -> tuple[Row, Sequence[Row]] | None:
    """The heading and the rows below it. One that names the blinds beats one over a block of settings."""
    found = list(_headings(rows))
    blinds = {_Holds.SMALL_BLIND, _Holds.BIG_BLIND, _Holds.BLINDS, _Holds.LABEL}
    return next(
        (each for each in found if blinds & set(map(_holds, each[0].cells))), found[0] if found else None
    )


def _headings(rows: Sequence[Row]) -> Iterator[tuple[Row, Sequence[Row]]]:
    for index, row in enumerate(rows):
        if not is_heading(row):
            continue
        below = rows[index + 1 :]
        if below and is_heading(below[0]):
            # A merged "Blinds" over "Small" and "Big".
            pairs = zip_longest(row.cells, below[0].cells, fillvalue="")
            cells = tuple(lower if _holds(lower) else upper or lower for upper, lower in pairs)
            yield Row(below[0].number, cells), below[1:]
        else:
            yield row, below


def timetable_columns(heading: Row, rows: Sequence[Row]) -> tuple[int, int] | None:
    """Those of the start and the end, if nothing else gives the length. One column may hold both."""
    held = list(map(_holds, heading.cells))
    if _Holds.MINUTES in held:
        return None
    if _Holds.TIME in held:
        time = held.index(_Holds.TIME)
        cells = [row.at(time) for row in rows]
        if any(map(time_span, cells)):
            return time, time
        if not is_clock(cells):
            return None
        held[time] = _Holds.START
    if _Holds.START not in held or _Holds.END not in held:
        return None
    return held.index(_Holds.START), held.index(_Holds.END)


def is_heading(row: Row) -> bool:
    return headings_in(row) >= 2 and not any(cell[0].isdigit() for cell in row.filled)


def headed_columns(heading: Row, below: Sequence[Row]) -> Columns:
    """Columns with other headings, such as notes and totals, are left out."""
    body = [row for row in below if not is_heading(row)]

    def all_of(holds: _Holds) -> list[int]:
        return [index for index, cell in enumerate(heading.cells) if _holds(cell) is holds]

    def one_of(holds: _Holds) -> int | None:
        found = all_of(holds)
        used = [index for index in found if not all(_is_unused(row.at(index)) for row in body)]
        for first, second in pairwise(used):
            if any(row.at(first) != row.at(second) for row in body):
                raise Malformed(
                    f"Both “{heading.at(first)}” and “{heading.at(second)}” could be the {holds.value}. "
                    "Keep one of these columns."
                )
        return next(iter(used or found), None)

    small, big, blinds = one_of(_Holds.SMALL_BLIND), one_of(_Holds.BIG_BLIND), None
    if small is None or big is None:
        if (blinds := one_of(_Holds.BLINDS)) is None:
            blinds = next((index for index in all_of(_Holds.LABEL) if _has_pairs(index, body)), None)
        if blinds is None:
            missing = "Small Blind" if big is not None else "Big Blind" if small is not None else "Blinds"
            raise Malformed(f"No column is headed “{missing}”.")
        small = big = None
        if not heading.at(blinds + 1) and not _has_pairs(blinds, body):
            small, big, blinds = blinds, blinds + 1, None

    is_length_by_name = (minutes := one_of(_Holds.MINUTES)) is not None
    starts = [index for index in all_of(_Holds.START) if any(time_of_day(row.at(index)) for row in body)]
    if not is_length_by_name:
        minutes = one_of(_Holds.TIME)
    clocks = [index for index in all_of(_Holds.TIME) if is_clock([row.at(index) for row in body])]
    if minutes in clocks:
        minutes = None
    lengths = [row.at(minutes) for row in body if is_length(row.at(minutes))]
    if _is_running(lengths) and (not is_length_by_name or _adds_up(lengths)):
        raise Malformed(
            f"“{heading.at(minutes)}” keeps rising, like a clock. "
            "If these are start times, head the column “Start”. If they are lengths, head it “Minutes”."
            if not is_length_by_name
            else f"“{heading.at(minutes)}” keeps rising, like a clock. Give each level's own length there."
        )
    ante = one_of(_Holds.ANTE)
    if ante is None and (
        unsure := [c for c in heading.cells if re.search(r"\bante", c, re.I) and not _holds(c)]
    ):
        raise Malformed(f"If “{unsure[0]}” is the ante, head it “Ante”. If not, remove it.")
    return Columns(
        labels=tuple(index for index in all_of(_Holds.LABEL) if index != blinds),
        small_blind=small,
        big_blind=big,
        blinds=blinds,
        ante=ante,
        minutes=minutes,
        breaks=one_of(_Holds.BREAK),
        style=time_style(heading.at(minutes), (row.at(minutes) for row in body)),
        start=next(iter(starts + clocks), None),
        day=next((index for index, cell in enumerate(heading.cells) if cell.lower() == "day"), None),
        heading=heading,
    )


def _holds(cell: str) -> _Holds | None:
    if cell == "#":
        return _Holds.LABEL
    words = re.sub(r"[\W_]", "", re.sub(r"[(\[][^)\]]*[)\]]", "", cell.lower()))
    if not (match := _HEADING.fullmatch(words)) or not match.lastgroup:
        return None
    holds = _Holds[match.lastgroup]
    if holds is _Holds.BIG_BLIND and "ante" in cell.lower():
        return _Holds.ANTE
    return _Holds.MINUTES if holds is _Holds.TIME and re.search(_UNIT, cell.lower()) else holds


def _is_unused(cell: str) -> bool:
    return is_nothing(cell) or cell == "0"


def _has_pairs(column: int, rows: Sequence[Row]) -> bool:
    """Dates count as pairs, since that is what they were typed as."""
    cells = [row.at(column) for row in rows if re.search(r"\d", row.at(column))]
    return any(len(blinds_parts(cell)) > 1 for cell in cells[:1]) or (
        2 * sum(len(blinds_parts(cell)) > 1 and not is_amount(cell) for cell in cells) > len(cells)
    )


def _is_running(cells: Sequence[str]) -> bool:
    times = [[int(digits) for digits in re.findall("[0-9]+", cell)] for cell in cells]
    enough = 3 if any(":" in cell for cell in cells) else 4
    return len(times) >= enough and all(earlier < later for earlier, later in pairwise(times))


def _adds_up(cells: Sequence[str]) -> bool:
    """As in 20, 40, 60, 80, 100: the minutes so far."""
    totals = [int(cell) for cell in cells if re.fullmatch("[0-9]{1,4}", cell) and int(cell)]
    steps = [later - earlier for earlier, later in pairwise(totals)]
    return len(totals) >= 5 and 2 * steps.count(totals[0]) > len(steps)
