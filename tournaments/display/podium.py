"""The first three places of a finished tournament."""

from dataclasses import dataclass
from itertools import groupby

from tournaments.models import Entry, Tournament

STEPS = 3
MAX_ON_A_STEP = 3


@dataclass(frozen=True)
class Step:
    place: int
    entries: list[Entry]
    """Several, where they tied."""
    more: int
    """Who tied too, and have no room."""


def podium(tournament: Tournament) -> list[Step]:
    """Empty unless it has finished. After a tie, the places that it took up have no step."""
    if tournament.status != Tournament.Status.FINISHED:
        return []
    best = (
        tournament.entries.entered().filter(place__lte=STEPS).select_related("user").order_by("place", "pk")
    )
    equals = [(place, list(tied)) for place, tied in groupby(best, key=lambda entry: entry.place or 0)]
    return [Step(place, tied[:MAX_ON_A_STEP], len(tied[MAX_ON_A_STEP:])) for place, tied in equals]
