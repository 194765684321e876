"""Queueing the Celery task that will read a row's deadline again."""

from datetime import datetime, timedelta
from typing import Any, Protocol

from celery import current_app
from django.conf import settings

from accounts.plumbing.after_commit import after_commit

CLOCK_SLACK = timedelta(milliseconds=20)
"""A task can run this much before its time, by another host's clock."""
NEAR = timedelta(seconds=3)
"""A later deadline is queued by the sweep, as it comes near. Most turns end before then, and so cost no task."""
SWEEP_GRACE = timedelta(seconds=1)
LONGEST_COUNTDOWN = timedelta(minutes=6)
"""The sweep sees to later deadlines. Redis would deliver a very long countdown more than once."""


class Timed(Protocol):
    pk: Any
    due_at: Any
    wake_at: Any


def has_come(moment: datetime | None, now: datetime) -> bool:
    return moment is not None and moment <= now + CLOCK_SLACK


def queue(row: Timed, task: str, now: datetime, *, within: timedelta = LONGEST_COUNTDOWN) -> None:
    """Queue a wake-up task for the row's deadline, once, if it comes `within` that time."""
    if not settings.QUEUES_WAKE_UPS or row.due_at is None or row.due_at - now > within:
        return
    if row.wake_at != row.due_at:
        row.wake_at = at = row.due_at
        after_commit(send, task, row.pk, at)


def send(task: str, pk: int, at: datetime) -> None:
    current_app.send_task(task, [pk], eta=at)
