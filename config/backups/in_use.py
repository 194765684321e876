"""Finding the site's processes that hold no lock on the data folder: a Procfile's, and those of other hosts."""

import time
from typing import Any

from django.core.management import CommandError
from django.db import DatabaseError, connection

from config.backups.backing_up import has_site
from config.environment.servers import APPLICATION
from tables.models import Heartbeat
from tables.play import pulses

WATCH_SECONDS = 2.5
"""Longer than between two sweeps."""


def require_stopped() -> None:
    if _heartbeat_moves() or (connection.vendor == "postgresql" and _others_are_connected()):
        raise CommandError(
            "The site is still running on this database. Stop its web, worker and beat processes, on every host."
        )


def _heartbeat_moves() -> bool:
    """Whether the heartbeat changes while watched. Another host's clock may not agree with this one's."""
    if not (first := _heartbeat()):
        return False
    deadline = time.monotonic() + WATCH_SECONDS
    while time.monotonic() < deadline:
        time.sleep(0.1)
        if _heartbeat() != first:
            return True
    return False


def _heartbeat() -> list[Any]:
    """Read the heartbeat and its pulses. With raw SQL, as the database may be of another release, empty or damaged."""
    try:
        if not has_site():
            return []
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT * FROM {Heartbeat._meta.db_table}")
            rows = list(cursor.fetchall())
            return rows and [*rows, pulses.heard()]
    except DatabaseError:
        return []


def _others_are_connected() -> bool:
    """Whether other clients use the database. An idle worker or a frozen process has no heartbeat."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name LIKE %s AND application_name <> current_setting('application_name')",
            [f"{APPLICATION} %"],
        )
        return cursor.fetchone() is not None
