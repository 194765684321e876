from celery import shared_task

from tables.play import presence, pulse, timers, wake_ups


@shared_task
def wake(table_id: int) -> None:
    timers.wake(table_id)


@shared_task
def review_presence(table_id: int) -> None:
    presence.review(table_id)


@shared_task
def sweep() -> None:
    """Queues the deadlines that have come near, and catches whatever a lost task left overdue."""
    pulse.beat("sweep_at")
    if pulse.is_up():
        for table_id, due_at in timers.deadlines_to_queue():
            wake_ups.send(wake.name, table_id, due_at)
        for table_id in presence.tables_to_review():
            review_presence.delay(table_id)
