"""Resuming a table that an error has paused, and voiding a hand."""

from django.db import transaction
from django.db.models import F

from accounts import clock
from accounts.plumbing.after_commit import after_commit
from tables import signals
from tables.events import Kind
from tables.models import Seat, Table
from tables.play import dealer, flow
from tables.play.change import changing
from tables.play.live import LiveTable


def void(live: LiveTable) -> None:
    """Void the hand under way at a sound table. Its bets were never taken from the stacks."""
    live.current = None
    live.clear_due()
    dealer.release_seats(live)
    live.log(Kind.HAND_VOIDED)


def resume(*, table_id: int, void_hand: bool = False) -> None:
    """Resume a table that an error has paused.

    Voiding refunds by itself, since a seat's stack changes only when a hand is paid out.
    """
    with transaction.atomic():
        dropped = {"hand": None, "due_for": "", "due_at": None} if void_hand else {}
        faulty = Table.objects.filter(pk=table_id, status=Table.Status.FAULTY)
        if not faulty.update(status=Table.Status.OPEN, fault="", version=F("version") + 1, **dropped):
            return
        # Nobody could play meanwhile, so nobody's seat has run out.
        Seat.objects.filter(table_id=table_id, left_at=None).update(seen_at=clock.now(), idle_since=None)
        with changing(table_id) as live:
            if live.under_way:
                flow.carry_on(live)
            else:
                dealer.release_seats(live)
            live.log(Kind.HAND_VOIDED if void_hand else Kind.PLAY_RESUMED)
            if live.table.is_tournament:
                # Its level's clock may have stood still for this table.
                after_commit(signals.table_waiting.send, Table, table_id=table_id)
