"""Writing a backup, while the site runs."""

from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from config.backups import archive, postgresql, sqlite
from config.backups.archive import Manifest


def has_site() -> bool:
    # Connecting would make a missing file.
    if connection.vendor == "sqlite" and not sqlite.live_file().exists():
        return False
    return postgresql.MIGRATIONS_TABLE in connection.introspection.table_names()


def back_up(file: Path, *, secret_key: str) -> Manifest:
    """Write a backup file. Reads no model, so it also takes a database that this release has not yet migrated."""
    if not has_site():
        place = settings.DATA_DIR if connection.vendor == "sqlite" else "the database that DATABASE_URL names"
        raise CommandError(f"There is no site in {place}. Give this command the site's own settings.")
    try:
        if file.exists() and not _may_replace(file):
            raise CommandError(f"{file} exists, and is not a backup. Give a file's name that is free.")
        with archive.draft_of(file.resolve()) as draft, archive.new_zip(draft) as zipped:
            is_sqlite = connection.vendor == "sqlite"
            manifest = sqlite.dump(zipped, draft.parent) if is_sqlite else postgresql.dump(zipped)
            archive.finish(zipped, manifest, secret_key)
    except OSError as error:
        raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
    return manifest


def _may_replace(file: Path) -> bool:
    return file.is_file() and (not file.stat().st_size or archive.is_backup(file))
