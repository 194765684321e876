"""When a series' next date falls, for tournaments and cash nights alike."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tournaments.models import Tournament

APART = {
    Tournament.Repeats.DAILY.value: timedelta(days=1),
    Tournament.Repeats.WEEKLY.value: timedelta(weeks=1),
    Tournament.Repeats.FORTNIGHTLY.value: timedelta(weeks=2),
}
MAX_EMPTY = timedelta(weeks=8)
"""A club's series ends when its dates have gone unplayed for this long."""


def next_start(last: datetime, *, local_time: time, time_zone: str, repeats: str, now: datetime) -> datetime:
    """The next start, at the same local time whatever the clocks have done. A skipped time comes an hour later."""
    zone = ZoneInfo(time_zone)
    last = last.astimezone(zone)
    # That hour can have carried the last start past midnight.
    day = last.date() - timedelta(days=last.time() < local_time)
    while True:
        day += APART[repeats]
        if (start := datetime.combine(day, local_time, zone).astimezone(UTC)) > now:
            return start


def max_empty_dates(repeats: str) -> int:
    return MAX_EMPTY // APART[repeats]
