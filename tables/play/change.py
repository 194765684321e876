"""`changing`, the one way in to a table: lock, change, save, commit, and only then push and queue a wake-up."""

import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from django.db import connection, transaction
from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.plumbing import broadcast, failed_writes
from accounts.plumbing.after_commit import after_commit, holding_back
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from accounts.refusal import Refused
from tables import signals
from tables.events import Kind
from tables.models import Table
from tables.play import flow, raw_sql, remembered, shuffling, waiting_list, waking
from tables.play.live import LiveTable

logger = logging.getLogger(__name__)

FAULTY = gettext_lazy("This table has been paused by an error. No chips are lost: staff can resume it.")


@contextmanager
def changing(table_id: int) -> Iterator[LiveTable]:
    """Lock a table for the block, and then save what it changed.

    Raises `Refused` with nothing changed. Any other error in the block pauses this table alone.
    """
    table = None
    try:
        with transaction.atomic():
            table = raw_sql.table(table_id, is_locked=True)
            if table.status != Table.Status.OPEN:
                raise Refused(_("This table has closed.") if table.status == Table.Status.CLOSED else FAULTY)
            live = LiveTable(table, earlier=remembered.recall(table_id))
            # First, so that its push goes out before that of any change which this one sets off.
            after_commit(_announce, live)
            shuffling.gather_seeds(live)
            yield live
            finish(live)
            live.save()
    except Refused:
        raise
    except DATABASE_FAILURES as error:
        failed_writes.note(error)
        raise
    except Exception as error:
        pause_for_error(table_id, table.hand_number if table else 0, error)
        raise Refused(FAULTY) from None


def change_in_hand(table_id: int, change: Callable[[LiveTable], None]) -> None:
    """As `changing`, for a change that most often touches nothing but the hand under way.

    It is first tried on the table as this process last saved it, so it must bear being called twice.
    """
    if not _change_without_lock(table_id, change):
        with changing(table_id) as live:
            change(live)


class _NeedsLock(Exception):
    pass


def _change_without_lock(table_id: int, change: Callable[[LiveTable], None]) -> bool:
    last = remembered.recall(table_id)
    if not last or not last.under_way or connection.in_atomic_block:
        return False
    live = last.to_change_again()
    try:
        with connection.execute_wrapper(_refuse_query), holding_back() as later:
            after_commit(_announce, live)
            change(live)
            finish(live)
    except Exception:
        # Not even a refusal can be trusted. If it is true, or a fault, it comes again under the lock.
        return False
    if is_saved := live.save_if_still_true():
        for call in later:
            after_commit(call)
    return is_saved


def _refuse_query(*query: object) -> NoReturn:
    raise _NeedsLock


def finish(live: LiveTable) -> None:
    """What follows from any change, before it is saved."""
    waiting_list.admit(live)
    _pass_on_host(live)
    flow.between_hands(live)
    shuffling.close_list(live)
    waking.arrange(live)


def _announce(live: LiveTable) -> None:
    remembered.keep(live)
    if live.has_new_version:
        signals.table_changed.send(Table, live=live)


def pause_for_error(table_id: int, hand_number: int, error: Exception) -> None:
    """Mark the table as faulty, and log why. It takes no change until staff resume it."""
    # The exception's own message is left out, since it may quote a hidden card.
    fault = "".join(["Traceback:\n", *traceback.format_tb(error.__traceback__), type(error).__name__])
    logger.error("Table %s is paused by an error in hand %s.\n%s", table_id, hand_number, fault)
    # The lock is gone, and the table may have closed since.
    Table.objects.filter(pk=table_id, status=Table.Status.OPEN).update(
        status=Table.Status.FAULTY, fault=fault, version=F("version") + 1
    )
    after_commit(broadcast.changed, broadcast.LOBBY)


def _pass_on_host(live: LiveTable) -> None:
    """Make whoever has sat longest the host, if the host has left. With nobody seated, the last host stays.

    A club's table has the club's managers instead.
    """
    table = live.table
    staying = [seat for seat in live.people if not seat.is_dismissed]
    if table.is_cash and not table.club_id and staying and not live.seat_of(table.host_id or 0):
        heir = min(staying, key=lambda seat: seat.pk)
        table.host_id = heir.user_id
        live.log(Kind.HOST_CHANGED, heir)
