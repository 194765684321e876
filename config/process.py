"""The start of a web or worker process, once Django is set up."""

import gc
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from config import metrics


def start() -> None:
    try:
        # `serve` says where it listens, and is the only way to run without Redis.
        if not settings.REDIS_URL and not hasattr(settings, "LISTEN_HOST"):
            raise ImproperlyConfigured(
                "REDIS_URL must be set for separate processes. Or run `fifthstreet serve`."
            )
        metrics.serve()
    except ImproperlyConfigured as error:
        sys.exit(f"Fifth Street cannot start: {error}")
    # What is loaded by now lives for ever, and looking through it would only lengthen the collector's pauses.
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
    # An action waits for the database several times, and after each for its turn in the interpreter.
    sys.setswitchinterval(0.001)
