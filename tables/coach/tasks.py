"""The Celery task that works out reviews. It carries nothing, so one that is lost or repeated is harmless."""

from time import monotonic

from celery import shared_task

from accounts.plumbing import lanes
from accounts.plumbing.after_commit import after_commit
from tables.coach import reviewing

REMINDER_SECONDS = 5.0

_reminded_at = -REMINDER_SECONDS


@shared_task(lane=lanes.REVIEWS)
def work_out() -> None:
    """Review one hand, and queue the next, which any worker may take."""
    if reviewing.review_next():
        work_out.delay()


def remind() -> None:
    """Send another task, in case the last was lost. However many pages wait, a process sends few."""
    global _reminded_at
    if monotonic() - _reminded_at >= REMINDER_SECONDS:
        _reminded_at = monotonic()
        after_commit(work_out.delay)
