"""Whether the site is up. While it is not no deadline fires, and afterwards each gets the lost time back."""

import logging
from datetime import UTC, datetime, timedelta
from typing import Literal

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Least

from accounts import clock
from tables import metrics, signals
from tables.models import Pulse, Seat, Table

logger = logging.getLogger(__name__)

WEB_SECONDS = 1.0
"""Between a web process's pulses."""
STALE = timedelta(seconds=5)
UNHEARD = timedelta(seconds=2)
"""No turn runs out while a web process has been silent for this long: its players may be cut off."""
FORGOTTEN = STALE + timedelta(seconds=1)
"""A web process that dies holds the site back until then, so that its death counts as an outage."""
RECONNECTING = timedelta(seconds=5)
"""The least that a turn has left after an outage."""


def is_up(*, to_end_a_turn: bool = False) -> bool:
    now = clock.now()
    web_since = now - (UNHEARD if to_end_a_turn else STALE)
    return Pulse.objects.filter(up_at__gte=now - STALE, web_at__gte=web_since).exists()


def beat(half: Literal["web_at", "sweep_at"], process: str = "") -> None:
    with transaction.atomic():
        now = clock.now()
        # The lock makes one process, of all that come back together, give the time back.
        pulse, _ = Pulse.objects.select_for_update().get_or_create(
            pk=1, defaults={"web_at": now, "sweep_at": now, "up_at": now}
        )
        now = clock.now()
        if half == "sweep_at":
            pulse.sweep_at = now
        else:
            recent = {name: at for name, at in pulse.webs.items() if at >= (now - FORGOTTEN).timestamp()}
            pulse.webs = recent | {process: now.timestamp()}
            pulse.web_at = datetime.fromtimestamp(min(pulse.webs.values()), UTC)
        both_at = min(pulse.web_at, pulse.sweep_at)
        if now - pulse.up_at <= STALE:
            pulse.up_at = max(pulse.up_at, both_at)
        elif now - pulse.sweep_at <= STALE and now - pulse.web_at <= UNHEARD:
            signals.time_lost.send(Pulse, since=pulse.up_at, now=now)
            _give_back(since=pulse.up_at, now=now)
            pulse.up_at = now
        pulse.save()


def _give_back(*, since: datetime, now: datetime) -> None:
    timed = Table.objects.filter(status=Table.Status.OPEN, due_at__isnull=False, due_from__isnull=False)
    locked = timed.select_for_update(no_key=True).order_by("pk")
    for pk, due_for, due_at, due_from in locked.values_list("pk", "due_for", "due_at", "due_from"):
        assert due_at and due_from
        # Half of the site may have gone on, and set this deadline during the gap.
        lost = max(timedelta(0), now - max(since, due_from))
        if due_for in Table.ENDS_OF_TURN:
            lost = max(lost, now + RECONNECTING - due_at)
        # The new version makes every socket fetch the table again, with its clock.
        timed.filter(pk=pk).update(
            due_at=due_at + lost, due_from=due_from + lost, wake_at=None, version=F("version") + 1
        )
    present, gap = Seat.objects.filter(left_at=None), now - since
    present.update(seen_at=Least(F("seen_at") + gap, Value(now)))
    present.exclude(idle_since=None).update(idle_since=Least(F("idle_since") + gap, Value(now)))
    metrics.OUTAGE_SECONDS.inc(gap.total_seconds())
    logger.warning("The site was down for %.0f s. Every clock has that time back.", gap.total_seconds())
