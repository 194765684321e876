"""Parsing the times of day in a blind structure's timetable."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

_TIME = re.compile(
    r"(?:[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}[ T])?"
    r"([01]?[0-9]|2[0-4])(?:[:.h]([0-5][0-9])(?::00)?)? ?(?:([ap])\.?(?:m\.?)?)?"
    r"(?: (?!\W*(?:m|min\w*|h|hrs?|hours?|s|secs?|seconds|[ap]\.?m)\b)\D+)?",
    re.I,
)
_DAY, _HALF_A_DAY = 24 * 60, 12 * 60
_MAX_LIKELY_HOURS = 4


@dataclass(frozen=True)
class TimeOfDay:
    minutes: int
    """Since midnight, as far as the cell tells."""
    half: str
    """`a` or `p`, if the cell says am or pm."""

    def until(self, later: "TimeOfDay") -> int:
        """The minutes until `later`. If the cells tell no more, it counts round a 12-hour dial."""
        is_past_one = max(self.minutes, later.minutes) >= 13 * 60
        is_whole_day = bool(self.half) == bool(later.half) and (self.half or is_past_one)
        return (later.minutes - self.minutes) % (_DAY if is_whole_day else _HALF_A_DAY)


def time_of_day(cell: str) -> TimeOfDay | None:
    cell = {"noon": "12 pm", "midnight": "12 am"}.get(cell.lower(), cell)
    if not (time := _TIME.fullmatch(cell)) or not (time[2] or time[3]):
        return None
    hour, half = int(time[1]), (time[3] or "").lower()
    if half:
        hour = hour % 12 + 12 * (half == "p")
    return TimeOfDay(60 * hour + int(time[2] or 0), half)


def time_span(cell: str) -> tuple[str, str] | None:
    """The start and end in a cell such as `7:00 - 7:20 PM`."""
    parts = re.split(r" ?[-–—] ?| to ", cell)
    return (parts[0], parts[1]) if len(parts) == 2 and all(map(time_of_day, parts)) else None


def is_clock(cells: Sequence[str]) -> bool:
    """Whether a column headed Time cannot be lengths, be they hours and minutes or minutes and seconds."""
    if not (times := list(filter(None, map(time_of_day, cells)))):
        return False
    late = [time for time in times if time.minutes // 60 > _MAX_LIKELY_HOURS]
    # A spreadsheet shows the length 0:15 as 12:15 AM, so an early hour tells nothing.
    if times[0].minutes == 0 or any(time.half or time.minutes % 30 for time in late):
        return True
    return any(time.minutes % 60 for time in late) and all(0 < a.until(b) <= 60 for a, b in pairwise(times))
