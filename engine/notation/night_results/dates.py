"""Finding dates in cells, and settling the order of day and month for a whole sheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from engine.errors import Malformed
from engine.notation.night_results.questions import Answer, Answers, Topic, ask

_MONTHS = (
    "january jan januar janvier janv enero ene",
    "february feb februar février févr febrero",
    "march mar märz mär mrz mars marzo",
    "april apr avril avr abril abr",
    "may mai mayo",
    "june jun juni juin junio",
    "july jul juli juillet juil julio",
    "august aug août agosto ago",
    "september sept sep septembre septiembre",
    "october oct oktober okt octobre octubre",
    "november nov novembre noviembre",
    "december dec dezember dez décembre déc diciembre dic",
)
_MONTH_OF = {name: at for at, names in enumerate(_MONTHS, 1) for name in names.split()}
_MONTH = rf"(?P<month>{'|'.join(_MONTH_OF)})(?![^\W\d])\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?:(?:[-/., ]+(?=[0-9]{4})|[-/]| ['’]?)(?P<year>(?:19|20)?[0-9]{2})(?![0-9:]))?"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? )?"
_TIME = r"(?:(?:,? (?:at )?|t)[0-9]{1,2}:[0-9:.]+(?: ?[ap]m)?(?: ?(?:z|utc|[-+][0-9:]{2,5}))?)?"
_FORMS = [
    re.compile(rf"(?<![\w$€£.]){_WEEKDAY}{form}{_TIME}(?!\w)", re.I | re.A)
    for form in (
        r"(?P<year>(?:19|20)[0-9]{2})(?P<mark>[-/.]?)(?P<month>[01][0-9])(?P=mark)(?P<day>[0-3][0-9])",
        r"(?P<year>[0-9]{4})[-/.] ?(?P<month>[0-9]{1,2})[-/.] ?(?P<day>[0-9]{1,2})",
        r"(?P<day>[0-9]{1,2})(?:[-/]|\. ?)(?P<either>[0-9]{1,2})(?:[-/]|\. ?)(?P<year>(?:[0-9]{2}){1,2})",
        rf"(?<![0-9]-){_MONTH} ?{_DAY}[-/., ]+(?P<year>[0-9]{{4}})",
        rf"(?<!week )(?<!game )(?<!round )(?<!night ){_DAY}(?: of | de |[-/. ]*){_MONTH}{_YEAR}",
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
            number = _MONTH_OF.get(month.lower()) or int(month)
            # Such as the blinds 25/50, or the season 25/26.
            if "year" not in parts and min(int(parts["day"]), number) > 12:
                return None
            return Written(found[0], int(parts["day"]), number, year, "either" in parts)
    return None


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
        raise Malformed(f"Row {row}: “{each.text}” may begin with its year. Write the year in full.")
    is_month_first = _is_month_first(numeric, answers)
    return {each: _day(row, each, each.may_swap and is_month_first, latest) for row, each in dates}


def _is_month_first(numeric: Sequence[tuple[int, Written]], answers: Answers) -> bool:
    day_first = next(((row, each) for row, each in numeric if each.day > 12 >= each.month), None)
    month_first = next(((row, each) for row, each in numeric if each.month > 12 >= each.day), None)
    if day_first and month_first:
        raise Malformed(
            f"Row {day_first[0]} has the day first (“{day_first[1].text}”), and row {month_first[0]} the month "
            f"(“{month_first[1].text}”). Write all the dates in one way."
        )
    open_ones = [(row, each) for row, each in numeric if 12 >= each.day != each.month <= 12]
    if day_first or month_first or not (open_ones := [at for at in open_ones if at[1].day and at[1].month]):
        return bool(month_first)
    row, each = open_ones[0]
    choices = {
        Answer.DAY_FIRST: f"{each.day} {_MONTHS[each.month - 1].split()[0].title()}: the day comes first",
        Answer.MONTH_FIRST: f"{each.month} {_MONTHS[each.day - 1].split()[0].title()}: the month comes first",
    }
    return (
        ask(answers, Topic.DATES, f"Which date is “{each.text}” in row {row}?", choices) == Answer.MONTH_FIRST
    )


def _day(row: int, written: Written, swap: bool, latest: date) -> date:
    month, day = (written.day, written.month) if swap else (written.month, written.day)
    try:
        return date(written.year or latest.year - ((month, day) > (latest.month, latest.day)), month, day)
    except ValueError:
        raise Malformed(f"Row {row}: There is no such date as “{written.text}”.") from None
