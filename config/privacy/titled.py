"""The tournaments whose title somebody may have typed."""

from accounts.models import User
from tournaments.models import Rematch, Tournament


def tournaments_titled_by(user: User) -> set[int]:
    """Those that they made, and their rematches, which copy the title whoever opens them."""
    found = latest = set(Tournament.objects.filter(creator=user).values_list("pk", flat=True))
    while latest := set(Rematch.objects.filter(of__in=latest).values_list("tournament", flat=True)) - found:
        found = found | latest
    return found
