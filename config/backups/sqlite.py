"""Copying an SQLite database out of a running site, and putting one in place of a stopped site's."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZipFile

from django.core.management import call_command
from django.db import connection

from accounts import clock
from accounts.plumbing.progress import show_progress
from config.backups import wal
from config.backups.archive import Damaged, Manifest, Migration
from config.environment.data_folder import DATABASE_FILE, KEY_FILE


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def dump(archive: ZipFile, scratch: Path) -> Manifest:
    show_progress("Copying the database")
    taken_at, copy = clock.now(), scratch / DATABASE_FILE
    connection.ensure_connection()
    with closing(sqlite3.connect(copy)) as target, connection.wrap_database_errors:
        # In one step, and so from one snapshot. In WAL mode a reader holds no writer up.
        connection.connection.backup(target)
    migrations = inspect(copy, known_as=live_file())
    show_progress("Compressing")
    archive.write(copy, DATABASE_FILE)
    return Manifest(database="sqlite", taken_at=taken_at.isoformat(), migrations=migrations)


def inspect(file: Path, *, known_as: Path) -> list[Migration]:
    """Check every page of a database file, leaving no log beside it.

    Return its migrations: none if it holds no site.
    """
    show_progress("Checking the database")
    try:
        with closing(sqlite3.connect(file)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise Damaged(known_as, verdict)
            if not database.execute(
                "SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'"
            ).fetchall():
                return []
            return database.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
    except sqlite3.DatabaseError as error:
        raise Damaged(known_as, error) from None


def copy_files(database: Path, folder: Path, *, key: Path) -> None:
    """Copy a database's files as they are, with whatever is still in the log."""
    shutil.copyfile(database, folder / DATABASE_FILE)
    for file, name in ((wal.log_of(database), wal.log_of(Path(DATABASE_FILE))), (key, Path(KEY_FILE))):
        with suppress(FileNotFoundError):
            shutil.copyfile(file, folder / name)


def migrate(file: Path) -> None:
    """Migrate a file through the default connection, which is the one that the migrations' own code uses."""
    live = connection.settings_dict["NAME"]
    connection.close()
    connection.settings_dict["NAME"] = file
    try:
        show_progress("Migrating")
        call_command("migrate", verbosity=0, interactive=False)
    finally:
        connection.close()
        connection.settings_dict["NAME"] = live


def overwrite_with(draft: Path) -> None:
    """Overwrite the live file in one transaction, so that neither a crash nor another reader does harm."""

    def give_up_if_locked(status: int, *pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("another program is writing to it")

    connection.ensure_connection()
    with closing(sqlite3.connect(draft)) as source, connection.wrap_database_errors:
        source.backup(connection.connection, progress=give_up_if_locked)
    connection.close()


def move_into_place(draft: Path) -> None:
    """Replace a file that is damaged or holds no site. A log left beside it would be played into the new one."""
    live = live_file()
    connection.close()
    wal.log_of(live).unlink(missing_ok=True)
    Path(f"{live}-shm").unlink(missing_ok=True)
    draft.replace(live)
