"""The start of a web or worker process, once Django is set up."""

import gc
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from config import metrics
from config.data_folder import KEY_FILE
from config.environment import stop


def start() -> None:
    require_secret_key()
    if not settings.REDIS_URL and not settings.LISTEN_HOST:
        stop("REDIS_URL must be set for separate processes. Or run `fifthstreet serve`.")
    metrics.serve()
    # What is loaded by now lives for ever, and looking through it would only lengthen the collector's pauses.
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
    # An action waits for the database several times, and after each for its turn in the interpreter.
    sys.setswitchinterval(0.001)


def require_secret_key() -> None:
    try:
        settings.SECRET_KEY  # noqa: B018
    except ImproperlyConfigured:
        stop(
            f"{settings.DATA_DIR / KEY_FILE} is empty or damaged, or cannot be read or made. "
            "Mend it, or set FIFTHSTREET_DATA to another folder."
        )
