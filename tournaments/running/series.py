"""The terms of a repeating event's later dates. They are this date's, unless this one was edited alone."""

from dataclasses import replace
from datetime import datetime, time
from typing import Any

from tournaments.models import Tournament
from tournaments.running.terms import Terms


def usual_terms(tournament: Tournament) -> Terms:
    """The series' terms for this date.

    With the start that the series gave this date. Whether and how it repeats is never a matter of one date.
    """
    if not (stored := tournament.series_terms):
        return Terms.of(tournament)
    times = {
        "starts_at": datetime.fromisoformat(stored["starts_at"]),
        "local_time": time.fromisoformat(stored["local_time"]),
    }
    return replace(Terms.of(Tournament(**stored | times)), repeats=tournament.repeats)


def dump(terms: Terms) -> dict[str, Any]:
    """Terms as JSON values, for `Tournament.series_terms`."""
    assert terms.starts_at and terms.local_time
    return terms.columns() | {
        "starts_at": terms.starts_at.isoformat(),
        "local_time": terms.local_time.isoformat(),
    }
