"""Taking somebody out of all play. Each table and tournament is a transaction of its own, for the locks' order."""

from contextlib import suppress
from datetime import datetime

from django.db import transaction

from accounts.plumbing import broadcast
from accounts.refusal import Refused
from tables.models import Seat, Table
from tables.play import seating, waiting_list
from tables.play.change import changing
from tournaments.models import Entry, Tournament
from tournaments.running import change, entries, purchases


def take_out_of_play(user_id: int, *, until: datetime | None = None) -> None:
    """Unseat and unregister a user everywhere. An entry for an event that starts after `until` is kept."""
    broadcast.close_all_sockets(user_id)
    waited_for = Table.objects.filter(status__in=[Table.Status.OPEN, Table.Status.FAULTY]).exclude(queue=[])
    for table in waited_for.only("queue"):
        if waiting_list.drop(table, user_id):
            _leave_table(table.pk, user_id)
    seats = Seat.objects.filter(user_id=user_id, left_at=None).exclude(table__kind=Table.Kind.TOURNAMENT)
    for table_id in seats.values_list("table", flat=True):
        _leave_table(table_id, user_id)
    playing = Entry.objects.filter(user_id=user_id, state=Entry.State.IN, tournament__ended_at=None)
    for tournament_id in playing.values_list("tournament", flat=True):
        _leave_tournament(tournament_id, user_id, until)


def _leave_table(table_id: int, user_id: int) -> None:
    with suppress(Refused), changing(table_id) as live:
        waiting_list.drop(live.table, user_id)
        if seat := live.seat_of(user_id):
            seating.stand_up(live, seat, Seat.State.REMOVED)
    _mark_if_faulty(table_id, user_id, Seat.State.REMOVED)


def _leave_tournament(tournament_id: int, user_id: int, until: datetime | None) -> None:
    with change.changing(tournament_id) as event:
        tournament = event.tournament
        entry = event.players_in.filter(user_id=user_id).select_related("seat").first()
        if entry is None or tournament.is_over:
            return
        if entry.seat:
            purchases.take_back(event, entry)
            with suppress(Refused), changing(entry.seat.table_id) as live:
                seating.make_absent(live, live.seat(entry.seat.pk), Seat.State.SITTING_OUT)
            _mark_if_faulty(entry.seat.table_id, user_id, Seat.State.SITTING_OUT)
        elif not _starts_after(tournament, until):
            entries.withdraw(event, entry)


def _starts_after(tournament: Tournament, moment: datetime | None) -> bool:
    is_scheduled = tournament.kind == Tournament.Kind.SCHEDULED
    return bool(is_scheduled and moment and tournament.starts_at and tournament.starts_at > moment)


def _mark_if_faulty(table_id: int, user_id: int, state: Seat.State) -> None:
    """Mark the user's seat at a faulty table as leaving.

    A table that an error has paused takes no change, but acts on a seat's state when it is resumed.
    """
    with transaction.atomic():
        faulty = Table.objects.filter(pk=table_id, status=Table.Status.FAULTY)
        if table := faulty.select_for_update(no_key=True).only("queue").first():
            waiting_list.drop(table, user_id)
            table.save(update_fields=["queue"])
            Seat.objects.filter(table=table, user_id=user_id, left_at=None).update(state=state)
