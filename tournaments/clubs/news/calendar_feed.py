"""A member's calendar feed (RFC 5545) of a club's evenings, and its secret address."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any
from zlib import crc32

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import clock
from accounts.languages.words import fill
from accounts.models import Club, Member
from tables.models.history import new_token
from tables.models.suggested_names import for_reader
from tournaments.clubs.news import links
from tournaments.clubs.news.later_dates import later_dates
from tournaments.clubs.news.readers import may_be_told
from tournaments.models import CalendarFeed, Evening

LOOKS_BACK = timedelta(days=90)
MAX_EVENINGS = 500
USUAL_LENGTH = timedelta(hours=3)
REFRESH = timedelta(hours=1)


def start(*, member: Member) -> None:
    CalendarFeed.objects.get_or_create(member=member, defaults={"language": get_language() or ""})


def renew(*, member: Member, token_shown: str) -> None:
    """A form that is sent twice renews it once."""
    CalendarFeed.objects.filter(member=member, token=token_shown).update(
        token=new_token(), language=get_language() or ""
    )


def stop(*, member: Member) -> None:
    CalendarFeed.objects.filter(member=member).delete()


def reader_of(token: str) -> Member | None:
    """The member whose address it is, while they may see the club."""
    members = Member.objects.filter(calendar_feed__token=token).select_related(
        "club", "user", "calendar_feed"
    )
    member = members.first()
    return member if member and may_be_told(member) else None


def feed_of(club: Club, *, origin: str) -> bytes:
    # It is slow to load and seldom needed, and every process imports this module as it starts.
    from icalendar import Calendar, Event, Timezone, vDuration, vText  # noqa: PLC0415

    calendar = Calendar(version="2.0", prodid="-//Fifth Street//Clubs//EN")
    for name in ("name", "x-wr-calname"):
        calendar.add(name, vText(club.name))
    calendar.add("refresh-interval", vDuration(REFRESH), parameters={"VALUE": "DURATION"})
    calendar.add("x-published-ttl", vDuration(REFRESH))
    evenings = (
        club.evenings.filter(starts_at__gte=clock.now() - LOOKS_BACK)
        .exclude(kind=Evening.Kind.ELSEWHERE)
        .select_related("headline", "tournament", "cash_night")
        .order_by("-starts_at")
    )
    for evening in reversed(evenings[:MAX_EVENINGS]):
        for properties in _entries(club, evening, origin + links.lasting_path(evening)):
            event = Event()
            for name, value in properties.items():
                event.add(name, value)
            calendar.add_component(event)
    if not calendar.subcomponents:
        # A calendar must hold at least one component.
        calendar.add_component(Timezone.from_tzid("UTC"))
    return bytes(calendar.to_ical())


def _entries(club: Club, evening: Evening, link: str) -> Iterator[dict[str, Any]]:
    headline = getattr(evening, "headline", None)
    is_cancelled = evening.status == Evening.Status.CANCELLED
    has_length = evening.ended_at and evening.ended_at > evening.starts_at and not is_cancelled
    # Two sites number their evenings alike.
    founded = _stamp(club.founded_at)
    entry = {
        "uid": f"evening-{evening.pk}-{founded}@fifthstreet",
        "sequence": headline.sequence if headline else 0,
        "dtstamp": clock.now(),
        "dtstart": evening.starts_at,
        "dtend": evening.ended_at if has_length else evening.starts_at + USUAL_LENGTH,
        # Not every calendar shows the status.
        "summary": fill(_("Cancelled: {title}"), title=evening.shown_title)
        if is_cancelled
        else evening.shown_title,
        "description": fill(_("{kind} at {club}"), kind=evening.get_kind_display(), club=club.name)
        + f"\n{link}",
        "url": link,
        "status": "CANCELLED" if is_cancelled else "CONFIRMED",
    }
    yield entry
    for title, starts_at in later_dates(evening):
        yield entry | {
            "uid": f"{evening.kind}-{crc32(title.encode())}-{_stamp(starts_at)}-{club.pk}-{founded}@fifthstreet",
            "sequence": 0,
            "dtstart": starts_at,
            "dtend": starts_at + USUAL_LENGTH,
            "summary": for_reader(title),
            "status": "TENTATIVE",
        }


def _stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"
