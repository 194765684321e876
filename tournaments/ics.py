"""A scheduled event as an iCalendar file (RFC 5545)."""

import re
from datetime import UTC, datetime

from accounts import clock
from engine.tournament.structures import likely_minutes
from tournaments.display.conditions import conditions
from tournaments.models import Tournament
from tournaments.running.prizes import field_of

MOST_OCTETS = 75
REMINDER_MINUTES = 10


def calendar_file(tournament: Tournament, *, link: str) -> bytes:
    """One date only, even of a repeating event: each has its own page and registration."""
    assert tournament.starts_at
    entrants = max(field_of(tournament).entries, tournament.least_players, tournament.table_size)
    terms = [tournament.game.name, *(f"{label}: {words}" for label, words in conditions(tournament)), link]
    description = "\n".join(terms)
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Fifth Street//Tournaments//EN",
        "BEGIN:VEVENT",
        f"UID:{tournament.code}-{_moment(tournament.created_at)}@fifthstreet",
        # Every edit is logged, so a later download replaces an earlier one.
        f"SEQUENCE:{tournament.happenings.count()}",
        f"DTSTAMP:{_moment(clock.now())}",
        f"DTSTART:{_moment(tournament.started_at or tournament.starts_at)}",
        f"DURATION:PT{likely_minutes(tournament.structure, entrants * tournament.stack)}M",
        f"SUMMARY:{_text(tournament.name)}",
        f"DESCRIPTION:{_text(description)}",
        f"URL:{link}",
        f"STATUS:{'CANCELLED' if tournament.status == Tournament.Status.CANCELLED else 'CONFIRMED'}",
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        f"DESCRIPTION:{_text(tournament.name)}",
        f"TRIGGER:-PT{REMINDER_MINUTES}M",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return b"".join(map(_folded, lines))


def _moment(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(text: str) -> str:
    return re.sub(r"\r\n?|\n", r"\\n", re.sub(r"[\\;,]", r"\\\g<0>", text))


def _folded(line: str) -> bytes:
    """The limit is in octets, and a fold must not split a character."""
    parts = [b""]
    for character in map(str.encode, line):
        if len(parts[-1]) + len(character) > MOST_OCTETS:
            parts.append(b" ")
        parts[-1] += character
    return b"".join(part + b"\r\n" for part in parts)
