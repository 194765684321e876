"""What staff can do to a cash or practice table. None of it changes a hand under way."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.utils.translation import gettext as _

from accounts.refusal import Refused
from tables.events import Kind
from tables.models import Table
from tables.play.change import changing
from tables.play.live import LiveTable


def pause(*, table_id: int) -> None:
    """Pause a table. It is apart from the host's pause, so that the host cannot end it."""
    with _changing_as_staff(table_id) as live:
        live.table.held_for = Table.Hold.STAFF
        live.log(Kind.STAFF_PAUSED, after_hand=bool(live.under_way))


def resume(*, table_id: int) -> None:
    with _changing_as_staff(table_id) as live:
        live.table.held_for = ""
        live.log(Kind.STAFF_RESUMED)


def close(*, table_id: int) -> None:
    with _changing_as_staff(table_id) as live:
        live.table.is_closing = True
        live.log(Kind.STAFF_CLOSED, after_hand=bool(live.under_way))


def end_maintenance(*, table_id: int) -> None:
    with suppress(Refused), changing(table_id) as live:
        if live.table.held_for == Table.Hold.MAINTENANCE:
            live.table.held_for = ""
            live.log(Kind.MAINTENANCE_ENDED)


@contextmanager
def _changing_as_staff(table_id: int) -> Iterator[LiveTable]:
    with changing(table_id) as live:
        if live.table.is_tournament:
            raise Refused(_("A tournament’s tables are paused and closed together, from its console."))
        yield live
