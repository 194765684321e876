"""Celery's consumer, beat and tasks, changed so that no wait of theirs holds up the tables for long."""

import logging
from datetime import timedelta
from functools import partial
from threading import TIMEOUT_MAX, Lock
from typing import Any

import celery
from celery import beat
from celery.utils import timer2
from celery.worker import consumer
from celery.worker.state import maybe_shutdown

from accounts.plumbing.lanes import Lane

logger = logging.getLogger(__name__)

MAX_SLEEP_SECONDS = 2.0


class Task(celery.Task):
    """A task that, if periodic, is skipped while its last run goes on. One that is stuck would soon hold every thread.

    The periodic ones are those with no lane and no arguments, whichever beat sends them.
    """

    lane: Lane | None = None
    """Where a slow task runs, as in `@shared_task(lane=lanes.REVIEWS)`. Its arguments must be hashable."""

    def __init__(self) -> None:
        self.running = Lock()

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if self.lane:
            return self.lane.run((self.name, *args, *kwargs.items()), partial(self.run, *args, **kwargs))
        if args or kwargs:
            return self.run(*args, **kwargs)
        if not self.running.acquire(blocking=False):
            return None
        try:
            return self.run(*args, **kwargs)
        finally:
            self.running.release()


class Consumer(consumer.Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        """Reconnect to the broker promptly. Celery's own waits grow to 30 seconds."""
        return conn.ensure_connection(
            lambda error, _: logger.warning("Redis cannot be reached: %s", error),
            interval_start=1,
            interval_step=0,
            callback=maybe_shutdown,
        )


class Timer(timer2.Timer):
    """The timer of a worker without an event loop. Celery's own polls, as a new entry cannot end its sleep."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options | {"max_interval": TIMEOUT_MAX})

    def _next_entry(self) -> None:
        with self.not_empty:
            delay, entry = next(self.scheduler)
            if entry is None:
                self.not_empty.wait(delay)
                return
        self.schedule.apply_entry(entry)

    def stop(self) -> None:
        """Its thread is a daemon, and may be asleep for good."""


class Scheduler(beat.Scheduler):
    producer = None
    """Each task takes one from the app's pool, which does not wait for Redis."""

    def setup_schedule(self) -> None:
        """Send the sweep at once. Until it has run, a site that is starting counts as down."""
        super().setup_schedule()
        for entry in self.schedule.values():
            entry.last_run_at -= timedelta(seconds=MAX_SLEEP_SECONDS)

    def tick(self, *args: Any, **kwargs: Any) -> float:
        """Keep ticking after the system's clock is set back. Celery's own would send nothing until it had caught up."""
        now = self.app.now()
        for entry in self.schedule.values():
            if entry.last_run_at > now:
                entry.last_run_at, self._heap = now, None
        return float(min(super().tick(*args, **kwargs), MAX_SLEEP_SECONDS))

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        """Send a task, and log a failure briefly. Celery's own logs a hundred lines for each."""
        try:
            self.apply_async(entry, advance=False)
        except beat.SchedulingError as error:
            logger.warning("%s", error)
