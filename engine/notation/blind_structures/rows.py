"""Reading one row of a blind structure as a level, a break or a remark."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.errors import Malformed
from engine.games import Game
from engine.notation.blind_structures.bets import has_bets, read_bets
from engine.notation.blind_structures.cells import (
    LENGTH_AFTER,
    TimeStyle,
    is_amount,
    is_length,
    is_nothing,
    length_in,
    read_minutes,
)
from engine.notation.blind_structures.headings import Columns, is_heading
from engine.notation.blind_structures.notes import break_lengths, without_notes
from engine.notation.delimited import Row
from engine.phrases import phrase
from engine.tournament.levels import Break, Level

_BREAK = re.compile(
    r"(?<![a-z])(?:breaks?|pause|dinner|lunch|interval|intermission|pausa|descanso|receso|cena"
    r"|δι[άα]λειμμα|πα[ύυ]ση|δε[ίι]πνο)\b",
    re.I,
)
_CHIP_CHANGE = re.compile(r"\b(?:colou?r|chip)[- ]?(?:up|race)\b", re.I)
_ONLY_A_BREAK = re.compile(
    r"(?:then |\+ ?)?(?:\d+[ -]?\w+ )?(?:break|descanso|δι[άα]λειμμα)(?: \(?\d+ ?\w+\)?)?(?: after| follows)?",
    re.I,
)
_ELSEWHERE = re.compile(r"\b(?:every|each|after levels?|cada|κ[άα]θε)\b", re.I)
_TOTAL = re.compile(r"(?:grand |sub)?(?:totals?|sum|summe|gesamt|σ[ύυ]νολο)\b", re.I)
_SETTING = re.compile(
    r"stack|chips|buy|entr|fee|add-?on|bount|player|prize|pool|guarant|seat|table|reg|level|round|:$"
    r"|fichas|recompra|jugador|premio|nivel|μ[άα]ρκες|πα[ίι]κτες|επ[ίι]πεδ",
    re.I,
)
_NUMBERED = re.compile(r"(?:level|lvl|round|l|nivel|επ[ίι]πεδο)? ?\d+\.?", re.I)
_YES = ("yes", "y", "true", "x", "1", "sí", "si", "ναι")
_NO = ("false", "n", "0")


@dataclass(frozen=True)
class Step:
    """A level or a break as its row gives it, perhaps without a length."""

    row: Row
    blinds: Level | None
    """The level, but for its length. None for a break."""
    minutes: int | None
    noted: int | None = None
    """The length that a note elsewhere gives it."""

    def lasting(self, otherwise: int) -> Level | Break:
        minutes = otherwise if self.minutes is None else self.minutes
        return replace(self.blinds, minutes=minutes) if self.blinds else Break(minutes)


def mentions_break(cell: str) -> bool:
    return bool(_BREAK.search(cell))


def is_remark(row: Row, columns: Columns) -> bool:
    """Whether the row is a total, a repeated heading, or words between the levels."""
    first = row.filled[0]
    if _TOTAL.fullmatch(first.rstrip(": ")):
        return True
    if is_heading(row) or _TOTAL.match(first) or re.match(r"#(?![A-Z/0]+[!?]?$| ?\d+$|#+$)|//", first):
        return not has_bets(row, columns)
    if _is_a_note(row, columns):
        return True
    if _is_break(row, columns):
        is_sentence = len(row.filled) == 1 and len(first.split()) > 4
        return is_sentence and not length_in(first) and not any(map(mentions_break, first.split()[:2]))
    if any(_NUMBERED.fullmatch(row.at(column)) for column in columns.labels):
        return False
    if len(row.filled) == 1 and re.search(r"[^\W\d]{3}", first) and not is_length(first):
        return not re.search(r"\d ?[/;,\t] ?\d+ ?[;, ] ?\d", first)
    return not any(re.search(r"\d|^#", row.at(column)) for column in (*columns.amounts, columns.minutes))


def is_margin(row: Row, columns: Columns) -> bool:
    """Whether the row may stand above or below the levels but not among them, such as `Stack, 10000`."""
    if has_bets(row, columns):
        return False
    if _is_break(row, columns):
        words = " ".join(row.filled)
        return bool(break_lengths(words)) and not _ELSEWHERE.search(words)
    first = row.filled[0]
    if len(row.filled) == 1 and any(row.at(column) for column in columns.labels):
        return bool(_NUMBERED.fullmatch(first))
    blinds = row.at(columns.small_blind), row.at(columns.big_blind)
    if columns.minutes is None and first in blinds and any(map(is_amount, blinds)) and not is_amount(first):
        # With no length to tell them apart, a level with a slip in one blind looks just like a setting.
        return first[0].isalpha() and bool(_SETTING.search(first))
    return (
        bool(re.match(r"[^\W\d]{3}", first))
        and not _NUMBERED.fullmatch(first)
        and not row.at(columns.minutes)
    )


def read_row(row: Row, columns: Columns, games: Mapping[str, Game]) -> tuple[Step, ...]:
    """The row's level or break, or both where a column gives the break that follows the level."""
    if _is_break(row, columns):
        return (Step(row, None, _break_minutes(row, columns)),)
    level = Step(row, read_bets(row, columns, games), _level_minutes(row, columns))
    if note := next((cell for cell in row.cells if _ONLY_A_BREAK.fullmatch(cell)), None):
        raise Malformed(
            phrase("This has both blinds and “{note}”. Give the break a row of its own.", note=note)
        )
    after = row.at(columns.breaks)
    if is_nothing(after) or after.lower() in _NO:
        return (level,)
    if after.lower() in _YES:
        raise Malformed(phrase("This has blinds and is marked as a break. Give the break a row of its own."))
    return level, Step(row, None, read_minutes(after, columns.style))


def _is_a_note(row: Row, columns: Columns) -> bool:
    """Whether the row tells how long levels last, and is not itself a level or a break."""
    if has_bets(row, columns) or any(_NUMBERED.fullmatch(row.at(column)) for column in columns.labels):
        return False
    words = row.words
    rest = without_notes(words)
    has_length = bool(length_in(rest)) or (
        is_length(row.at(columns.minutes)) and row.at(columns.minutes) in rest
    )
    is_break = bool(_BREAK.match(rest) or (mentions_break(rest) and has_length))
    return rest != words and not is_break


def _is_break(row: Row, columns: Columns) -> bool:
    if has_bets(row, columns):
        # Formulas often fill in the blinds of a row that is labelled as a break.
        return any(_ONLY_A_BREAK.fullmatch(row.at(column)) for column in (*columns.labels, columns.game))
    blinds = [row.at(column) for column in columns.for_bets]
    if any(re.search("[1-9]", cell) and not mentions_break(cell) for cell in blinds):
        # A level with a slip in it, unless the number is the length that follows the word.
        return any(map(mentions_break, row.filled[:1]))
    marked = row.at(columns.breaks)
    return (
        any(map(mentions_break, row.cells))
        or not (is_nothing(marked) or marked.lower() in _NO)
        or (any(map(_CHIP_CHANGE.search, row.cells)) and is_length(row.at(columns.minutes)))
    )


def _break_minutes(row: Row, columns: Columns) -> int | None:
    words = [without_notes(cell) for cell in row.cells if mentions_break(cell)]
    if len(row.filled) == 1 and _ELSEWHERE.search(without_notes(row.filled[0])):
        raise Malformed(
            phrase("“{cell}” cannot be placed. Give each break a row where it falls.", cell=row.filled[0])
        )
    lengths = {read_minutes(length, TimeStyle()) for cell in words if (length := length_in(cell))}
    own = row.at(columns.minutes)
    if not is_nothing(own) and not mentions_break(own):
        lengths.add(read_minutes(own, columns.style))
    if not lengths:
        # People type the length next to the word, whichever column that is.
        beside = {row.at(column) for column in (*columns.amounts, columns.breaks)} - {"0", *_YES}
        lengths = {read_minutes(cell, columns.style) for cell in beside if is_length(cell)}
    if len(lengths) > 1:
        raise Malformed(
            phrase(
                "The break is given as both {least} and {most} minutes.",
                least=min(lengths),
                most=max(lengths),
            )
        )
    return min(lengths, default=None)


def _level_minutes(row: Row, columns: Columns) -> int | None:
    """The level's length, from its column or from beside its number or blinds, as in `1 (15 mins)`."""
    beside = [length_in(row.at(column)) for column in columns.labels if not mentions_break(row.at(column))]
    beside += LENGTH_AFTER.findall(row.at(columns.blinds))
    lengths = {read_minutes(length, TimeStyle()) for length in beside if length}
    if not is_nothing(own := row.at(columns.minutes)):
        lengths.add(read_minutes(own, columns.style))
    if len(lengths) > 1:
        raise Malformed(
            phrase(
                "The level is given as both {least} and {most} minutes.",
                least=min(lengths),
                most=max(lengths),
            )
        )
    return min(lengths, default=None)
