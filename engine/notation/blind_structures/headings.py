"""Identifying the columns of a blind structure by their headings."""

import re
import unicodedata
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
from engine.notation.delimited import Row
from engine.phrases import phrase, phrase_in


@dataclass(frozen=True)
class Columns:
    """The index of each known column. The blinds have one or two, unless the limits stand in for them."""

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
    game: int | None = None
    limits: int | None = None
    """Both bets in one cell. It can be the column of the blinds too, where each row's game tells which."""
    small_bet: int | None = None
    big_bet: int | None = None
    bring_in: int | None = None
    has_limit_games: bool = False
    """Some row names a game that is only played at fixed limit."""

    @property
    def for_blinds(self) -> tuple[int | None, ...]:
        return self.small_blind, self.big_blind, self.blinds

    @property
    def for_bets(self) -> tuple[int | None, ...]:
        return *self.for_blinds, self.limits, self.small_bet, self.big_bet

    @property
    def amounts(self) -> tuple[int | None, ...]:
        return *self.for_bets, self.ante, self.bring_in

    @property
    def has_limits(self) -> bool:
        return self.limits not in (None, self.blinds) or (self.small_bet, self.bring_in) != (None, None)


class _Kind(Enum):
    """What a column holds."""

    LABEL = phrase_in("amount in a level", "level")
    SMALL_BLIND = phrase_in("amount in a level", "small blind")
    BIG_BLIND = phrase_in("amount in a level", "big blind")
    BLINDS = phrase_in("amount in a level", "blinds")
    STAKES = phrase_in("amount in a level", "stakes")
    """Blinds, unless other columns show that they are limits."""
    LIMITS = phrase_in("amount in a level", "limits")
    SMALL_BET = phrase_in("amount in a level", "small bet")
    BIG_BET = phrase_in("amount in a level", "big bet")
    BRING_IN = phrase_in("amount in a level", "bring-in")
    GAME = phrase_in("amount in a level", "game")
    ANTE = phrase_in("amount in a level", "ante")
    MINUTES = phrase_in("amount in a level", "length")
    TIME = phrase_in("amount in a level", "time")
    """A length, unless another column is one: it is as often the time of day."""
    START = "start"
    END = "end"
    BREAK = phrase_in("amount in a level", "break")


_UNIT = "(?:minutes?|minuten|minutos|mins?|hours|hrs|seconds|secs?|horas|segundos|λεπτα|ωρες)"
_SMALL, _BIG = "(?:sb|s|sm|small|little|low)(?:blinds?)?", "(?:bb|b|big|large|high)(?:blinds?)?"
_FLOP, _STUD = "(?:(?:limit|flop|holdem|omaha)+(?:games?)?)?", "(?:(?:stud|razz)+(?:games?)?)?"
_BLIND = "(?:blinds?|τυφλ[οα]|μπλαιντ)"
_HEADINGS = {
    _Kind.LABEL: (
        "(?:blind)?(?:levels?|lvl|lv|round|stage|niveau|nivel(?:es)?|ronda|stufe|επιπεδ[οα]|γυρος)(?:no|nr|number)?"
        "|no|nr|type|αα"
    ),
    _Kind.SMALL_BLIND: (
        f"{_SMALL}(?:amount|size)?|blinds?(?:small|sb)|petiteblinde?|kleinerblind"
        f"|(?:ciega|c)?(?:pequena|chica|menor)|cp|μικρ[οη]{_BLIND}?"
    ),
    _Kind.BIG_BLIND: (
        f"{_BIG}(?:amount|size)?|blinds?(?:big|bb)|grosseblinde?|gro(?:ss|ß)erblind"
        f"|(?:ciega|c)?(?:grande|mayor)|cg|μεγαλ[οη]{_BLIND}?"
    ),
    _Kind.BLINDS: (
        f"(?:{_FLOP}(?:blinde?s?|ciegas|τυφλα)(?:sbbb)?|stakessbbb|{_SMALL}(?:and)?{_BIG})"
        "(?:(?:and|y|και)?(?:bb)?antes?|bba)?"
    ),
    _Kind.STAKES: "(?:stakes|blinds(?:or)?limits|limits(?:or)?blinds)(?:(?:and)?(?:bb)?antes?|bba)?",
    _Kind.LIMITS: f"(?:betting|bet|{_STUD})limits?|bets|betsizes?|small(?:bet)?(?:and)?bigbets?|limites|ορια",
    _Kind.SMALL_BET: (
        "(?:small|sm|low|lower|min|minimum)(?:bet|limit)|complet(?:e|ion)(?:bet|to)?"
        "|apuesta(?:pequena|minima)|μικροπονταρισμα"
    ),
    _Kind.BIG_BET: "(?:big|large|high|upper)(?:bet|limit)|apuestagrande|μεγαλοπονταρισμα",
    _Kind.BRING_IN: f"{_STUD}(?:bringin|lowcard|force|forcedbet)",
    _Kind.GAME: "games?(?:type|name)?|variant|discipline|spiel|jeu|juego|modalidad|παιχνιδι",
    _Kind.ANTE: (
        f"bba|αντε|(?:{_BIG}|button|btn|table|player|{_STUD})?antes?"
        "(?:bb|bigblind|amount|size|each|perplayer)?"
    ),
    _Kind.MINUTES: (
        f"(?:level|round|blind)?(?:(?:duration|length|dur|dauer|duree)(?:in)?{_UNIT}?"
        f"|(?:time(?:in)?)?{_UNIT})(?:perlevel)?|(?:level|round)time|timeperlevel"
        f"|(?:duracion|διαρκεια)(?:delnivel|επιπεδου)?(?:en|σε)?{_UNIT}?"
        f"|(?:(?:tiempo|χρονος)(?:en|σε)?)?{_UNIT}(?:pornivel|αναεπιπεδο)?"
    ),
    _Kind.TIME: "time|zeit|temps|tiempo|clock|timer|χρονος",
    _Kind.START: (
        "(?:level|est|approx)?(?:starts?|starting|begin[sn]?|from)(?:time|at)?|timeofday|uhrzeit"
        "|hora|(?:horade)?(?:inicio|comienzo)|ωρα(?:εναρξης)?|εναρξη"
    ),
    _Kind.END: "(?:ends?|finish|until|to)(?:time|at)?|(?:horade)?fin|ληξη",
    _Kind.BREAK: f"(?:is)?(?:breaks?|pause|pausa|descanso|διαλειμμα)(?:after)?(?:length|duration|time)?{_UNIT}?",
}
_LASTS = "(?: (?:length|duration|(?:will )?(?:is|are|be|lasts?)))"
_HEADING = re.compile("|".join(f"(?P<{kind.name}>{words})" for kind, words in _HEADINGS.items()))


def headings_in(row: Row) -> int:
    """The number of different kinds of column that the row names."""
    return len(set(map(_kind_of, row.cells)) - {None})


def find_heading(rows: Sequence[Row]) -> tuple[Row, Sequence[Row]] | None:
    """The heading and the rows below it. One that names the blinds beats one over a block of settings."""
    found = list(_headings(rows))
    blinds = {_Kind.SMALL_BLIND, _Kind.BIG_BLIND, _Kind.BLINDS, _Kind.STAKES, _Kind.LABEL}
    return next(
        (each for each in found if blinds & set(map(_kind_of, each[0].cells))), found[0] if found else None
    )


def _headings(rows: Sequence[Row]) -> Iterator[tuple[Row, Sequence[Row]]]:
    for index, row in enumerate(rows):
        if not is_heading(row):
            continue
        below = rows[index + 1 :]
        if below and is_heading(below[0]):
            # A merged "Blinds" over "Small" and "Big".
            pairs = zip_longest(row.cells, below[0].cells, fillvalue="")
            cells = tuple(lower if _kind_of(lower) else upper or lower for upper, lower in pairs)
            yield Row(below[0].number, cells), below[1:]
        else:
            yield row, below


def timetable_columns(heading: Row, rows: Sequence[Row]) -> tuple[int, int] | None:
    """The columns of the start and the end, if nothing else gives the length. One column may hold both."""
    kinds = list(map(_kind_of, heading.cells))
    if _Kind.MINUTES in kinds:
        return None
    if _Kind.TIME in kinds:
        time = kinds.index(_Kind.TIME)
        cells = [row.at(time) for row in rows]
        if any(map(time_span, cells)):
            return time, time
        if not is_clock(cells):
            return None
        kinds[time] = _Kind.START
    if _Kind.START not in kinds or _Kind.END not in kinds:
        return None
    return kinds.index(_Kind.START), kinds.index(_Kind.END)


def is_heading(row: Row) -> bool:
    return headings_in(row) >= 2 and not any(cell[0].isdigit() for cell in row.filled)


def headed_columns(heading: Row, below: Sequence[Row]) -> Columns:
    """The columns that `heading` names. Those with other headings, such as notes and totals, are left out."""
    body = [row for row in below if not is_heading(row)]

    def all_of(kind: _Kind) -> list[int]:
        return [index for index, cell in enumerate(heading.cells) if _kind_of(cell) is kind]

    def one_of(kind: _Kind) -> int | None:
        found = all_of(kind)
        used = [index for index in found if not all(_is_unused(row.at(index)) for row in body)]
        for first, second in pairwise(used):
            if any(row.at(first) != row.at(second) for row in body):
                raise Malformed(
                    phrase(
                        "Both “{first}” and “{second}” could be the {name}. Keep one of these columns.",
                        first=heading.at(first),
                        second=heading.at(second),
                        name=kind.value,
                    )
                )
        return next(iter(used or found), None)

    small, big, blinds = one_of(_Kind.SMALL_BLIND), one_of(_Kind.BIG_BLIND), None
    # "Limit" also heads a column that says "No limit".
    limits, small_bet, big_bet, bring_in = (
        index if any(re.search(r"\d", row.at(index)) for row in body) else None
        for index in map(one_of, (_Kind.LIMITS, _Kind.SMALL_BET, _Kind.BIG_BET, _Kind.BRING_IN))
    )
    stakes, game = one_of(_Kind.STAKES), one_of(_Kind.GAME)
    has_bets = (limits, small_bet) != (None, None)
    has_blinds = big is not None or bool(all_of(_Kind.BLINDS))
    is_for_stud = bring_in is not None and game is None
    if not has_bets and (is_for_stud or has_blinds) and stakes is not None and _has_pairs(stakes, body):
        limits, stakes, has_bets = stakes, None, True
    if has_bets:
        _refuse_other_blinds(heading)
    if small is None or big is None:
        if (blinds := one_of(_Kind.BLINDS)) is None:
            blinds = stakes
        if blinds is None and not has_bets:
            blinds = next((index for index in all_of(_Kind.LABEL) if _has_pairs(index, body)), None)
        if blinds is None and not (has_bets and small is big is None):
            if big is not None:
                raise Malformed(phrase("No column is headed “Small Blind”."))
            raise Malformed(
                phrase("No column is headed “Blinds”.")
                if small is None
                else phrase("No column is headed “Big Blind”.")
            )
        small = big = None
        if blinds is not None and not heading.at(blinds + 1) and not _has_pairs(blinds, body):
            small, big, blinds = blinds, blinds + 1, None
        elif blinds == stakes and game is not None and not has_bets:
            limits = blinds
    if limits is not None and not heading.at(limits + 1) and not _has_pairs(limits, body):
        small_bet, big_bet, limits = limits, limits + 1, None

    is_length_by_name = (minutes := one_of(_Kind.MINUTES)) is not None
    starts = [index for index in all_of(_Kind.START) if any(time_of_day(row.at(index)) for row in body)]
    if not is_length_by_name:
        minutes = one_of(_Kind.TIME)
    clocks = [index for index in all_of(_Kind.TIME) if is_clock([row.at(index) for row in body])]
    if minutes in clocks:
        minutes = None
    lengths = [row.at(minutes) for row in body if is_length(row.at(minutes))]
    if _is_running(lengths) and (not is_length_by_name or _adds_up(lengths)):
        raise Malformed(
            phrase(
                "“{heading}” keeps rising, like a clock. If these are start times, head the column “Start”. "
                "If they are lengths, head it “Minutes”.",
                heading=heading.at(minutes),
            )
            if not is_length_by_name
            else phrase(
                "“{heading}” keeps rising, like a clock. Give each level's own length there.",
                heading=heading.at(minutes),
            )
        )
    ante = one_of(_Kind.ANTE)
    if ante is None and (
        unsure := [c for c in heading.cells if re.search(r"\bante", c, re.I) and not _kind_of(c)]
    ):
        raise Malformed(
            phrase("If “{heading}” is the ante, head it “Ante”. If not, remove it.", heading=unsure[0])
        )
    return Columns(
        labels=tuple(index for index in all_of(_Kind.LABEL) if index != blinds),
        small_blind=small,
        big_blind=big,
        blinds=blinds,
        ante=ante,
        minutes=minutes,
        breaks=one_of(_Kind.BREAK),
        style=time_style(heading.at(minutes), (row.at(minutes) for row in body)),
        start=next(iter(starts + clocks), None),
        day=next(
            (index for index, cell in enumerate(heading.cells) if _plain(cell) in ("day", "dia", "ημερα")),
            None,
        ),
        heading=heading,
        game=game,
        limits=limits,
        small_bet=small_bet,
        big_bet=big_bet,
        bring_in=bring_in,
    )


def _refuse_other_blinds(heading: Row) -> None:
    """Refuse a second set of stakes, such as "NL blinds" beside the limits, which would be dropped unseen."""
    if other := next(
        (cell for cell in heading.cells if re.search(r"\bblinds\b", cell, re.I) and not _kind_of(cell)), None
    ):
        raise Malformed(
            phrase(
                "If “{other}” are the blinds, head them “Blinds”. A level has one game here: for games with "
                "different stakes, give each a row, with its name under “Game”.",
                other=other,
            )
        )


def _kind_of(cell: str) -> _Kind | None:
    if cell == "#":
        return _Kind.LABEL
    words = re.sub(r"[\W_]", "", re.sub(r"[(\[][^)\]]*[)\]]", "", _plain(cell)))
    if not (match := _HEADING.fullmatch(words)) or not match.lastgroup:
        return None
    kind = _Kind[match.lastgroup]
    if kind is _Kind.BIG_BLIND and "ante" in cell.lower():
        return _Kind.ANTE
    return _Kind.MINUTES if kind is _Kind.TIME and re.search(_UNIT, _plain(cell)) else kind


def _plain(cell: str) -> str:
    """In lower case and without accents, which Greek drops in capitals and people drop anyway."""
    letters = unicodedata.normalize("NFD", cell.lower().replace("º", "o"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _is_unused(cell: str) -> bool:
    return is_nothing(cell) or cell == "0"


def _has_pairs(column: int, rows: Sequence[Row]) -> bool:
    """Whether a column holds both blinds, as in 25/50. Dates count, since that is what they were typed as."""
    cells = [row.at(column) for row in rows if re.search(r"\d", row.at(column))]
    return any(len(blinds_parts(cell)) > 1 for cell in cells[:1]) or (
        2 * sum(len(blinds_parts(cell)) > 1 and not is_amount(cell) for cell in cells) > len(cells)
    )


def _is_running(cells: Sequence[str]) -> bool:
    """Whether the cells keep rising, as a clock does."""
    times = [[int(digits) for digits in re.findall("[0-9]+", cell)] for cell in cells]
    enough = 3 if any(":" in cell for cell in cells) else 4
    return len(times) >= enough and all(earlier < later for earlier, later in pairwise(times))


def _adds_up(cells: Sequence[str]) -> bool:
    """Whether the cells are the minutes so far, as in 20, 40, 60, 80, 100."""
    totals = [int(cell) for cell in cells if re.fullmatch("[0-9]{1,4}", cell) and int(cell)]
    steps = [later - earlier for earlier, later in pairwise(totals)]
    return len(totals) >= 5 and 2 * steps.count(totals[0]) > len(steps)
