"""The heartbeat, which says whether the site is up. In an outage no deadline fires, and each is moved after.

A step forward of the system's clock looks like an outage. A step back is one of negative length. While no turn or
level is being timed the heartbeat rests, and is not stored: see `rest`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from time import monotonic
from typing import Any, Literal

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Case, Value, When

from accounts import clock
from accounts.plumbing import last_commit
from accounts.plumbing.changed_columns import column_values, save_changes
from tables.models import Heartbeat
from tables.play import outage, pulses, rest
from tables.play.outage import CLOCK_SKEW

WEB_SECONDS = 1.0
"""Between a web process's heartbeats."""
RESTING_WEB_SECONDS = 2.0
STALE = timedelta(seconds=5)
UNHEARD = timedelta(seconds=2)
"""No turn runs out while a web process has been silent for this long: its players may be cut off."""
FORGOTTEN = STALE + timedelta(seconds=1)
"""A web process that dies holds the site back until then, so that its death counts as an outage."""
STALLED = timedelta(seconds=10)
"""A deadline that is this late, or a lock that is held for this long, counts as a stall."""

Half = Literal["web_at", "sweep_at"]

_SELECT = f"SELECT * FROM {Heartbeat._meta.db_table}"

_copy: Heartbeat | None = None
"""The row as this process last saw it. Threads share it, so it is never changed."""
_copied_at = 0.0
_resting: tuple[str, Heartbeat | None] = ("", None)
"""The row during a rest, and the last commit before it was read."""


def is_up(*, to_end_a_turn: bool = False) -> bool:
    """A heartbeat only grows later, so a recent copy that says yes needs no query."""
    patience = UNHEARD if to_end_a_turn else STALE
    is_recent = monotonic() - _copied_at < settings.HEARTBEAT_COPY_SECONDS
    return (is_recent and _says_up(_copy, patience)) or _says_up(_read(), patience)


def last_up_at() -> datetime | None:
    row = _read()
    return rest.as_heard(row).up_at if row else None


def rests_until() -> datetime | None:
    """As of this process's last heartbeat."""
    return _copy.rests_until if _copy else None


def quiet_since() -> str | None:
    """At rest, the last commit as of this process's last heartbeat. While it stays the same, nothing has changed."""
    return _resting[0] if rests_until() else None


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


def beat(half: Half, process: str = "") -> None:
    if rests_until() and _pulse(_read_if_written(), half, process):
        return
    with _locked() as row:
        if _pulse(row, half, process):
            return
        rest.end(row)
        now = clock.now()
        if row.up_at > now + CLOCK_SKEW:
            outage.give_back(since=row.up_at, now=now)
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
            row.up_at, row.resting_since = max(row.up_at, both_at), None
        elif now - row.sweep_at <= STALE and now - row.web_at <= UNHEARD:
            outage.give_back(since=row.up_at, now=now, is_exact=row.resting_since is None)
            row.up_at, row.resting_since = now, None


def rest_on() -> None:
    """Begin a rest, or lengthen the one under way. A site that is not up does neither."""
    with _locked() as row:
        if _says_up(row, STALE):
            rest.lengthen(row)


def end_rest() -> None:
    with _locked() as row:
        rest.end(row)


def note_clock_start() -> None:
    """For a change to a running tournament, in its transaction.

    The sweep will end a rest within seconds. A crash before then must not give the clock the whole rest's time.
    """
    # Whoever holds the lock is storing a heartbeat, and may wait for the tournament's.
    if is_up() and rests_until() and Heartbeat.objects.select_for_update(skip_locked=True).exists():
        Heartbeat.objects.filter(rests_until__isnull=False).update(up_at=clock.now())


def _says_up(row: Heartbeat | None, patience: timedelta) -> bool:
    if row is None:
        return False
    now = clock.now()
    if row.rests_until and not pulses.can_be_heard():
        return row.up_at - CLOCK_SKEW <= now <= row.rests_until
    row = rest.as_heard(row)
    return now - STALE <= row.up_at <= now + CLOCK_SKEW and row.web_at >= now - patience


def _pulse(row: Heartbeat | None, half: Half, process: str) -> bool:
    """Send a pulse in place of a heartbeat, if the site rests and every process has kept on sending them."""
    if not (row and row.rests_until and row.resting_since):
        return False
    now, heard = clock.now(), rest.as_heard(row)
    is_unbroken = now - STALE <= min(heard.web_at, heard.sweep_at) and heard.up_at <= now + CLOCK_SKEW
    if not is_unbroken or now >= row.rests_until or (half == "web_at" and process not in row.webs):
        return False
    sender = pulses.SWEEP if half == "sweep_at" else process
    return pulses.send(sender, pulses.Pulse(row.resting_since.timestamp(), now.timestamp()))


@contextmanager
def _locked() -> Iterator[Heartbeat]:
    """The lock makes one process, of all that come back together, give the time back."""
    with transaction.atomic():
        if (row := _select(" FOR UPDATE" * connection.features.has_select_for_update)) is None:
            first = dict.fromkeys(("web_at", "sweep_at", "up_at"), clock.now())
            row, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults=first)
        before = column_values(row)
        yield row
        save_changes(row, before)
    _keep(row)


def _read() -> Heartbeat | None:
    return _keep(_select())


def _read_if_written() -> Heartbeat | None:
    global _resting
    if (commit := last_commit.mark()) != _resting[0]:
        _resting = commit, _read()
    return _resting[1]


def _select(lock: str = "") -> Heartbeat | None:
    return next(iter(Heartbeat.objects.raw(_SELECT + lock)), None)


def _keep(row: Heartbeat | None) -> Heartbeat | None:
    global _copy, _copied_at
    _copy, _copied_at = row, monotonic()
    return row
