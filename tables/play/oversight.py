"""What staff can do to a cash or practice table. None of it changes a hand under way."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from accounts.refusal import Refused
from tables.models import Table
from tables.play.change import changing
from tables.play.live import LiveTable


def pause(*, table_id: int) -> None:
    """Apart from the host's pause, so that the host cannot end it."""
    with _overseen(table_id) as live:
        live.table.held_for = Table.Hold.STAFF
        live.notes.append("Staff pause the game" + " after this hand" * bool(live.under_way))


def resume(*, table_id: int) -> None:
    with _overseen(table_id) as live:
        live.table.held_for = ""
        live.notes.append("Staff end their pause")


def close(*, table_id: int) -> None:
    with _overseen(table_id) as live:
        live.table.is_closing = True
        live.notes.append("Staff close the table" + " after this hand" * bool(live.under_way))


def end_maintenance(*, table_id: int) -> None:
    with suppress(Refused), changing(table_id) as live:
        if live.table.held_for == Table.Hold.MAINTENANCE:
            live.table.held_for = ""
            live.notes.append("The maintenance is over")


@contextmanager
def _overseen(table_id: int) -> Iterator[LiveTable]:
    with changing(table_id) as live:
        if live.table.is_tournament:
            raise Refused("A tournament’s tables are paused and closed together, from its console.")
        yield live
