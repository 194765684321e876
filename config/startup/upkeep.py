"""The one task that beat sends every few seconds. It runs the periodic ones, unless none can have anything to do.

At rest, each is run once after every write to the database, whoever made it, and again as something comes due.
"""

from datetime import UTC, datetime, timedelta
from functools import partial
from threading import Thread
from time import monotonic, sleep
from typing import Any

from celery import current_app, shared_task
from celery.signals import task_postrun, task_prerun, task_received
from django.conf import settings

from accounts import clock
from accounts.plumbing import lanes, last_commit
from accounts.plumbing.wake_ups import NEAR
from config.startup import agenda, database_connections
from config.startup.celery_classes import Scheduler
from tables import tasks
from tables.play import heartbeat

SECONDS = {
    "tournaments.tasks.sweep": 2,
    "tournaments.clubs.evenings.tasks.sweep": 2,
    "tables.history.tasks.count": 4,
    "tournaments.clubs.news.tasks.send": 4,
    "tournaments.clubs.recap.tasks.find_highlights": 4,
    "config.staff.tasks.follow_maintenance": 4,
    "config.staff.tasks.finish_removals": 4,
    "tournaments.clubs.out_of_play.sweep": 10,
}
"""The least time between two runs of each task. The tables' sweep comes before them, in every round."""
AWAKE_SECONDS = 20
"""After a rest, and between two tries at one."""
LENGTHEN_BEFORE = timedelta(minutes=1)
"""Before the rest's end, and so before that of its leases."""
MAX_QUEUEING_SECONDS = 0.5
MAX_SKIPS = 15
"""In a row, before beat looks at the rest of its schedule."""

_NEVER = datetime.min.replace(tzinfo=UTC)


class Upkeep:
    def __init__(self) -> None:
        self._commit = ""
        self._idle_until = _NEVER
        self._owed: set[str] = set()
        self._ran_at = dict.fromkeys(SECONDS, _NEVER)
        self._tried_at = clock.now()

    def skip(self) -> bool:
        """If a round would find nothing to do, send only its heartbeat."""
        if self._owed or clock.now() >= self._idle_until or last_commit.mark() != self._commit:
            return False
        self._tried_at = clock.now()
        heartbeat.beat("sweep_at")
        return True

    def go_round(self) -> None:
        if self.skip():
            return
        commit = last_commit.mark()
        if has_news := commit != self._commit or clock.now() >= self._idle_until:
            self._commit, self._idle_until = commit, _NEVER
            self._owed.update(SECONDS)
            tasks.sweep()
        else:
            heartbeat.beat("sweep_at")
        for name, seconds in SECONDS.items():
            if name in self._owed and _have_passed(seconds, since=self._ran_at[name]):
                self._owed.remove(name)
                self._ran_at[name] = clock.now()
                lanes.UPKEEP.run(name, partial(self._run, name))
        if has_news:
            self._rest_or_wake()

    def _run(self, name: str) -> None:
        try:
            current_app.tasks[name].run()
        except Exception:
            self._owed.add(name)
            raise

    def _rest_or_wake(self) -> None:
        until = heartbeat.rests_until()
        if not until and not _have_passed(AWAKE_SECONDS, since=self._tried_at):
            return
        self._tried_at = clock.now()
        if agenda.is_a_clock_running():
            if until:
                heartbeat.end_rest()
        elif not until or clock.now() >= until - LENGTHEN_BEFORE:
            heartbeat.rest_on()
        else:
            self._idle_until = min([until - LENGTHEN_BEFORE, *(at - NEAR for at in agenda.moments())])


def _have_passed(seconds: float, *, since: datetime) -> bool:
    """To the nearest round, and whichever way the system's clock has been set."""
    return abs((clock.now() - since).total_seconds()) > seconds - 1


_upkeep: Upkeep | None = None
_queued_at: float | None = None
"""When the round that waits for one of the worker's threads came."""


@shared_task
def run() -> None:
    global _upkeep
    _upkeep = _upkeep or Upkeep()
    database_connections.with_a_second_try(_upkeep.go_round)


@task_received.connect
def _note_queued(request: Any, **signal: Any) -> None:
    global _queued_at
    if request.name == run.name:
        _queued_at = monotonic()


@task_prerun.connect
def _note_started(task: Any, **signal: Any) -> None:
    global _queued_at
    if task.name == run.name:
        _queued_at = None


@task_postrun.connect
def _beat_for_a_queued_round(**signal: Any) -> None:
    """A worker that is finishing tasks is up, however many stand in front of the round."""
    global _queued_at
    if (since := _queued_at) and monotonic() - since > MAX_QUEUEING_SECONDS:
        _queued_at = None
        try:
            heartbeat.beat("sweep_at")
        finally:
            lanes.release_connection()


class OneProcessScheduler(Scheduler):
    """Beat in `serve`. Sending a task costs more than all the rest of an idle round, so it sends none for one."""

    def __init__(self, *args: Any, worker: Thread, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.worker = worker

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        # With Redis the task must go, as it is what shows that the broker works.
        may_skip = entry.task == run.name and not settings.REDIS_URL
        for skips in range(MAX_SKIPS):
            # Not after the last, as beat may then sleep until its next entry.
            if skips:
                sleep(entry.schedule.seconds)
            if not (may_skip and self.worker.is_alive() and self._skip()):
                super().apply_entry(entry, producer)
                return

    def _skip(self) -> bool:
        try:
            return _upkeep is not None and _upkeep.skip()
        except Exception:
            # It would end beat's thread for good. The task meets the same error, and logs it.
            return False
        finally:
            lanes.release_connection()
