"""The Celery task that finds finished evenings' highlights."""

import time

from celery import shared_task

from tournaments.clubs.recap import highlights

BUSY_SECONDS = 1.0
"""For each run, so that a long evening leaves the worker to the tables most of the time."""


@shared_task
def find_highlights() -> None:
    until = time.monotonic() + BUSY_SECONDS
    highlights.read_on(has_time=lambda: time.monotonic() < until)
