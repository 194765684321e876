"""The checks behind /healthz."""

import shutil
from pathlib import Path

from django.db import DatabaseError, connection

from accounts import clock
from accounts.plumbing import failed_writes, hub
from config.startup import periodic_jobs
from tables.models import Table
from tables.play import heartbeat
from tournaments.models import Tournament

MIN_FREE_BYTES = 2**20


def checks() -> dict[str, bool]:
    try:
        timers = heartbeat.is_up() and not heartbeat.is_held_by_a_lock() and not _is_anything_overdue()
        database = periodic_jobs.is_reaching_database() and not failed_writes.are_recent() and _has_room()
    except DatabaseError:
        database = timers = False
    return {"database": database, "timers": timers, "channel_layer": hub.is_hearing()}


def _is_anything_overdue() -> bool:
    long_ago = clock.now() - heartbeat.STALLED
    unfinished = [Tournament.Status.REGISTERING, Tournament.Status.RUNNING]
    return (
        Table.objects.filter(status=Table.Status.OPEN, due_at__lt=long_ago).exists()
        or Tournament.objects.filter(status__in=unfinished, due_at__lt=long_ago).exists()
    )


def _has_room() -> bool:
    """Whether SQLite's disk has room. PostgreSQL's cannot be seen from here."""
    if connection.vendor != "sqlite":
        return True
    return shutil.disk_usage(Path(connection.settings_dict["NAME"]).parent).free >= MIN_FREE_BYTES
