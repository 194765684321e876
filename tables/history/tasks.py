"""The Celery task that counts finished hands and tournaments, and all-in luck."""

import time

from celery import shared_task

from tables.history import counting, luck_counting

BUSY_SECONDS = 1.0
"""For each run, so that a backlog leaves the worker to the tables most of the time."""
LUCK_SECONDS = 0.5
"""The most of that which goes to luck."""


@shared_task
def count() -> None:
    until = time.monotonic() + BUSY_SECONDS
    while counting.count_hands() == counting.BATCH and time.monotonic() < until:
        # SQLite has no queue of writers: without a gap, a waiting table would never get its turn.
        time.sleep(0.05)
    counting.count_tournaments()
    until = min(until, time.monotonic() + LUCK_SECONDS)

    def has_time() -> bool:
        return time.monotonic() < until

    while luck_counting.count_luck(has_time=has_time) == counting.BATCH and has_time():
        time.sleep(0.05)
