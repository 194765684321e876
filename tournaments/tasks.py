"""The tournaments' Celery tasks: wake-ups for deadlines, and the sweep."""

from typing import Any

from celery import shared_task
from django.db.models import F, Q

from accounts import clock
from accounts.plumbing.wake_ups import NEAR, SWEEP_GRACE
from tables.models import Table
from tables.play import heartbeat
from tournaments.models import Tournament, TournamentTable
from tournaments.running import change, recurrence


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
        stalled = Q(due_at__lte=now - SWEEP_GRACE) | Q(tables__table__due_for=Table.Due.TOURNAMENT)
        # Its level's clock may have to stop.
        stalled |= Q(tables__table__status=Table.Status.FAULTY)
        for tournament_id in set(unfinished.filter(near | stalled).values_list("pk", flat=True)):
            advance.delay(tournament_id)


def advance_for_table(table_id: int, **kwargs: Any) -> None:
    change.advance(TournamentTable.objects.get(table_id=table_id).tournament_id)
