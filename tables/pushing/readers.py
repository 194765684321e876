"""The languages in which a table is being read, so that a push is drawn in no others, and the processes that read it.

`Table.readers` holds, for each language, the places that read it and when each one's lease ends. A place is a chair,
the waiting list or the rail. Beside the languages are the leases of the processes that hold those sockets. It is on the
row that every change loads, so an action costs no query for it. They are leases because a killed process runs no
disconnect handler.
"""

from collections.abc import Collection
from contextlib import suppress
from time import sleep

from django.conf import settings

from accounts import clock
from accounts.plumbing import broadcast, hub
from accounts.plumbing.changed_columns import column_values, save_changes, with_values
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from tables.display.scene import WATCHERS
from tables.models import Table
from tables.play import raw_sql

LEASE_SECONDS = 540
RENEWAL_SECONDS = LEASE_SECONDS // 3
RAIL = "rail"
PROCESSES = "processes"
_TRIES, _PAUSE_SECONDS = 20, 0.02

Leases = dict[str, dict[str, int]]
Places = Collection[tuple[str, str]]
"""Each with its language first."""


def place_of(position: int | None) -> str:
    return RAIL if position is None else str(position)


def by_language(table: Table, positions: dict[int, int]) -> dict[str, frozenset[int] | None]:
    """The viewers whose private parts are wanted in each language. None is everybody."""
    leases = _running(table.readers)
    leases.pop(PROCESSES, None)
    if len(leases) < 2:
        return {next(iter(leases), settings.LANGUAGE_CODE): None}
    places = {WATCHERS: RAIL} | {user_id: place_of(position) for user_id, position in positions.items()}
    return {
        language: viewers
        for language, read_at in leases.items()
        if (viewers := frozenset(viewer for viewer, place in places.items() if place in read_at))
    }


def send(table: Table, push: broadcast.Message) -> None:
    """Send it to the table's sockets. If no other process has any, it need not go through Redis."""
    group, now = broadcast.table_group(table.pk), _now()
    processes = [name for name, ends in table.readers.get(PROCESSES, {}).items() if ends > now]
    if processes != [hub.PROCESS] or not hub.send_here(group, push):
        broadcast.send(group, push)


def register(table: Table, language: str, places: Collection[str]) -> bool:
    """Take or renew the places' leases, unless they are fresh. Say whether the table has changed since it was read."""
    return _hold(table, [(language, place) for place in places])


def renew(table_id: int, places: Places) -> None:
    _hold(raw_sql.table(table_id), places)


def _hold(table: Table, places: Places) -> bool:
    """It gives up on a row that stays locked, or cannot be written. The next push then has its sockets ask again."""
    wanted, latest = [*places, (PROCESSES, hub.PROCESS)], table
    with suppress(*DATABASE_FAILURES):
        for attempt in range(_TRIES):
            if latest.status == Table.Status.CLOSED or _are_fresh(latest, wanted) or _lease(latest, wanted):
                return latest.version != table.version
            sleep(_PAUSE_SECONDS * bool(attempt))
            latest = raw_sql.table(table.pk)
    return True


def _are_fresh(table: Table, wanted: Places) -> bool:
    fresh = _now() + LEASE_SECONDS - RENEWAL_SECONDS
    return all(table.readers.get(kind, {}).get(name, 0) > fresh for kind, name in wanted)


def _lease(table: Table, wanted: Places) -> bool:
    leases = _running(table.readers)
    for kind, name in wanted:
        leases.setdefault(kind, {})[name] = _now() + LEASE_SECONDS
    leased = with_values(table, {"readers": leases})
    return save_changes(leased, column_values(table), if_still=("version", "readers"))


def _running(leases: Leases) -> Leases:
    now = _now()
    return {
        language: running
        for language, places in leases.items()
        if (running := {place: ends for place, ends in places.items() if ends > now})
    }


def _now() -> int:
    return int(clock.now().timestamp())
