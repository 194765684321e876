"""The languages in which a table is being read, so that a push is drawn in no others.

`Table.readers` holds, for each language, the places that read it and when each one's lease ends. A place is a chair,
the waiting list or the rail. It is on the row that every change loads, so an action costs no query for it. They are
leases because a killed process runs no disconnect handler.
"""

from collections.abc import Collection
from contextlib import suppress
from time import sleep

from django.conf import settings
from django.db import transaction

from accounts import clock
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from tables.display.scene import WATCHERS
from tables.models import Table

LEASE_SECONDS = 540
RENEWAL_SECONDS = LEASE_SECONDS // 3
RAIL = "rail"
_TRIES, _PAUSE_SECONDS = 20, 0.02

Leases = dict[str, dict[str, int]]


def place_of(position: int | None) -> str:
    return RAIL if position is None else str(position)


def by_language(table: Table, positions: dict[int, int]) -> dict[str, frozenset[int] | None]:
    """The viewers whose private parts are wanted in each language. None is everybody."""
    leases = _running(table.readers)
    if len(leases) < 2:
        return {next(iter(leases), settings.LANGUAGE_CODE): None}
    places = {WATCHERS: RAIL} | {user_id: place_of(position) for user_id, position in positions.items()}
    return {
        language: viewers
        for language, read_at in leases.items()
        if (viewers := frozenset(viewer for viewer, place in places.items() if place in read_at))
    }


def register(table: Table, language: str, places: Collection[str]) -> bool:
    """Take or renew the places' leases, unless they are fresh. Return whether the table has changed since it was read.

    It gives up on a row that stays locked, or cannot be written. The next push then has its sockets ask again.
    """
    held, fresh = table.readers.get(language, {}), _now() + LEASE_SECONDS - RENEWAL_SECONDS
    if table.status == Table.Status.CLOSED or all(held.get(place, 0) > fresh for place in places):
        return False
    with suppress(*DATABASE_FAILURES):
        for _ in range(_TRIES):
            if (version := _lease(table.pk, language, places)) is not None:
                return version != table.version
            sleep(_PAUSE_SECONDS)
    return True


@transaction.atomic
def _lease(table_id: int, language: str, places: Collection[str]) -> int | None:
    """Return the table's version, or None if it is locked."""
    row = Table.objects.filter(pk=table_id)
    free = row.select_for_update(skip_locked=True, no_key=True)
    for stored, version in free.values_list("readers", "version"):
        leases = _running(stored)
        leases[language] = leases.get(language, {}) | dict.fromkeys(places, _now() + LEASE_SECONDS)
        row.update(readers=leases)
        return int(version)
    return None


def _running(leases: Leases) -> Leases:
    now = _now()
    return {
        language: running
        for language, places in leases.items()
        if (running := {place: ends for place, ends in places.items() if ends > now})
    }


def _now() -> int:
    return int(clock.now().timestamp())
