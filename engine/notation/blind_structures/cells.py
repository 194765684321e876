"""Parsing chips, blinds and lengths of time from a spreadsheet's cells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from engine.errors import Malformed
from engine.phrases import phrase, phrase_in

_NOTHING = re.compile(
    r"[-‐‑‒–—―−]*|n/?a|no|none|nil|null|no antes?|ninguno|nada|sin antes?|[όο]χι|χωρ[ίι]ς(?: ante)?", re.I
)
_AMOUNT = re.compile(
    r"(?:t?[$€£]|t)? ?([0-9][0-9.,'’ _]*?) ?(k|m|e\+?[0-9]{1,2})? ?(?:[$€£]|chips|fichas|μ[άα]ρκες)?", re.I
)
_GROUPED = re.compile(r"([1-9]\d{0,2}(?:,\d\d)*([,.'’ _])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_DECIMAL = re.compile(r"(\d+)(?:[.,](\d+))?")
_MONTHS = "jan|feb|fév|m[aä]r|mrz|a[pvb]r|ma[yi]|jun|jul|jui|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(
    rf"(?:\d{{1,2}}[-./ ]+)?(?:{_MONTHS})\w*\.?(?:[-./, ]+\d{{1,4}}){{0,2}}"
    r"|(?:\d{4}-\d\d-\d\d|\d\d?[-./]\d\d?[-./](?:19|20)\d\d)(?:[ T][\d:]+(?: [ap]m)?)?|\d\d\.\d\d\.(?:\d\d)?",
    re.I,
)

_NUMBER = r"[0-9]+(?:[.,][0-9]+)?"
_EXPONENT = re.compile(rf"{_NUMBER}e\+?[0-9]{{1,2}}", re.I)
_HOURS = r"(?:hours?|horas?|hrs?|h|std|[ώω]ρ(?:α|ες))(?![a-z])\.?"
_MINUTES = r"(?:(?:minut[a-z]*|mins?|mn|λεπτ[άαόο]|λ(?!\w)|m(?![0-9]\b))(?![a-z])\.?|['’′])"
_SECONDS = r"(?:seconds?|segundos?|secs?|s|δευτερ[όο]λεπτα)(?![a-z])\.?"
_WITH_UNITS = re.compile(
    rf"(?:({_NUMBER})[ -]?{_HOURS} ?)?(?:({_NUMBER})[ -]?(?:{_MINUTES} ?|$))?(?:({_NUMBER}) ?{_SECONDS})?",
    re.I,
)
_CLOCK = re.compile(rf"([0-9]+):([0-5][0-9])(?::([0-5][0-9]))?(?: ?({_HOURS})| ?({_MINUTES}))?", re.I)
LENGTH_IN_WORDS = (
    rf"(?<![\w.,])(?<![0-9]:){_NUMBER}[ -]?(?:{_HOURS}(?: ?[0-9]+(?: ?{_MINUTES})?)?|{_MINUTES})"
)
_IN_WORDS = re.compile(LENGTH_IN_WORDS, re.I)
LENGTH_AFTER = re.compile(r" ?[(\[@–—-]? ?\b([0-9]{1,3}[ -]?(?:min[a-z]*|λεπτ[άα]))\.?[)\]]?$", re.I)
"""A length after the blinds, as in `25/50 (15 min)`."""
_MAX_LIKELY_HOURS = 4


@dataclass(frozen=True)
class TimeStyle:
    """How a column of lengths is written."""

    unit: Fraction = Fraction(1)
    """The minutes in a bare 1."""
    has_hours: bool | None = None
    """Whether 1:00 is an hour or a minute. None if nothing tells."""


def time_style(heading: str, cells: Iterable[str]) -> TimeStyle:
    """How a column writes its lengths, judged from its heading and its cells."""
    heading = heading.lower()
    if re.search(r"\bhh?:mm?\b", heading):
        return TimeStyle(has_hours=True)
    if re.search(r"\b(?:mm?|min):(?:ss?|sec)\b", heading):
        return TimeStyle(has_hours=False)
    if re.search(rf"\b{_HOURS}", heading):
        return TimeStyle(Fraction(60), has_hours=True)
    if re.search(r"\b(?:seconds|secs?|segundos|δευτερ[όο]λεπτα)\b|\w+ \(s\)", heading):
        return TimeStyle(Fraction(1, 60), has_hours=False)
    signs = {_has_hours(clock) for cell in cells if (clock := _CLOCK.fullmatch(cell)) and not clock[3]} - {
        None
    }
    return TimeStyle(has_hours=signs.pop() if len(signs) == 1 else None)


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def is_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(cell))


def is_length(cell: str) -> bool:
    return bool(cell and (_WITH_UNITS.fullmatch(cell) or _CLOCK.fullmatch(cell)))


def length_in(words: str) -> str | None:
    """The first length of time in `words`, such as the `10 min` of `Break (10 min)`."""
    found = _IN_WORDS.search(words)
    return found[0] if found else None


def read_amount(cell: str, name: str) -> int:
    """Parse a number of chips. Chips are whole, so a point or comma before exactly three digits parts thousands."""
    if not cell:
        raise Malformed(phrase("The {name} is missing.", name=name))
    _refuse_date(cell, name)
    if cell[0] in "-−" and is_amount(cell[1:]):
        raise Malformed(phrase("The {name} “{cell}” is below 0.", name=name, cell=cell))
    match = _AMOUNT.fullmatch(cell)
    digits, suffix = (match[1], (match[2] or "").lower()) if match else ("", "")
    if not suffix.startswith("e") and (grouped := _GROUPED.fullmatch(digits)):
        if suffix and re.fullmatch(r"\d+[.,]\d{3}", digits):
            raise Malformed(
                phrase(
                    "The {name} “{cell}” can be read in two ways. Write it out in full.", name=name, cell=cell
                )
            )
        value = Fraction(re.sub(r"\D", "", grouped[1]) + "." + (grouped[3] or "0"))
    elif _DECIMAL.fullmatch(digits):
        value = _fraction(digits)
    else:
        raise Malformed(phrase("The {name} “{cell}” is not a number of chips.", name=name, cell=cell))
    value *= 10 ** (int(suffix[1:]) if suffix.startswith("e") else {"": 0, "k": 3, "m": 6}[suffix])
    if value.denominator != 1:
        raise Malformed(phrase("The {name} “{cell}” is not a whole number of chips.", name=name, cell=cell))
    return int(value)


def blinds_parts(cell: str) -> list[str]:
    if _EXPONENT.fullmatch(cell):
        return [cell]
    return re.split(r" ?(?:[-–—/\\⁄(+]|,? antes?:?) ?(?:antes?:? ?)?", cell.removesuffix(")"), flags=re.I)


def read_blinds(cell: str) -> tuple[int, int, int | None]:
    """Parse the small blind, big blind and any ante from `25/50`, `25/50/5` or `25/50 (5)`."""
    _refuse_date(cell, phrase_in("amount in a level", "blinds cell"))
    parts = blinds_parts(re.sub(r"/ ?[-–—]$", "/0", cell))
    if len(parts) not in (2, 3):
        if re.fullmatch(r"[345]\d{4}", cell):
            raise _date_error(cell, phrase_in("amount in a level", "blinds cell"))
        raise Malformed(
            phrase("The blinds “{cell}” should be a small and a big blind, such as 25/50.", cell=cell)
        )
    small, big = (
        read_amount(parts[0], phrase_in("amount in a level", "small blind")),
        read_amount(parts[1], phrase_in("amount in a level", "big blind")),
    )
    ante = read_amount(parts[2], phrase_in("amount in a level", "ante")) if len(parts) == 3 else None
    if ante and max(small, big) <= 31 and big < ante < 100:
        raise _date_error(cell, phrase_in("amount in a level", "blinds cell"))
    if parts[1][-1].isalpha() and small * 100 < big:
        raise Malformed(
            phrase("The blinds “{cell}” can be read in two ways. Write both out in full.", cell=cell)
        )
    return small, big, ante


def read_limits(cell: str) -> tuple[int, int]:
    """Parse the small and the big bet from `100/200`."""
    _refuse_date(cell, phrase_in("amount in a level", "limits cell"))
    if len(parts := blinds_parts(cell)) != 2:
        raise Malformed(
            phrase("The limits “{cell}” should be a small and a big bet, such as 100/200.", cell=cell)
        )
    return read_amount(parts[0], phrase_in("amount in a level", "small bet")), read_amount(
        parts[1], phrase_in("amount in a level", "big bet")
    )


def read_minutes(cell: str, style: TimeStyle) -> int:
    if is_nothing(cell):
        raise Malformed(phrase("The length in minutes is missing."))
    # Excel shows 0:15 as a quarter past midnight.
    text = re.sub(r"^12(:\d\d(?::00)?) ?am$", r"0\1", cell, flags=re.I)
    if re.fullmatch(_NUMBER, text) or _EXPONENT.fullmatch(text):
        minutes = _fraction(text) * style.unit
    elif clock := _CLOCK.fullmatch(text):
        minutes = _clock_minutes(clock, style)
    elif units := _WITH_UNITS.fullmatch(text):
        hours, whole, seconds = (_fraction(part or "0") for part in units.groups())
        minutes = hours * 60 + whole + seconds / 60
    else:
        raise Malformed(phrase("The length “{cell}” is not a number of minutes, such as 15.", cell=cell))
    if minutes.denominator != 1:
        raise Malformed(phrase("The length “{cell}” is not a whole number of minutes.", cell=cell))
    return int(minutes)


def _clock_minutes(clock: re.Match[str], style: TimeStyle) -> Fraction:
    first, second = int(clock[1]), int(clock[2])
    has_hours = style.has_hours if _has_hours(clock) is None else _has_hours(clock)
    if first > _MAX_LIKELY_HOURS and (second or clock[3] or style.has_hours):
        raise Malformed(
            phrase(
                "The length “{cell}” looks like a time of day. Write the minutes, such as 15.", cell=clock[0]
            )
        )
    if clock[3]:
        return first * 60 + second + Fraction(int(clock[3]), 60)
    if has_hours is None:
        raise Malformed(
            phrase(
                "The length “{cell}” could be hours or minutes. Write the minutes, such as 60.", cell=clock[0]
            )
        )
    return Fraction(first * 60 + second, 1 if has_hours else 60)


def _has_hours(clock: re.Match[str]) -> bool | None:
    """Whether `a:b` is hours and minutes; None if unclear. No level lasts under a minute, or five hours."""
    if clock[4] or int(clock[1]) == 0:
        return True
    return False if clock[5] or int(clock[1]) > _MAX_LIKELY_HOURS else None


def _fraction(digits: str) -> Fraction:
    return Fraction(digits.replace(",", "."))


def _refuse_date(cell: str, name: str) -> None:
    if _DATE.fullmatch(cell):
        raise _date_error(cell, name)


def _date_error(cell: str, name: str) -> Malformed:
    return Malformed(
        phrase(
            "The {name} “{cell}” looks like a date, which is what spreadsheets make of 5/10. Format the "
            "column as text and type it again, or give each blind its own column.",
            name=name,
            cell=cell,
        )
    )
