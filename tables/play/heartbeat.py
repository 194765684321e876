"""The heartbeat, which says whether the site is up. In an outage no deadline fires, and each is moved after.

A step forward of the system's clock looks like an outage. A step back is one of negative length.
"""

import logging
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from django.db import transaction
from django.db.models import Case, F, Value, When
from django.db.models.functions import Least

from accounts import clock
from accounts.models import LastSeen
from accounts.plumbing import metrics
from tables import signals
from tables.models import Heartbeat, Seat, Table

logger = logging.getLogger(__name__)

WEB_SECONDS = 1.0
"""Between a web process's heartbeats."""
STALE = timedelta(seconds=5)
UNHEARD = timedelta(seconds=2)
"""No turn runs out while a web process has been silent for this long: its players may be cut off."""
FORGOTTEN = STALE + timedelta(seconds=1)
"""A web process that dies holds the site back until then, so that its death counts as an outage."""
RECONNECTING = timedelta(seconds=5)
"""The least that a turn has left after an outage."""
CLOCK_SKEW = timedelta(seconds=2)
"""A heartbeat further in the future than this shows that the system's clock was set back."""
STALLED = timedelta(seconds=10)
"""A deadline that is this late, or a lock that is held for this long, counts as a stall."""


def is_up(*, to_end_a_turn: bool = False) -> bool:
    now = clock.now()
    web_since = now - (UNHEARD if to_end_a_turn else STALE)
    return Heartbeat.objects.filter(
        up_at__range=(now - STALE, now + CLOCK_SKEW), web_at__gte=web_since
    ).exists()


def last_up_at() -> datetime | None:
    return Heartbeat.objects.values_list("up_at", flat=True).first()


def note_lock_timeout(**kwargs: Any) -> None:
    now = clock.now()
    goes_on = When(lock_timeout_at__range=(now - STALE, now + CLOCK_SKEW), then="lock_timeouts_since")
    with transaction.atomic():
        # The heartbeat may itself be waiting for that lock, to give time back.
        if Heartbeat.objects.select_for_update(skip_locked=True).exists():
            Heartbeat.objects.update(
                lock_timeouts_since=Case(goes_on, default=Value(now)), lock_timeout_at=now
            )


def has_lock_timed_out(*, since: datetime) -> bool:
    return Heartbeat.objects.filter(lock_timeout_at__range=(since, clock.now() + CLOCK_SKEW)).exists()


def is_held_by_a_lock() -> bool:
    """Whether wake-ups have timed out on a lock, again and again, for `STALLED`."""
    now = clock.now()
    return Heartbeat.objects.filter(
        lock_timeout_at__range=(now - STALE, now + CLOCK_SKEW), lock_timeouts_since__lte=now - STALLED
    ).exists()


def beat(half: Literal["web_at", "sweep_at"], process: str = "") -> None:
    with transaction.atomic():
        now = clock.now()
        # The lock makes one process, of all that come back together, give the time back.
        row, _ = Heartbeat.objects.select_for_update().get_or_create(
            pk=1, defaults={"web_at": now, "sweep_at": now, "up_at": now}
        )
        now = clock.now()
        if row.up_at > now + CLOCK_SKEW:
            _give_back(since=row.up_at, now=now)
            row.webs, row.web_at, row.sweep_at, row.up_at = {}, now, now, now
        if half == "sweep_at":
            row.sweep_at = now
        else:
            recent = {
                name: at
                for name, at in row.webs.items()
                if abs(now.timestamp() - at) <= FORGOTTEN.total_seconds()
            }
            row.webs = recent | {process: now.timestamp()}
            row.web_at = datetime.fromtimestamp(min(row.webs.values()), UTC)
        both_at = min(row.web_at, row.sweep_at)
        if now - row.up_at <= STALE:
            row.up_at = max(row.up_at, both_at)
        elif now - row.sweep_at <= STALE and now - row.web_at <= UNHEARD:
            _give_back(since=row.up_at, now=now)
            row.up_at = now
        row.save()


def _give_back(*, since: datetime, now: datetime) -> None:
    signals.time_lost.send(Heartbeat, since=since, now=now)
    _shift_deadlines(since=since, now=now)
    _shift_leases(since=since, now=now)
    if (seconds := (now - since).total_seconds()) < 0:
        logger.warning("The system's clock was set back by %.0f s. Every clock has moved with it.", -seconds)
    else:
        metrics.OUTAGE_SECONDS.inc(seconds)
        logger.warning("The site was down for %.0f s. Every clock has that time back.", seconds)


def _shift_deadlines(*, since: datetime, now: datetime) -> None:
    timed = Table.objects.filter(status=Table.Status.OPEN, due_at__isnull=False, due_from__isnull=False)
    if now < since:
        # Any other may have been set since the step.
        timed = timed.filter(due_from__gt=now)
    locked = timed.select_for_update(no_key=True).order_by("pk")
    for pk, due_for, due_at, due_from in locked.values_list("pk", "due_for", "due_at", "due_from"):
        assert due_at and due_from
        # Half of the site may have gone on, and set this deadline during the gap.
        lost = now - max(since, due_from)
        if due_for in Table.ENDS_OF_TURN:
            lost = max(lost, now + RECONNECTING - due_at)
        # The new version makes every socket fetch the table again, with its clock.
        timed.filter(pk=pk).update(
            due_at=due_at + lost, due_from=due_from + lost, wake_at=None, version=F("version") + 1
        )


def _shift_leases(*, since: datetime, now: datetime) -> None:
    for column in ("seen_at", "idle_since"):
        held = {f"{column}__gt": now} if now < since else {f"{column}__isnull": False}
        Seat.objects.filter(left_at=None, **held).update(
            **{column: Least(F(column) + (now - since), Value(now))}
        )
    # One that is locked is being renewed.
    ahead = LastSeen.objects.filter(seen_at__gt=now + CLOCK_SKEW).select_for_update(skip_locked=True)
    LastSeen.objects.filter(pk__in=ahead).update(seen_at=Least(F("seen_at") + (now - since), Value(now)))
