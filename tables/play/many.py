"""Changing many of a tournament's tables at once, in as many queries as two would take.

Only the locked tournament does this, so no two such changes wait for each other's tables.
"""

import logging
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Case, F, Value, When

from accounts import clock
from accounts.avatars import free_avatar
from accounts.models import User
from accounts.plumbing import bulk, row_locks
from accounts.plumbing.after_commit import after_commit
from accounts.plumbing.changed_columns import changed_names, save_each
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from accounts.refusal import Refused
from tables import signals
from tables.models import Seat, Table
from tables.play import remembered, shuffling
from tables.play.change import FAULTY, changing, finish
from tables.play.live import LiveTable

logger = logging.getLogger(__name__)

Change = Callable[[LiveTable], None]


def change_each(table_ids: Collection[int], change: Change) -> set[int]:
    """As `changing` for each table. Returns the ids of those that refused, or that an error has paused.

    After an error all is undone and done again a table at a time, so `change` must bear being called twice.
    A seat that it adds has no id until this returns.
    """
    ids, failure = sorted(table_ids), None
    if len(ids) > 1:
        try:
            return _change_together(ids, change)
        except DATABASE_FAILURES:
            raise
        except Exception as error:
            failure = type(error).__name__
    refused = set()
    for table_id in ids:
        try:
            with changing(table_id) as live:
                change(live)
        except Refused:
            refused.add(table_id)
    if failure and not refused:
        logger.error("%s tables had to be changed one at a time, after a %s.", len(ids), failure)
    return refused


def change_all(table_ids: Collection[int], change: Change) -> None:
    """As `change_each`, where the caller's transaction must fail if any table refuses."""
    if change_each(table_ids, change):
        raise Refused(FAULTY)


class _OneOfMany(LiveTable):
    """It leaves all its writing to `_save`."""

    def __init__(self, table: Table, seats: list[Seat]) -> None:
        super().__init__(table, seats, earlier=remembered.recall(table.pk))
        self.newcomers: list[Seat] = []
        self.new_avatars: dict[int, str] = {}

    def add_seat(self, seat: Seat) -> None:
        seat.table, seat.seen_at = self.table, self.now
        if user := seat.user:
            seat.ip_hash, taken = user.ip_hash, {other.avatar for other in self.seats}
            if not user.avatar and seat.avatar in taken:
                seat.person_avatar = self.new_avatars[user.pk] = free_avatar(user.name, taken)
        self.seats = sorted([*self.seats, seat], key=lambda each: each.position)
        self.newcomers.append(seat)

    def remove_seat(self, seat: Seat) -> None:
        self.seats.remove(seat)
        seat.left_at = self.now

    def save(self) -> None:
        self._dump_hand()
        has_seat_changed = self.newcomers or any(changed_names(*pair) for pair in self._loaded_seats)
        if self.events or has_seat_changed or changed_names(self.table, self._loaded_table):
            self.table.version += 1


@transaction.atomic
def _change_together(ids: list[int], change: Change) -> set[int]:
    # Loading takes longer than all the rest, and players may be waiting for these locks.
    loaded = _load(ids)
    marks = row_locks.lock_row(f"Tables from {ids[0]}", partial(_lock, ids))
    loaded |= _load(
        [pk for pk, live in loaded.items() if (live.table.version, live.table.readers) != marks[pk]]
    )
    lives = [loaded[pk] for pk in ids if loaded[pk].table.status == Table.Status.OPEN]
    for live in lives:
        assert live.table.is_tournament, "Nothing here pays a table's wallet."
        # First, so that its push goes out before that of any change which this one sets off.
        after_commit(_announce, live)
    for live in lives:
        live.now = clock.now()
        shuffling.gather_seeds(live)
        change(live)
        finish(live)
        live.save()
    _save([live for live in lives if live.has_new_version])
    return set(ids) - {live.table.pk for live in lives}


@transaction.atomic
def _lock(ids: list[int], skip_locked: bool) -> dict[int, tuple[int, Any]]:
    """Lock all or none: the savepoint lets go of some, so that they are waited for in their order.

    Returns each one's version and readers. Every change to play raises the one, and a lease changes the other.
    """
    rows = Table.objects.filter(pk__in=ids).select_for_update(no_key=True, skip_locked=skip_locked)
    marks = rows.order_by("pk").values_list("pk", "version", "readers")
    if len(marks) < len(ids):
        raise Table.DoesNotExist
    return {pk: (version, readers) for pk, version, readers in marks}


def _load(ids: list[int]) -> dict[int, _OneOfMany]:
    if not ids:
        return {}
    # Before the seats, so that a change between the two shows as a later version.
    tables = list(Table.objects.filter(pk__in=ids))
    present = Seat.objects.filter(table__in=ids, left_at=None).order_by("position")
    seats: dict[int, list[Seat]] = {pk: [] for pk in ids}
    for seat in present.annotate(shown_name=F("user__name"), shown_avatar=F("user__avatar")):
        seat.person_name, seat.person_avatar = seat.shown_name, seat.shown_avatar
        seats[seat.table_id].append(seat)
    return {table.pk: _OneOfMany(table, seats[table.pk]) for table in tables}


def _save(lives: list[_OneOfMany]) -> None:
    # Those who leave first, since a newcomer may have their chair.
    save_each(pair for live in lives for pair in live._loaded_seats)
    bulk.insert([seat for live in lives for seat in live.newcomers])
    save_each((live.table, live._loaded_table) for live in lives)
    if avatars := {user_id: avatar for live in lives for user_id, avatar in live.new_avatars.items()}:
        # Afterwards, so that no user's row is locked under a table's.
        after_commit(_keep_avatars, avatars)


def _keep_avatars(avatars: dict[int, str]) -> None:
    cases = (When(pk=user_id, then=Value(avatar)) for user_id, avatar in avatars.items())
    User.objects.filter(pk__in=avatars, avatar="", deleted_at=None).update(avatar=Case(*cases))


def _announce(live: LiveTable) -> None:
    remembered.keep(live)
    # A socket takes a lease before it is drawn, so a table without one, such as a new table, has no socket to tell.
    if live.has_new_version and live.table.readers:
        signals.table_changed.send(Table, live=live)
