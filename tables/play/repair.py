"""What staff can do for a table that an error has paused."""

from django.db import transaction
from django.db.models import F

from accounts import clock
from tables.models import Seat, Table
from tables.play import dealer, flow
from tables.play.change import changing


def resume(*, table_id: int, void_hand: bool = False) -> None:
    """Voiding refunds by itself, since a seat's stack changes only when a hand is paid out."""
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
            live.notes.append("The hand is void: every bet is returned" if void_hand else "Play resumes")
