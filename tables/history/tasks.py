"""The Celery task that counts finished hands and tournaments."""

import time

from celery import shared_task

from tables.history import counting

BUSY_SECONDS = 1.0
"""For each run, so that a backlog leaves the worker to the tables most of the time."""


@shared_task
def count() -> None:
    until = time.monotonic() + BUSY_SECONDS
    while counting.count_hands() == counting.BATCH and time.monotonic() < until:
        # SQLite has no queue of writers: without a gap, a waiting table would never get its turn.
        time.sleep(0.05)
    counting.count_tournaments()
