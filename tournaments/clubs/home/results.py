"""The last results on a club's page."""

from collections import defaultdict
from dataclasses import dataclass

from accounts.models import Member
from tournaments.models import Evening, Result

LAST_EVENINGS, LEADERS = 3, 3


@dataclass(frozen=True)
class LastResult:
    evening: Evening
    players: int
    lines: list[Result]
    """The leaders, and then the member's own if it is not among them."""


def last_results(member: Member) -> list[LastResult]:
    evenings = list(member.club.evenings.finished().order_by("-starts_at", "-pk")[:LAST_EVENINGS])
    results = defaultdict(list)
    for result in Result.objects.filter(evening__in=evenings).select_related("player__user"):
        results[result.evening_id].append(result)
    return [
        LastResult(evening, len(results[evening.pk]), _lines(results[evening.pk], member.user_id))
        for evening in evenings
    ]


def _lines(results: list[Result], user_id: int) -> list[Result]:
    ranked = sorted(results, key=lambda result: (result.place or 0, -result.net, result.pk))
    return ranked[:LEADERS] + [result for result in ranked[LEADERS:] if result.player.user_id == user_id]
