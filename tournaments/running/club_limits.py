"""How many games a club can have at a time. They count against no person's own limit."""

from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.refusal import Refused
from tournaments.models import Evening

MAX_UNFINISHED = 50
"""Planned or under way. A series counts once, and its next date is never refused."""


def require_room(club_id: int) -> None:
    """Call it with the club locked, or games opened together would each count the others as not yet made."""
    unfinished = Evening.objects.filter(club=club_id, status__in=[Evening.Status.PLANNED, Evening.Status.ON])
    if unfinished.count() >= MAX_UNFINISHED:
        raise Refused(
            fill(
                _("The club has {most} games planned or under way, which is the most. Call one off first."),
                most=MAX_UNFINISHED,
            )
        )
