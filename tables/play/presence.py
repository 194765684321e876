"""Who is connected. Presence is a lease that expires: a killed process runs no disconnect handler."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from accounts import clock
from accounts.plumbing import row_locks
from accounts.refusal import Refused
from tables.models import Seat, SeatNotice, Table
from tables.play import heartbeat, seating
from tables.play.change import changing
from tables.play.live import LiveTable

LEASE = timedelta(seconds=20)
MAX_IDLE = timedelta(minutes=15)


def renew(watchers: Collection[tuple[int, int]]) -> None:
    """Renew the lease of each table id and user id that has a socket open in this process."""
    present = Seat.objects.filter(left_at=None, user_id__in={user_id for _, user_id in watchers})
    rows = [
        row for row in present.values_list("pk", "table_id", "user_id", "is_away") if row[1:3] in watchers
    ]
    if not rows:
        return
    with transaction.atomic():
        # Waiting for a seat that a table's change holds could deadlock; the next renewal will reach it.
        free = Seat.objects.filter(pk__in=[row[0] for row in rows]).select_for_update(
            skip_locked=True, no_key=True
        )
        Seat.objects.filter(pk__in=list(free.values_list("pk", flat=True))).update(seen_at=clock.now())
    for table_id in {table_id for _, table_id, _, is_away in rows if is_away}:
        review(table_id)


def tables_to_review() -> set[int]:
    now = clock.now()
    lapsed = Q(is_away=False, seen_at__lte=now - LEASE)
    gone = Q(seen_at__lte=_window_start(now), state__in=[Seat.State.PLAYING, Seat.State.LAST_HAND])
    idle = Q(idle_since__lte=now - MAX_IDLE) | Q(
        seen_at__lte=_window_start(now), state=Seat.State.SITTING_OUT
    )
    people = Seat.objects.filter(left_at=None, user__isnull=False, table__status=Table.Status.OPEN)
    due = people.filter(lapsed | gone | (idle & ~Q(table__kind=Table.Kind.TOURNAMENT)))
    return set(due.values_list("table_id", flat=True))


def review(table_id: int) -> None:
    with row_locks.in_background(f"Table {table_id}"), suppress(Refused), changing(table_id) as live:
        is_up = heartbeat.is_up()
        for seat in live.people:
            if not is_up:
                # No lease runs out before it has had the lost time back.
                seat.is_away &= seat.seen_at <= live.now - LEASE
            # An earlier player's leaving may have ended the hand, and paid this one out.
            elif seat in live.seats:
                _review_seat(live, seat)


def _review_seat(live: LiveTable, seat: Seat) -> None:
    seat.is_away = seat.seen_at <= live.now - LEASE
    is_gone = seat.seen_at <= _window_start(live.now)
    if live.table.is_tournament:
        if is_gone:
            seating.sit_out_disconnected(live, seat)
    elif is_gone or (seat.idle_since and seat.idle_since <= live.now - MAX_IDLE):
        seating.lose_seat(live, seat, SeatNotice.Kind.DISCONNECTED if is_gone else SeatNotice.Kind.IDLE)


def _window_start(now: datetime) -> datetime:
    return now - timedelta(seconds=settings.RECONNECT_SECONDS)
