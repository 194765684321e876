"""Who is connected. Presence is a lease that expires: a killed process runs no disconnect handler."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Min, Q, QuerySet

from accounts import clock
from accounts.plumbing import row_locks
from accounts.plumbing.id_list import id_list
from accounts.refusal import Refused
from tables.models import Seat, SeatNotice, Table
from tables.play import heartbeat, seating
from tables.play.change import changing
from tables.play.live import LiveTable

LEASE = timedelta(seconds=20)
MAX_IDLE = timedelta(minutes=15)

_DEALT_IN = (Seat.State.PLAYING, Seat.State.LAST_HAND)


def renew(watchers: Collection[tuple[int, int]], *, seen_at: datetime | None = None) -> bool:
    """Renew the lease of each table id and user id that has a socket open in this process.

    Returns whether it wrote every one. It leaves a seat that is locked, or whose lease would not change.
    """
    if not watchers:
        return True
    seats, written = Seat._meta.db_table, 0
    # Waiting for a seat that a table's change holds could deadlock; the next renewal will reach it.
    lock = " FOR NO KEY UPDATE SKIP LOCKED" * connection.features.has_select_for_update
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT id, table_id, user_id, is_away FROM {seats} "
            f"WHERE left_at IS NULL AND user_id IN {id_list({user_id for _, user_id in watchers})}"
        )
        if rows := [row for row in cursor.fetchall() if row[1:3] in watchers]:
            cursor.execute(
                f"UPDATE {seats} SET seen_at = %s WHERE id IN "
                f"(SELECT id FROM {seats} WHERE id IN {id_list(row[0] for row in rows)} AND seen_at <> %s{lock})",
                [connection.ops.adapt_datetimefield_value(seen_at or clock.now())] * 2,
            )
            written = cursor.rowcount
    for table_id in {table_id for _, table_id, _, is_away in rows if is_away}:
        review(table_id)
    return written == len(rows)


def tables_to_review() -> set[int]:
    now = clock.now()
    lapsed = Q(is_away=False, seen_at__lte=now - LEASE)
    gone = Q(seen_at__lte=_window_start(now), state__in=_DEALT_IN)
    idle = Q(idle_since__lte=now - MAX_IDLE) | Q(
        seen_at__lte=_window_start(now), state=Seat.State.SITTING_OUT
    )
    due = _people().filter(lapsed | gone | (idle & ~Q(table__kind=Table.Kind.TOURNAMENT)))
    return set(due.values_list("table_id", flat=True))


def next_review_at() -> datetime | None:
    """When `tables_to_review` will first find one, if no lease is renewed."""
    is_cash = ~Q(table__kind=Table.Kind.TOURNAMENT)
    first = _people().aggregate(
        present=Min("seen_at", filter=Q(is_away=False)),
        kept=Min("seen_at", filter=is_cash | Q(state__in=_DEALT_IN)),
        idle=Min("idle_since", filter=is_cash),
    )
    waits = {"present": LEASE, "kept": timedelta(seconds=settings.RECONNECT_SECONDS), "idle": MAX_IDLE}
    return min((at + waits[what] for what, at in first.items() if at), default=None)


def _people() -> QuerySet[Seat]:
    return Seat.objects.filter(left_at=None, user__isnull=False, table__status=Table.Status.OPEN)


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
