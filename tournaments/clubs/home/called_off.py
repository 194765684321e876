"""The dates that a club's page says are called off, so that nobody turns up for one."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q

from accounts import clock
from accounts.models import Club
from tournaments.models import Evening, Tournament

SHOWN_BEFORE, SHOWN_AFTER = timedelta(weeks=1), timedelta(hours=6)
"""Around the start that it would have had."""
SAME_EVENING = timedelta(hours=6)
"""A game with its title that starts this near has taken its place."""
MAX_SHOWN = 3


def called_off(club: Club) -> list[Evening]:
    """Those that had a set time and never began, the soonest first, in one query."""
    now, start = clock.now(), OuterRef("starts_at")
    never_began = Q(kind=Evening.Kind.CASH, table=None) | Q(
        tournament__kind=Tournament.Kind.SCHEDULED, tournament__started_at=None
    )
    replacements = club.evenings.exclude(status=Evening.Status.CANCELLED).filter(
        title=OuterRef("title"), starts_at__range=(start - SAME_EVENING, start + SAME_EVENING)
    )
    dates = club.evenings.filter(
        never_began,
        ~Exists(replacements),
        status=Evening.Status.CANCELLED,
        starts_at__range=(now - SHOWN_AFTER, now + SHOWN_BEFORE),
    )
    return list(dates.select_related("tournament").order_by("starts_at", "pk")[:MAX_SHOWN])
