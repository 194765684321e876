"""The start of a web or worker process, once Django is set up."""

import gc
import sys
from contextlib import suppress
from typing import Any

from celery.signals import celeryd_after_setup
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection

from config.environment.data_folder import KEY_FILE
from config.environment.database_encoding import require_utf8
from config.environment.variables import stop
from config.startup import metrics_server

if sys.platform != "win32":
    import resource

OPEN_FILES = (65_536, 10_240)
"""The second is for a macOS that refuses the first."""


@celeryd_after_setup.connect
def start(**signal: Any) -> None:
    """Check the settings and tune the process. Only a worker in a process of its own sends that signal."""
    require_secret_key()
    if not settings.REDIS_URL and not settings.LISTEN_HOST:
        stop("REDIS_URL must be set for separate processes. Or run `fifthstreet serve`.")
    # A process may start before its database does, and `migrate` has made the same check.
    with suppress(OperationalError):
        require_utf8()
    connection.close()
    _raise_open_file_limit()
    metrics_server.serve()
    # What is loaded by now lives for ever, and looking through it would only lengthen the collector's pauses.
    gc.freeze()
    # Each collection reads every table that has changed since the last, so rarer ones take hardly longer.
    gc.set_threshold(60_000, 10, 3)
    # An action waits for the database several times, and after each for its turn in the interpreter.
    sys.setswitchinterval(0.001)


def _raise_open_file_limit() -> None:
    """Raise the limit on open files.

    A browser takes up to seven, and a shell allows 256 on macOS and 1,024 on Linux.
    """
    if sys.platform == "win32":
        return

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= allowed:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return


def require_secret_key() -> None:
    try:
        settings.SECRET_KEY  # noqa: B018
    except ImproperlyConfigured:
        stop(
            f"{settings.DATA_DIR / KEY_FILE} is empty or damaged, or cannot be read or made. "
            "Mend it, or set FIFTHSTREET_DATA to another folder."
        )
