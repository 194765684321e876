"""Putting a backup in place of a stopped site. The backup is read and checked before anything is changed."""

import tempfile
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError, connection, connections
from django.db.migrations.loader import MigrationLoader

from accounts import clock
from accounts.plumbing.progress import show_progress
from config.backups import archive, from_sqlite, postgresql, sqlite
from config.backups.archive import Damaged, FromLaterRelease, Manifest
from config.backups.backing_up import back_up, has_site
from config.backups.in_use import require_stopped
from config.environment.data_folder import DATABASE_FILE, KEY_FILE
from config.environment.database_encoding import require_utf8
from config.environment.folder_lock import folder_lock


@dataclass(frozen=True)
class Restored:
    manifest: Manifest
    secret_key: str
    """Empty if the backup had none, and the site so keeps its own."""
    kept: Path | None
    """What was replaced, in a form that `restore` takes: a backup, or if it was damaged a folder of its files."""


def restore(source: Path) -> Restored:
    with folder_lock(advice="Stop it first."):
        require_utf8()
        require_stopped()
        home = sqlite.live_file().parent if connection.vendor == "sqlite" else settings.DATA_DIR
        try:
            with tempfile.TemporaryDirectory(prefix=".restoring-", dir=home) as scratch:
                return _restore(source, Path(scratch))
        except OSError as error:
            raise CommandError(f"Cannot restore {source} into {home}: {error.strerror}.") from None


def _restore(source: Path, scratch: Path) -> Restored:
    manifest = _read(source, scratch)
    secret_key = _key_in(scratch, source)
    if connection.vendor == "sqlite":
        sqlite.migrate(scratch / DATABASE_FILE)
    name = _free_name()
    kept = _keep_site(name)
    # Written first, so that a full disk cannot leave the new database with the old key.
    new_key = _prepare_key(secret_key, scratch, old_goes_to=Path(f"{name}.{KEY_FILE}"))
    if connection.vendor == "postgresql":
        _fill_postgresql(manifest, scratch)
    elif kept and kept.is_file():
        sqlite.overwrite_with(scratch / DATABASE_FILE)
    else:
        sqlite.move_into_place(scratch / DATABASE_FILE)
    if new_key:
        new_key.replace(settings.DATA_DIR / KEY_FILE)
    return Restored(manifest, secret_key, kept)


def _read(source: Path, scratch: Path) -> Manifest:
    """Read a backup from its file, or from a copy of a data folder or of its database."""
    show_progress(f"Reading {source}")
    file = source / DATABASE_FILE if source.is_dir() else source
    try:
        with file.open("rb") as opened:
            start = opened.read(16)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    if start.startswith(b"SQLite format 3"):
        sqlite.copy_files(file, scratch, key=file.with_name(KEY_FILE))
        migrations = sqlite.inspect(scratch / DATABASE_FILE, known_as=file)
        manifest = Manifest(database="sqlite", taken_at=None, migrations=migrations)
    elif start.startswith(b"PK"):
        manifest = archive.unpack(file, scratch)
    elif start.startswith(b"PGDMP"):
        raise CommandError(
            f"{file} was made by pg_dump. Put it back with pg_restore, and then run `migrate`."
        )
    else:
        raise CommandError(f"{file} is damaged, or is not a backup of Fifth Street.")
    if not any(app == "accounts" for app, _ in manifest.migrations):
        raise CommandError(f"{file} holds no site.")
    if not set(manifest.migrations) <= set(MigrationLoader(None).graph.nodes):
        raise FromLaterRelease(file)
    if manifest.database == "postgresql" and connection.vendor != "postgresql":
        raise CommandError(
            f"{file} is of a site on PostgreSQL. Set DATABASE_URL to the database to put it in."
        )
    return manifest


def _key_in(scratch: Path, source: Path) -> str:
    try:
        return (scratch / KEY_FILE).read_text().strip()
    except FileNotFoundError:
        return ""
    except UnicodeError:
        raise Damaged(source, "its secret key cannot be read") from None


def _free_name() -> Path:
    first = f"before-restore-{clock.now():%Y%m%d-%H%M%S}"
    names = (f"{first}-{number}" if number > 1 else first for number in count(1))
    return Path(
        settings.DATA_DIR, next(name for name in names if not any(settings.DATA_DIR.glob(f"{name}*")))
    )


def _keep_site(name: Path) -> Path | None:
    try:
        if not has_site():
            return None
        back_up(file := name.with_suffix(".zip"), secret_key=_key_in_use())
    except (Damaged, DatabaseError):
        if connection.vendor != "sqlite":
            raise
        name.mkdir(mode=0o700)
        sqlite.copy_files(sqlite.live_file(), name, key=settings.DATA_DIR / KEY_FILE)
        return name
    return file


def _key_in_use() -> str:
    try:
        return str(settings.SECRET_KEY)
    except ImproperlyConfigured:
        return ""


def _prepare_key(secret_key: str, scratch: Path, *, old_goes_to: Path) -> Path | None:
    """Get the backup's secret key ready to put in place.

    The old key is kept even with no site beside it: it may be that of another PostgreSQL database.
    """
    if not secret_key:
        return None
    file = settings.DATA_DIR / KEY_FILE
    if file.exists() and (old := file.read_bytes()).strip() != secret_key.encode():
        with archive.draft_of(old_goes_to) as draft:
            draft.write_bytes(old)
    with archive.draft_of(scratch / KEY_FILE) as draft:
        draft.write_text(secret_key)
    return scratch / KEY_FILE


def _fill_postgresql(manifest: Manifest, scratch: Path) -> None:
    with postgresql.replacing(manifest.migrations) as apps:
        if manifest.database == "postgresql":
            postgresql.load(manifest, scratch)
            return
        from_sqlite.connect(scratch / DATABASE_FILE)
        try:
            from_sqlite.copy_rows(apps.get_models(include_auto_created=True))
        finally:
            connections[from_sqlite.OLD].close()
            del connections[from_sqlite.OLD]
