"""A scheduled event as an iCalendar file (RFC 5545)."""

from datetime import UTC, timedelta

from accounts import clock
from engine.tournament.structures import likely_minutes
from tournaments.display.conditions import conditions
from tournaments.models import Tournament
from tournaments.running.prizes import field_of
from tournaments.wording.terms import games_in_words

REMINDER = timedelta(minutes=10)


def calendar_file(tournament: Tournament, *, link: str) -> bytes:
    """A calendar file for one date only, even of a repeating event: each has its own page and registration."""
    # It is slow to load and seldom needed.
    from icalendar import Alarm, Calendar, Event  # noqa: PLC0415

    assert tournament.starts_at
    entrants = max(field_of(tournament).entries, tournament.least_players, tournament.table_size)
    terms = [
        games_in_words(tournament.rotation),
        *(f"{label}: {words}" for label, words in conditions(tournament)),
        link,
    ]
    reminder = Alarm(action="DISPLAY", description=tournament.shown_name)
    reminder.add("trigger", -REMINDER)
    properties = {
        "uid": f"{tournament.code}-{tournament.created_at.astimezone(UTC):%Y%m%dT%H%M%SZ}@fifthstreet",
        # Every edit is logged, so a later download replaces an earlier one.
        "sequence": tournament.log_lines.count(),
        "dtstamp": clock.now(),
        "dtstart": (tournament.started_at or tournament.starts_at).astimezone(UTC),
        "duration": timedelta(minutes=likely_minutes(tournament.structure, entrants * tournament.stack)),
        "summary": tournament.shown_name,
        "description": "\n".join(terms),
        "url": link,
        "status": "CANCELLED" if tournament.status == Tournament.Status.CANCELLED else "CONFIRMED",
    }
    event, calendar = Event(), Calendar(version="2.0", prodid="-//Fifth Street//Tournaments//EN")
    for name, value in properties.items():
        event.add(name, value)
    event.add_component(reminder)
    calendar.add_component(event)
    return bytes(calendar.to_ical())
