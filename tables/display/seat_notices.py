"""Gathers a user's notices about their seats and their places on waiting lists."""

from datetime import timedelta
from typing import Any

from django.urls import reverse

from accounts import clock
from accounts.models import User
from tables import access
from tables.models import Seat, SeatNotice, Table
from tables.notices import Notice, unless_empty
from tables.wording import notices

LIFETIME = timedelta(days=1)
MAX_SHOWN = 2
"""Each takes room from the felt. An older one shows when a newer one is dismissed."""


@unless_empty(
    lambda user_id, now: Seat.objects.filter(user=user_id, left_at=None, state=Seat.State.SITTING_OUT),
    lambda user_id, now: SeatNotice.objects.filter(user=user_id),
)
def notices_about_seats(user: User, **kwargs: Any) -> list[Notice]:
    unplayed = Seat.objects.filter(
        user=user, left_at=None, state=Seat.State.SITTING_OUT, table__kind=Table.Kind.CASH, hands=None
    ).exclude(is_dismissed=True)
    ready = [
        Notice(
            kind="seat ready",
            words=notices.seat_is_ready(seat.table.shown_title),
            path=seat.table.get_absolute_url(),
        )
        for seat in unplayed.select_related("table")
    ]
    posted = SeatNotice.objects.filter(user=user, at__gt=clock.now() - LIFETIME).select_related("table")
    latest = posted.order_by("-pk")[:MAX_SHOWN]
    shown = [
        row for row in latest if not row.table.club_id or access.can_see_club_table(row.table_id, user.pk)
    ]
    return [*ready, *map(_notice, shown)]


def _notice(row: SeatNotice) -> Notice:
    # Only somebody who is still on the list is led to the table: the link may be newer than the one they had.
    is_waiting = any(waiter["user_id"] == row.user_id for waiter in row.table.queue)
    return Notice(
        kind=f"seat {row.kind}",
        words=notices.seat_notice(row),
        path=row.table.get_absolute_url() if is_waiting else "",
        dismiss_path=reverse("dismiss_seat_notice", args=[row.pk]),
    )
