"""What a site at rest is waiting for. Anything else that gives the periodic tasks work comes with a write."""

from datetime import datetime
from typing import Any

from django.db.models import Min, Q, QuerySet

from accounts import clock
from accounts.models import User
from tables.models import Table
from tables.play import presence
from tournaments.models import Evening, Headline, Letter, Tournament, WebhookPost
from tournaments.tasks import SETTLED_AFTER


def is_a_clock_running() -> bool:
    """Whether anything is being timed that an outage would have to give back to the second."""
    timed = Table.objects.filter(status=Table.Status.OPEN, due_at__isnull=False)
    is_settled = Q(is_paused=True, paused_since__lt=clock.now() - SETTLED_AFTER)
    return (
        timed.exclude(due_for=Table.Due.CLOSING).exists()
        or Tournament.objects.filter(~is_settled, status=Tournament.Status.RUNNING).exists()
    )


def moments() -> list[datetime]:
    """When each kind of work will first be due. A periodic task that goes by the time needs a line here."""
    unfinished = [Tournament.Status.REGISTERING, Tournament.Status.RUNNING]
    firsts = [
        _first(Table.objects.filter(status=Table.Status.OPEN), "due_at"),
        presence.next_review_at(),
        _first(Tournament.objects.filter(status__in=unfinished), "due_at"),
        _first(Evening.objects.filter(kind=Evening.Kind.CASH, status=Evening.Status.PLANNED), "starts_at"),
        _first(Headline.objects.all(), "mail_due_at"),
        _first(Letter.objects.all(), "due_at"),
        _first(WebhookPost.objects.all(), "webhook__free_at"),
        _first(User.objects.all(), "removal_due_at"),
    ]
    return [moment for moment in firsts if moment]


def _first(rows: QuerySet[Any], column: str) -> datetime | None:
    first: datetime | None = rows.filter(**{f"{column}__isnull": False}).aggregate(at=Min(column))["at"]
    return first
