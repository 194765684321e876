"""The one way in to a table: lock, change, save, commit, and only then push and queue a wake-up."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F

from accounts.refusal import Refused
from tables.display import pushes
from tables.display.scene import scene
from tables.models import Table
from tables.play import flow, queue, wake_ups
from tables.play.live import LiveTable
from tables.sockets import broadcast

logger = logging.getLogger(__name__)

FAULTY = "This table has been paused by an error. No chips are lost: staff can resume it."


@contextmanager
def changing(table_id: int) -> Iterator[LiveTable]:
    """Raises `Refused` with nothing changed. Any other error in the block pauses this table alone."""
    try:
        with transaction.atomic():
            table = Table.objects.select_for_update(no_key=True).get(pk=table_id)
            if table.status != Table.Status.OPEN:
                raise Refused("This table has closed." if table.status == Table.Status.CLOSED else FAULTY)
            live = LiveTable(table)
            before = scene(live)
            yield live
            queue.admit(live)
            _pass_on_host(live)
            flow.between_hands(live)
            after = scene(live)
            if after != before or live.notes:
                table.version += 1
                transaction.on_commit(lambda: pushes.push(live, before, after), robust=True)
            wake_ups.queue(table, "tables.tasks.wake", live.now)
            live.save()
    except (Refused, OperationalError, InterfaceError):
        raise
    except Exception as error:
        logger.exception("Table %s is paused by an error.", table_id)
        Table.objects.filter(pk=table_id).update(
            status=Table.Status.FAULTY, fault=traceback.format_exc(), version=F("version") + 1
        )
        transaction.on_commit(partial(broadcast.changed, broadcast.LOBBY))
        raise Refused(FAULTY) from error


def _pass_on_host(live: LiveTable) -> None:
    """To whoever has sat longest. With nobody seated, the last host stays."""
    table = live.table
    if table.is_cash and live.people and not live.seat_of(table.host_id or 0):
        heir = min(live.people, key=lambda seat: seat.pk)
        table.host_id = heir.user_id
        live.notes.append(f"{heir.name} is now the host")
