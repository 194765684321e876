"""The last results on a club's page."""

from collections import defaultdict
from dataclasses import dataclass

from accounts.models import Club
from tournaments.models import Evening, Result

LAST_EVENINGS, LEADERS = 3, 3


@dataclass(frozen=True)
class LastResult:
    evening: Evening
    players: int
    lines: list[Result]
    """The leaders, and then the member's own if it is not among them."""


Results = list[tuple[Evening, list[Result]]]


def last_results(club: Club) -> Results:
    evenings = list(club.evenings.finished().order_by("-starts_at", "-pk")[:LAST_EVENINGS])
    results = defaultdict(list)
    for result in Result.objects.filter(evening__in=evenings).select_related("player__user").order_by("pk"):
        results[result.evening_id].append(result)
    return [(evening, results[evening.pk]) for evening in evenings]


def as_seen_by(results: Results, user_id: int) -> list[LastResult]:
    return [LastResult(evening, len(lines), _lines(lines, user_id)) for evening, lines in results]


def _lines(results: list[Result], user_id: int) -> list[Result]:
    ranked = sorted(results, key=lambda result: (result.place or 0, -result.net, result.pk))
    return ranked[:LEADERS] + [result for result in ranked[LEADERS:] if result.player.user_id == user_id]
