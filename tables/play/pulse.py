"""Whether the site is up. While it is not no deadline fires, and afterwards each gets the lost time back."""

from datetime import datetime, timedelta
from typing import Literal

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Least

from accounts import clock
from tables import signals
from tables.models import Pulse, Seat, Table

STALE = timedelta(seconds=7)


def is_up() -> bool:
    return Pulse.objects.filter(up_at__gte=clock.now() - STALE).exists()


def beat(half: Literal["web_at", "sweep_at"]) -> None:
    with transaction.atomic():
        now = clock.now()
        # The lock makes one process, of all that come back together, give the time back.
        pulse, _ = Pulse.objects.select_for_update().get_or_create(
            pk=1, defaults={"web_at": now, "sweep_at": now, "up_at": now}
        )
        setattr(pulse, half, now := clock.now())
        both_at = min(pulse.web_at, pulse.sweep_at)
        if now - pulse.up_at <= STALE:
            pulse.up_at = max(pulse.up_at, both_at)
        elif now - both_at <= STALE:
            signals.time_lost.send(Pulse, since=pulse.up_at, now=now)
            _give_back(since=pulse.up_at, now=now)
            pulse.up_at = now
        pulse.save()


def _give_back(*, since: datetime, now: datetime) -> None:
    tables = Table.objects.filter(status=Table.Status.OPEN)
    locked = tables.select_for_update(no_key=True).order_by("pk")
    for pk, due_at, due_from in locked.values_list("pk", "due_at", "due_from"):
        if due_at and due_from:
            # Half of the site may have gone on, and set this deadline during the gap.
            lost = max(timedelta(0), now - max(since, due_from))
            # The new version makes every socket fetch the table again, with its clock.
            tables.filter(pk=pk).update(
                due_at=due_at + lost, due_from=due_from + lost, wake_at=None, version=F("version") + 1
            )
    present, gap = Seat.objects.filter(left_at=None), now - since
    present.update(seen_at=Least(F("seen_at") + gap, Value(now)))
    present.exclude(idle_since=None).update(idle_since=Least(F("idle_since") + gap, Value(now)))
