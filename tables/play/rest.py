"""The heartbeat's rest, in which a site between games writes nothing.

A stored heartbeat is needed only to say, after every process has died, when they did. With no turn or level being
timed, that need not be known to the second. So the processes send each other `pulses` instead, and leases are written
ahead, to the rest's end. Whoever misses a pulse ends the rest, and the heartbeat goes on from the last that were heard.

Each function that changes the row is given it locked, and leaves the saving to its caller.
"""

from copy import copy
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet

from accounts import clock
from accounts.models import LastSeen
from tables.models import Heartbeat, Seat
from tables.play import pulses

LENGTH = timedelta(minutes=10)
"""So a crash that takes the pulses with it gives back at most this much more time than was lost."""


def lengthen(row: Heartbeat) -> None:
    """Begin a rest, or go on with one."""
    now = clock.now()
    if row.rests_until:
        _take_in(row, _pulses_of(row))
        # Here, so that it is all one write to the disk.
        _move_leases(Q(seen_at=row.rests_until), to=now + LENGTH)
    else:
        pulses.forget()
        row.resting_since = now
    row.rests_until = now + LENGTH


def end(row: Heartbeat) -> None:
    """End the rest, if there is one. Leases that were written ahead then hold only as far as the site is known to."""
    if not row.rests_until:
        return
    if heard := _pulses_of(row):
        _take_in(row, heard)
        row.resting_since = None
    _move_leases(Q(seen_at__gt=row.up_at, seen_at__lte=row.rests_until), to=row.up_at)
    row.rests_until = None


def as_heard(row: Heartbeat) -> Heartbeat:
    """The row as it would be if every pulse had been stored."""
    if row.rests_until:
        _take_in(row := copy(row), _pulses_of(row))
    return row


def _move_leases(which: Q, *, to: datetime) -> None:
    kinds: list[QuerySet[Any]] = [Seat.objects.filter(left_at=None), LastSeen.objects.all()]
    for leases in kinds:
        # One that is locked is being renewed, or is leaving.
        free = leases.filter(which).select_for_update(skip_locked=True)
        leases.filter(pk__in=free).update(seen_at=to)


def _pulses_of(row: Heartbeat) -> dict[str, float]:
    """Any from after its end show that the row has been put back from a backup, and say nothing of it."""
    if not (row.resting_since and row.rests_until):
        return {}
    since, until = row.resting_since.timestamp(), row.rests_until.timestamp()
    return {
        sender: pulse.at
        for sender, pulse in pulses.heard().items()
        if pulse.resting_since == since and pulse.at <= until
    }


def _take_in(row: Heartbeat, heard: dict[str, float]) -> None:
    row.webs = {name: max(at, heard.get(name, at)) for name, at in row.webs.items()}
    row.web_at = datetime.fromtimestamp(min(row.webs.values(), default=row.web_at.timestamp()), UTC)
    row.sweep_at = max(row.sweep_at, datetime.fromtimestamp(heard.get(pulses.SWEEP, 0), UTC))
    row.up_at = max(row.up_at, min(row.web_at, row.sweep_at))
