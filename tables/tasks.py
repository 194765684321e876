"""The tables' Celery tasks: wake-ups for deadlines, and the sweep."""

from celery import shared_task

from accounts.plumbing import wake_ups
from tables.play import heartbeat, presence, timers


@shared_task
def wake(table_id: int) -> None:
    timers.wake(table_id)


@shared_task
def review_presence(table_id: int) -> None:
    presence.review(table_id)


@shared_task
def sweep() -> None:
    """Queue the deadlines that have come near, and catch whatever a lost task left overdue."""
    heartbeat.beat("sweep_at")
    if heartbeat.is_up():
        for table_id, due_at in timers.deadlines_to_queue():
            wake_ups.send(wake.name, table_id, due_at)
        for table_id in presence.tables_to_review():
            review_presence.delay(table_id)
