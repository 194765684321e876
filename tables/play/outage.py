"""Giving back the time that an outage took, or that a step of the system's clock did."""

import logging
from datetime import datetime, timedelta

from django.db.models import F, Value
from django.db.models.functions import Least

from accounts.models import LastSeen
from accounts.plumbing import bulk, metrics
from tables import signals
from tables.models import Heartbeat, Seat, Table

logger = logging.getLogger(__name__)

RECONNECTING = timedelta(seconds=5)
"""The least that a turn has left after its table was locked, or the clock was set back."""
COMING_BACK = timedelta(seconds=25)
"""And after an outage, unless the whole turn was shorter: a large crowd takes 20 seconds to connect again."""
CLOCK_SKEW = timedelta(seconds=2)
"""A heartbeat further in the future than this shows that the system's clock was set back."""
_GIVING_BACK = timedelta(minutes=1)
"""Far longer than `give_back` takes, with its waits for locks."""


def give_back(*, since: datetime, now: datetime, is_exact: bool = True) -> None:
    """Move every clock by the gap. After a crash in a rest, `since` is only the earliest that it can have begun."""
    signals.time_lost.send(Heartbeat, since=since, now=now)
    _shift_deadlines(since=since, now=now)
    _shift_leases(since=since, now=now)
    if (seconds := (now - since).total_seconds()) < 0:
        logger.warning("The system's clock was set back by %.0f s. Every clock has moved with it.", -seconds)
    else:
        metrics.OUTAGE_SECONDS.inc(seconds)
        length = f"{seconds:.0f} s" if is_exact else f"at most {seconds:.0f} s"
        logger.warning("The site was down for %s. Every clock has that time back.", length)


def _latest_on_the_new_clock(*, since: datetime, now: datetime) -> datetime:
    """After a step back, only a later moment is surely from before it: others go on writing while this runs."""
    return now + min(_GIVING_BACK, (since - now) / 2)


def _shift_deadlines(*, since: datetime, now: datetime) -> None:
    timed = Table.objects.filter(status=Table.Status.OPEN, due_at__isnull=False, due_from__isnull=False)
    if now < since:
        timed = timed.filter(due_from__gt=_latest_on_the_new_clock(since=since, now=now))
    tables = list(
        timed.select_for_update(no_key=True).order_by("pk").only("due_for", "due_at", "due_from", "version")
    )
    for table in tables:
        assert table.due_at and table.due_from
        # Half of the site may have gone on, and set this deadline during the gap.
        lost = now - max(since, table.due_from)
        if table.due_for in Table.ENDS_OF_TURN:
            least = min(COMING_BACK, table.due_at - table.due_from) if now > since else RECONNECTING
            lost = max(lost, now + max(least, RECONNECTING) - table.due_at)
        table.due_at, table.due_from, table.wake_at = table.due_at + lost, table.due_from + lost, None
        # The new version makes every socket fetch the table again, with its clock.
        table.version += 1
    bulk.update(tables, ["due_at", "due_from", "wake_at", "version"])


def _shift_leases(*, since: datetime, now: datetime) -> None:
    latest = _latest_on_the_new_clock(since=since, now=now) if now < since else now + CLOCK_SKEW
    for column in ("seen_at", "idle_since"):
        held = {f"{column}__gt": latest} if now < since else {f"{column}__isnull": False}
        Seat.objects.filter(left_at=None, **held).update(
            **{column: Least(F(column) + (now - since), Value(now))}
        )
    if now > since:
        # A whole lease to come back in.
        Seat.objects.filter(left_at=None, is_away=False).update(seen_at=now)
    # One that is locked is being renewed.
    ahead = LastSeen.objects.filter(seen_at__gt=latest).select_for_update(skip_locked=True)
    LastSeen.objects.filter(pk__in=ahead).update(seen_at=Least(F("seen_at") + (now - since), Value(now)))
