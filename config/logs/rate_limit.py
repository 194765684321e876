"""A rate limit for the log, so that a fault which lasts, such as a full disk, does not fill it."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from threading import RLock
from traceback import walk_tb

BURST = 20
FIRST_WAIT_SECONDS = 60
MAX_WAIT_SECONDS = 24 * 3600
QUIET_SECONDS = 600
"""A message that has not come for this long starts afresh."""


@dataclass
class _Run:
    seen_at: float
    written: int = 0
    left_out: int = 0
    next_at: float = 0
    wait: float = FIRST_WAIT_SECONDS


class RepeatFilter(logging.Filter):
    """A log filter that passes a burst of each kind of message, and then one after each wait, which doubles."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.clock = clock
        self.runs: dict[tuple[object, ...], _Run] = {}
        self.lock = RLock()

    def filter(self, record: logging.LogRecord) -> bool:
        now = self.clock()
        with self.lock:
            run = self.runs.setdefault(_kind_of(record), _Run(now))
            if now - run.seen_at > QUIET_SECONDS:
                run.written, run.wait = 0, FIRST_WAIT_SECONDS
            run.seen_at = now
            if run.written >= BURST and now < run.next_at:
                run.left_out += 1
                return False
            run.written += 1
            if run.written >= BURST:
                run.next_at, run.wait = now + run.wait, min(2 * run.wait, MAX_WAIT_SECONDS)
            vars(record).update(left_out=run.left_out, is_last_in_full=run.written == BURST)
            run.left_out = 0
        return True


def _kind_of(record: logging.LogRecord) -> tuple[object, ...]:
    """A record's kind: where it was logged, and what was raised where. Its words name a table, task or path."""
    kind, _, traceback = record.exc_info or (None, None, None)
    frames = tuple((frame.f_code.co_filename, line) for frame, line in walk_tb(traceback))
    return record.name, record.pathname, record.lineno, kind, frames[-1:]
