"""Reading the environment for `settings`. A wrong value stops the start with a message that names it."""

import os
import secrets
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

_known = {"FIFTHSTREET_DATABASE_CONNECTIONS"}


def text(name: str, default: str = "") -> str:
    _known.add(name)
    return os.environ.get(name, "").strip() or default


def number(name: str, default: float, *, least: float = 0) -> float:
    raw = text(name, str(default))
    try:
        value = float(raw.replace(",", "").replace("_", ""))
    except ValueError:
        raise ImproperlyConfigured(f"{name} must be a number, not “{raw}”.") from None
    if not least <= value <= 10**12:
        raise ImproperlyConfigured(f"{name} must be from {least} to 10^12, not {raw}.")
    return value


def switch(name: str) -> bool:
    raw = text(name, "off").lower()
    if raw not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ImproperlyConfigured(f"{name} must be on or off, not “{raw}”.")
    return raw in ("1", "true", "yes", "on")


def url(name: str, *schemes: str) -> str:
    value = text(name)
    try:
        parts = urlsplit(value)
        parts.port  # noqa: B018
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a host or port that cannot be read.") from None
    if value and parts.scheme not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{s}://' for s in schemes)}.")
    return value


def site_url(name: str) -> str:
    value = url(name, "http", "https").rstrip("/")
    parts = urlsplit(value)
    if value and (not parts.hostname or parts.path or parts.query):
        raise ImproperlyConfigured(f"{name} must be a host with no path, as in https://poker.example.org.")
    return value.lower()


def refuse_unknown_names() -> None:
    """A misspelt setting would otherwise be ignored."""
    for name in os.environ:
        if name.startswith("FIFTHSTREET_") and name not in _known:
            (likely,) = get_close_matches(name, _known, n=1, cutoff=0)
            raise ImproperlyConfigured(f"There is no setting {name}. Did you mean {likely}?")


def address(name: str) -> tuple[str, int] | None:
    """A port, on loopback unless a host comes before it."""
    if not (raw := text(name)):
        return None
    host, _, port = raw.rpartition(":")
    if not (port.isascii() and port.isdigit() and 0 < int(port) < 65536):
        raise ImproperlyConfigured(
            f"{name} must be a port, or a host and a port as in 10.0.0.2:9100, not “{raw}”."
        )
    return host.strip("[]") or "127.0.0.1", int(port)


def database(data_dir: Path) -> dict[str, Any]:
    if address := url("DATABASE_URL", "postgres", "postgresql"):
        config: dict[str, Any] = environ.Env.db_url_config(address)
        size = int(number("FIFTHSTREET_DATABASE_CONNECTIONS", 12, least=2))
        config["OPTIONS"] = {
            # A frozen process must not keep a table locked.
            "options": "-c idle_in_transaction_session_timeout=8s",
            "connect_timeout": 5,
            **config.get("OPTIONS", {}),
            # The pool's own retries grow ever further apart. Giving up early has the next request try afresh.
            "pool": {"min_size": 1, "max_size": size, "timeout": 5, "reconnect_timeout": 1.5},
        }
        # No health check, a round trip for every action: the pulse and the sweep soon use up dead connections.
        return config
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir / "fifthstreet.sqlite3",
        # SQLite's default, deferred transactions, fail rather than wait when two writers meet.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }


def secret_key(data_dir: Path) -> str:
    """Empty where the folder cannot be written, so that commands which need no site still run."""
    file = data_dir / "secret-key"
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        if given := text("SECRET_KEY"):
            return given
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
    except OSError:
        return text("SECRET_KEY")
