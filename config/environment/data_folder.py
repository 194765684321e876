"""The folder that holds a site's generated secret key, and its SQLite database."""

import os
import secrets
from pathlib import Path

DATABASE_FILE = "fifthstreet.sqlite3"
KEY_FILE = "secret-key"


def secret_key(folder: Path, given: str) -> str:
    """Read or generate the secret key.

    Makes the folder. Empty where there is no key to be had, so that commands which need no site still run.
    """
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return given or _kept_key(folder / KEY_FILE)
    except (OSError, UnicodeError):
        return given


def _kept_key(file: Path) -> str:
    if not file.exists():
        # Processes may start together: each writes a draft, and the first link wins.
        draft = file.with_suffix(f".{os.getpid()}")
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(50))
        try:
            file.hardlink_to(draft)
        except OSError:
            if not file.exists():
                draft.rename(file)
        draft.unlink(missing_ok=True)
    return file.read_text().strip()
