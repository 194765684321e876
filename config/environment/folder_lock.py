"""The lock that keeps a data folder to one `serve` or `restore` at a time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from filelock import FileLock, Timeout

LOCK_FILE = "lock"


@contextmanager
def folder_lock(*, advice: str) -> Iterator[None]:
    """A file lock on the data folder.

    The system lets go when the process dies, so a crash leaves nothing to clear away.
    """
    folder = settings.DATA_DIR
    if not os.access(folder, os.W_OK) or not folder.is_dir():
        raise CommandError(f"Cannot write to {folder}. Set FIFTHSTREET_DATA to another folder.")
    lock = FileLock(folder / LOCK_FILE)
    try:
        # A site that has just been told to stop gets a moment to do so.
        lock.acquire(timeout=1)
    except Timeout:
        raise CommandError(
            f"{folder} is in use: a site is running on it, or is being restored. {advice}"
        ) from None
    except OSError as error:
        raise CommandError(f"Cannot lock {lock.lock_file}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def is_locked(folder: Path) -> bool:
    if not (folder / LOCK_FILE).exists():
        return False
    try:
        with FileLock(folder / LOCK_FILE, timeout=0):
            return False
    except OSError as error:
        return isinstance(error, Timeout)
