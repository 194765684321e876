"""The terms of a repeating event's later dates. They are this date's, unless this one was edited alone."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, time
from typing import Any

from accounts.models import Member, User
from tournaments.models import Evening, Tournament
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
    return replace(load(stored | times), repeats=tournament.repeats)


def usually_counts(tournament: Tournament) -> bool:
    """Whether the later dates of a club's series count toward its season."""
    if "counts" in (tournament.series_terms or {}):
        return bool(tournament.series_terms["counts"])
    return Evening.objects.filter(tournament=tournament, counts=True).exists()


def organiser(club_id: int, last: User | None) -> User | None:
    """In whose name a club's next date is made: the last one's, while they are a manager, or else the owner's."""
    managers = Member.objects.filter(club=club_id).managers().select_related("user")
    found = (last and managers.filter(user=last).first()) or managers.filter(role=Member.Role.OWNER).first()
    return found.user if found else None


def load(stored: Mapping[str, Any]) -> Terms:
    """Terms from what `Terms.columns` gave, in any version: a term that has been added since has its default."""
    known = {field.attname for field in Tournament._meta.concrete_fields}
    return Terms.of(Tournament(**{name: value for name, value in stored.items() if name in known}))


def dump(terms: Terms, *, counts: bool = False) -> dict[str, Any]:
    """Terms as JSON values, for `Tournament.series_terms`."""
    assert terms.starts_at and terms.local_time
    return terms.columns() | {
        "starts_at": terms.starts_at.isoformat(),
        "local_time": terms.local_time.isoformat(),
        "counts": counts,
    }
