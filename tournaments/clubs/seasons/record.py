"""Putting each change on record as data, and reading the record back in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils.safestring import SafeString

from accounts.models import Club, User
from engine.season import Finish
from tournaments.clubs.seasons import days, wording
from tournaments.clubs.seasons.players import Players
from tournaments.clubs.seasons.points import plain
from tournaments.models import Correction, Evening, Season

Facts = dict[str, Any]


@dataclass(frozen=True)
class Told:
    """A correction, for `clubs/seasons/corrections_list.html`."""

    at: datetime
    """In the club's zone."""
    deed: SafeString
    """Who did what, as HTML."""
    details: list[str]
    reason: str
    evening_id: int | None


def night_facts(club: Club, evening: Evening, finishes: Iterable[Finish]) -> Facts:
    return {
        "title": evening.title,
        "day": days.day_of(club, evening.starts_at).isoformat(),
        "counts": evening.counts,
        "results": [list(each) for each in sorted(finishes, key=lambda each: (each.place, each.player))],
    }


def season_facts(season: Season) -> Facts:
    scoring = season.scoring
    return {
        "name": season.name,
        "starts_on": season.starts_on.isoformat(),
        "ends_on": season.ends_on.isoformat(),
        "formula": season.formula,
        "listed": season.listed_points,
        "per_knock_out": plain(scoring.per_knock_out),
        "for_taking_part": plain(scoring.for_taking_part),
        "best": season.best,
        "min_field": season.min_field,
    }


def write(
    club: Club,
    by: User,
    kind: Correction.Kind,
    *,
    before: Facts | None = None,
    after: Facts | None = None,
    evening: Evening | None = None,
    reason: str = "",
) -> None:
    club.corrections.create(
        by=by, kind=kind, before=before or {}, after=after or {}, evening=evening, reason=reason
    )


def told(club: Club, corrections: Iterable[Correction]) -> list[Told]:
    if not (rows := list(corrections)):
        return []
    names = {pk: player.name for pk, player in Players(club).items()}
    return [
        Told(
            row.at.astimezone(club.zone).replace(tzinfo=None),
            *wording.correction(row, names),
            reason=row.reason,
            evening_id=row.evening_id,
        )
        for row in rows
    ]


def corrections_of(evening: Evening) -> list[Told]:
    """What has been changed since the evening was played or entered, the latest first."""
    rows = evening.corrections.filter(kind=Correction.Kind.NIGHT_CORRECTED).select_related("by")
    return told(evening.club, rows)
