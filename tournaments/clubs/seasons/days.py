"""Days in a club's time zone, and which season a day belongs to."""

from datetime import date, datetime, time

from django.utils.translation import gettext as _

from accounts import clock
from accounts.languages.words import fill
from accounts.models import Club
from tournaments.clubs.seasons.wording import day_words
from tournaments.models import Season

EARLIEST = date(1990, 1, 1)
LATEST = date(2199, 12, 31)


def day_of(club: Club, moment: datetime) -> date:
    return moment.astimezone(club.zone).date()


def today(club: Club) -> date:
    return day_of(club, clock.now())


def span(club: Club, first: date, last: date) -> tuple[datetime, datetime]:
    """The first and last moments of those days."""
    # Where the clocks go back at midnight, a day's last hour comes twice.
    return (
        datetime.combine(first, time.min, club.zone),
        datetime.combine(last, time.max.replace(fold=1), club.zone),
    )


def why_not_played(club: Club, day: date) -> str | None:
    if day > today(club):
        return fill(_("{day} is still to come."), day=day_words(day))
    return (
        fill(_("{day} is before {year}."), day=day_words(day), year=EARLIEST.year) if day < EARLIEST else None
    )


def season_on(club: Club, day: date) -> Season | None:
    return club.seasons.filter(starts_on__lte=day, ends_on__gte=day).first()


def current_among(seasons: list[Season], day: date) -> Season | None:
    """Of seasons with the latest first: the last to have begun, or else the first to come."""
    return next((season for season in seasons if season.starts_on <= day), seasons[-1] if seasons else None)
