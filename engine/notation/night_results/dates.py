"""Finding dates in cells, and settling the order of day and month for a whole sheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from engine.errors import Malformed
from engine.notation.night_results.questions import Answer, Answers, Topic, ask
from engine.phrases import phrase

_MONTHS = (
    "january jan januar janvier janv enero ene ιανουάριος ιανουαρίου ιαν",
    "february feb februar février févr febrero φεβρουάριος φεβρουαρίου φεβ",
    "march mar märz mär mrz mars marzo μάρτιος μαρτίου μάρ",
    "april apr avril avr abril abr απρίλιος απριλίου απρ",
    "may mai mayo μάιος μαΐου μαϊου μαίου μάι μαΐ μαϊ",
    "june jun juni juin junio ιούνιος ιουνίου ιούν",
    "july jul juli juillet juil julio ιούλιος ιουλίου ιούλ",
    "august aug août agosto ago αύγουστος αυγούστου αύγ",
    "september sept sep septembre septiembre setiembre σεπτέμβριος σεπτεμβρίου σεπτ σεπ",
    "october oct oktober okt octobre octubre οκτώβριος οκτωβρίου οκτ",
    "november nov novembre noviembre νοέμβριος νοεμβρίου νοέμ νοέ",
    "december dec dezember dez décembre déc diciembre dic δεκέμβριος δεκεμβρίου δεκ",
)
# Greek drops its accents in capitals, and often in short forms.
_UNACCENTED = str.maketrans("άέήίόύώ", "αεηιουω")
_SPELLINGS = ["|".join(dict.fromkeys(f"{names} {names.translate(_UNACCENTED)}".split())) for names in _MONTHS]
_MONTH = rf"(?<![Ά-ώ])(?u:(?P<month>{'|'.join(_SPELLINGS)})(?![^\W\d]))\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|ης?(?= ))?"
_YEAR = (
    r"(?:(?:(?:[-/., ]+| del? )(?=[0-9]{4})|[-/]| ['’]?)"
    r"(?P<year>(?:19|20)?[0-9]{2})(?![0-9:]))?"
)
_WEEKDAY = (
    r"(?:(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|lunes|martes|mi[ée]rcoles|jueves|viernes|s[áa]bado|domingo"
    r"|(?u:δευτ[έε]ρα|τρ[ίι]τη|τετ[άα]ρτη|π[έε]μπτη|παρασκευ[ήη]|σ[άα]ββατο|κυριακ[ήη]))\.?,? )?"
)
_TIME = r"(?:(?:,? (?:at )?|t)[0-9]{1,2}:[0-9:.]+(?: ?[ap]m)?(?: ?(?:z|utc|[-+][0-9:]{2,5}))?)?"
_FORMS = [
    re.compile(rf"(?<![\w$€£.]){_WEEKDAY}{form}{_TIME}(?!\w)", re.I | re.A)
    for form in (
        r"(?P<year>(?:19|20)[0-9]{2})(?P<mark>[-/.]?)(?P<month>[01][0-9])(?P=mark)(?P<day>[0-3][0-9])",
        r"(?P<year>[0-9]{4})[-/.] ?(?P<month>[0-9]{1,2})[-/.] ?(?P<day>[0-9]{1,2})",
        r"(?P<day>[0-9]{1,2})(?:[-/]|\. ?)(?P<either>[0-9]{1,2})(?:[-/]|\. ?)(?P<year>(?:[0-9]{2}){1,2})",
        rf"(?<![0-9]-){_MONTH} ?{_DAY}[-/., ]+(?P<year>[0-9]{{4}})",
        r"(?<!week )(?<!game )(?<!round )(?<!night )(?<!semana )(?<!jornada )"
        rf"{_DAY}(?: of | de |[-/. ]*){_MONTH}{_YEAR}",
        rf"{_MONTH} ?{_DAY}{_YEAR}",
        r"(?P<day>[0-9]{1,2})(?:/|\.(?=[0-9]{1,2}\.))(?P<either>[0-9]{1,2})\.?(?![/.0-9])",
    )
]
_MONTH_ALONE = re.compile(rf"{_MONTH}(?:[-/ '’]+[0-9]{{2,4}})?", re.I)
_SERIAL = re.compile(r"(?:3[3-9]|[45][0-9])[0-9]{3}(?:[.,][0-9]+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_YEARS = re.compile(r"\b(20[0-9]{2})(?:[-–/](?:20)?([0-9]{2}))?\b")


@dataclass(frozen=True)
class Written:
    """A date as it is written."""

    text: str
    day: int
    month: int
    year: int | None
    may_swap: bool = False
    """Whether `day` and `month` are only the first and second of two numbers."""


def date_in(cell: str) -> Written | None:
    for form in _FORMS if re.search("[0-9]", cell) else ():
        if found := form.search(cell):
            parts = found.groupdict()
            month, year = parts.get("either") or parts["month"], int(parts.get("year") or 0) or None
            if year and year < 100:
                year += 2000 if year < 90 else 1900
            number = int(month) if month.isdigit() else _month_called(month)
            # Such as the blinds 25/50, or the season 25/26.
            if "year" not in parts and min(int(parts["day"]), number) > 12:
                return None
            return Written(found[0], int(parts["day"]), number, year, "either" in parts)
    return None


def _month_called(name: str) -> int:
    return next(at for at, names in enumerate(_SPELLINGS, 1) if re.fullmatch(names, name, re.I))


def _day_and_month(day: int, month: int) -> str:
    return (
        phrase("{day} January", day=day),
        phrase("{day} February", day=day),
        phrase("{day} March", day=day),
        phrase("{day} April", day=day),
        phrase("{day} May", day=day),
        phrase("{day} June", day=day),
        phrase("{day} July", day=day),
        phrase("{day} August", day=day),
        phrase("{day} September", day=day),
        phrase("{day} October", day=day),
        phrase("{day} November", day=day),
        phrase("{day} December", day=day),
    )[month - 1]


def serial_date_in(cell: str) -> Written | None:
    """A date that has lost its format, and shows as the spreadsheet's count of days."""
    if not _SERIAL.fullmatch(cell):
        return None
    day = _SERIAL_ZERO + timedelta(days=int(cell[:5]))
    return Written(cell, day.day, day.month, day.year)


def is_month(cell: str) -> bool:
    return bool(_MONTH_ALONE.fullmatch(cell))


def last_day_in(titles: str, today: date) -> date:
    """The latest that a date with no year can be, by a title such as “League 2025” or “2025/26”."""
    if not (found := _YEARS.search(titles)):
        return today
    return min(today, date(2000 + int(found[2]), 7, 31) if found[2] else date(int(found[1]), 12, 31))


def settle(dates: Sequence[tuple[int, Written]], answers: Answers, latest: date) -> dict[Written, date]:
    """The day that each date, given with its row, stands for."""
    numeric = [(row, each) for row, each in dates if each.may_swap]
    if len({each.day for _, each in numeric}) == 1 and len({each.year for _, each in numeric}) > 2:
        row, each = numeric[0]
        raise Malformed(
            phrase(
                "Row {row}: “{text}” may begin with its year. Write the year in full.",
                row=row,
                text=each.text,
            )
        )
    is_month_first = _is_month_first(numeric, answers)
    return {each: _day(row, each, each.may_swap and is_month_first, latest) for row, each in dates}


def _is_month_first(numeric: Sequence[tuple[int, Written]], answers: Answers) -> bool:
    day_first = next(((row, each) for row, each in numeric if each.day > 12 >= each.month), None)
    month_first = next(((row, each) for row, each in numeric if each.month > 12 >= each.day), None)
    if day_first and month_first:
        raise Malformed(
            phrase(
                "Row {row} has the day first (“{text}”), and row {other_row} the month (“{other_text}”). "
                "Write all the dates in one way.",
                row=day_first[0],
                text=day_first[1].text,
                other_row=month_first[0],
                other_text=month_first[1].text,
            )
        )
    open_ones = [(row, each) for row, each in numeric if 12 >= each.day != each.month <= 12]
    if day_first or month_first or not (open_ones := [at for at in open_ones if at[1].day and at[1].month]):
        return bool(month_first)
    row, each = open_ones[0]
    choices = {
        Answer.DAY_FIRST: phrase("{date}: the day comes first", date=_day_and_month(each.day, each.month)),
        Answer.MONTH_FIRST: phrase(
            "{date}: the month comes first", date=_day_and_month(each.month, each.day)
        ),
    }
    return (
        ask(
            answers,
            Topic.DATES,
            phrase("Which date is “{text}” in row {row}?", text=each.text, row=row),
            choices,
        )
        == Answer.MONTH_FIRST
    )


def _day(row: int, written: Written, swap: bool, latest: date) -> date:
    month, day = (written.day, written.month) if swap else (written.month, written.day)
    try:
        return date(written.year or latest.year - ((month, day) > (latest.month, latest.day)), month, day)
    except ValueError:
        raise Malformed(
            phrase("Row {row}: There is no such date as “{text}”.", row=row, text=written.text)
        ) from None
