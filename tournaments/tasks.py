"""The tournaments' Celery tasks: wake-ups for deadlines, and the sweep."""

from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db.models import F, Q, QuerySet

from accounts import clock
from accounts.plumbing.compiled import compiled
from accounts.plumbing.wake_ups import NEAR, SWEEP_GRACE
from tables.models import Table
from tables.play import heartbeat
from tournaments.models import Tournament, TournamentTable
from tournaments.running import change, recurrence

SETTLED_AFTER = timedelta(hours=1)
"""By then the hands of a paused event are over, and its waiting tables need no looking after."""


@shared_task
def advance(tournament_id: int) -> None:
    change.advance(tournament_id)


@shared_task
def sweep() -> None:
    """Queue the deadlines that have come near, and catch one whose task was lost, or a table whose signal was."""
    recurrence.open_missing_copies()
    if heartbeat.is_up():
        unfinished = Tournament.objects.filter(
            status__in=[Tournament.Status.REGISTERING, Tournament.Status.RUNNING]
        )
        now = clock.now()
        near = Q(due_at__lte=now + NEAR) & (Q(wake_at=None) | ~Q(wake_at=F("due_at")))
        is_at_rest = Q(is_paused=True, paused_since__lt=now - SETTLED_AFTER)
        is_waiting = Q(tables__table__due_for=Table.Due.TOURNAMENT) & ~is_at_rest
        # A hold counts down only once every table has been seen to wait.
        is_waiting &= Q(hold_ends_at=None)
        stalled = Q(due_at__lte=now - SWEEP_GRACE) | is_waiting
        # Its level's clock may have to stop.
        stalled |= Q(tables__table__status=Table.Status.FAULTY)
        for tournament_id in set(unfinished.filter(near | stalled).values_list("pk", flat=True)):
            advance.delay(tournament_id)


def advance_for_table(table_id: int, **kwargs: Any) -> None:
    change.advance(*_tournament_of(table_id))


@compiled
def _tournament_of(table_id: int) -> QuerySet[Any, int]:
    return TournamentTable.objects.filter(table=table_id).values_list("tournament", flat=True)
