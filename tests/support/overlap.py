"""A race whose order is fixed, on PostgreSQL: the second runner arrives while the first has yet to commit."""

from threading import Event

from django.db import connection, transaction

from tests.support.racing import race


def overlap(first, second):
    """As `race`. The first holds its locks until the second waits for one of them, or has done without."""
    has_run, is_done = Event(), Event()

    def lead():
        try:
            with transaction.atomic():
                first()
                has_run.set()
                while not is_done.wait(0.01) and not _is_anybody_waiting():
                    pass
        finally:
            has_run.set()

    def follow():
        has_run.wait()
        try:
            second()
        finally:
            is_done.set()

    return race(lead, follow)


def _is_anybody_waiting():
    with connection.cursor() as cursor:
        cursor.execute("SELECT FROM pg_locks WHERE NOT granted")
        return cursor.rowcount > 0
