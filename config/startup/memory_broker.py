"""Celery's broker inside `serve`. kombu's own can only be polled, which costs an idle site CPU and a busy one time."""

from contextlib import suppress
from queue import Empty
from threading import Event
from typing import Any

from kombu.transport import memory

MAX_WAIT_SECONDS = 60.0
"""Between looks, the worker only tidies up and sees whether it should stop. `serve` exits without asking it to."""

_has_mail = Event()


class Channel(memory.Channel):
    def _put(self, queue: str, message: Any, **kwargs: Any) -> None:
        super()._put(queue, message, **kwargs)  # type: ignore[no-untyped-call]
        _has_mail.set()


class Transport(memory.Transport):
    """For one consumer."""

    Channel = Channel

    def drain_events(self, connection: Any, timeout: Any = None) -> None:  # type: ignore[override]
        queues: Any = self.cycle
        while True:
            # Before looking, or a message that came in between would wait for the next.
            _has_mail.clear()
            with suppress(Empty):
                queues.get(self._deliver)
                return
            if not _has_mail.wait(MAX_WAIT_SECONDS):
                raise TimeoutError
