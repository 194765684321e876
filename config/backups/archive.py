"""The backup file: a zip of a manifest, the secret key and the database. The zip's checksums show damage."""

import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.management import CommandError

from config.environment.data_folder import DATABASE_FILE, KEY_FILE

FORMAT = 1
MANIFEST_FILE = "fifthstreet-backup.json"

Migration = tuple[str, str]
"""An app's label, and the migration's name."""


@dataclass(frozen=True, kw_only=True)
class Manifest:
    format: int = FORMAT
    database: str
    """`sqlite` or `postgresql`."""
    taken_at: str | None
    """In ISO 8601. A copy of a data folder does not say."""
    migrations: list[Migration]
    columns: dict[str, list[str]] = field(default_factory=dict)
    """On PostgreSQL, each table's, in the order of its file."""
    sequences: dict[str, int] = field(default_factory=dict)
    """On PostgreSQL, the last id that each table gave out."""

    @property
    def files(self) -> list[str]:
        return [DATABASE_FILE] if self.database == "sqlite" else [rows_file(table) for table in self.columns]


def rows_file(table: str) -> str:
    return f"{table}.copy"


class Damaged(CommandError):
    def __init__(self, file: Path, cause: object) -> None:
        super().__init__(f"{file} is damaged: {' '.join(str(cause).split()).rstrip('.')}.")


class FromLaterRelease(CommandError):
    def __init__(self, file: Path) -> None:
        super().__init__(f"{file} is from a later release of Fifth Street. Upgrade this one first.")


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """A private file, alone in a private folder, that takes the place of `file` once it is whole and on the disk."""
    with tempfile.TemporaryDirectory(prefix=f".{file.name}-", dir=file.parent) as folder:
        (draft := Path(folder, "draft")).touch(mode=0o600)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)


def new_zip(file: Path) -> ZipFile:
    # The quickest level, as play goes on meanwhile.
    return ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1)


def finish(archive: ZipFile, manifest: Manifest, secret_key: str) -> None:
    archive.writestr(KEY_FILE, secret_key)
    archive.writestr(MANIFEST_FILE, json.dumps(asdict(manifest), indent=1))


def is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return MANIFEST_FILE in archive.namelist()
    except BadZipFile:
        return False


def unpack(file: Path, folder: Path) -> Manifest:
    """Unpack a backup, reading every byte, so that damage shows before anything is replaced."""
    try:
        with ZipFile(file) as archive:
            if MANIFEST_FILE not in archive.namelist():
                raise CommandError(f"{file} is not a backup of Fifth Street.")
            fields = json.loads(archive.read(MANIFEST_FILE))
            if fields["format"] > FORMAT:
                raise FromLaterRelease(file)
            manifest = Manifest(
                **fields | {"migrations": [(app, name) for app, name in fields["migrations"]]}
            )
            for name in (KEY_FILE, *manifest.files):
                with archive.open(name) as packed, (folder / Path(name).name).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
            return manifest
    except (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise Damaged(file, error) from None
