"""Checkpointing SQLite's write-ahead log, so that a stopped site is all in its database file."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

PATIENCE_SECONDS = 5


def log_of(database: Path) -> Path:
    return Path(f"{database}-wal")


@contextmanager
def checkpointed(database: Path) -> Iterator[None]:
    """Empty the log into the file, and hold the write lock so that it stays empty.

    Raises `sqlite3.Error` if the disk is full, or another program keeps the log in use.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    with closing(sqlite3.connect(database, timeout=PATIENCE_SECONDS, isolation_level=None)) as connection:
        while time.monotonic() < deadline:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            # A checkpoint cannot run inside a transaction, so another thread may commit between the two.
            connection.execute("BEGIN IMMEDIATE")
            if not log_of(database.resolve()).stat().st_size:
                yield
                return
            connection.execute("ROLLBACK")
    raise sqlite3.OperationalError("another program is reading the database")
