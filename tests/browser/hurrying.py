"""Moving a slow site's tables and tournaments on."""

from datetime import timedelta

from accounts import clock
from tables.models import Seat, Table
from tests.support.programs import eventually
from tournaments.models import Tournament
from tournaments.running import change


def showdown(event, *best_first):
    felt = event.felt_of(best_first[0])
    event.showdown(*best_first, read=False)
    move_on(felt)


def move_on(felt):
    """From a result. No deadline fires while a busy machine's heartbeat is late."""
    number = felt.table.hand_number

    def is_showing_result():
        return (table := felt.table).hand_number == number and table.due_for == Table.Due.NEXT_HAND

    eventually(lambda: not is_showing_result() or felt.fire())


def deal_first_hands(event):
    Seat.objects.update(seen_at=clock.now() + timedelta(hours=1))
    Tournament.objects.filter(pk=event.id).update(hold_ends_at=clock.now())
    eventually(lambda: change.advance(event.id) or not event.row.hold)


def hurry(felt):
    """End the table's pause. The site's own process finds it due, and so pushes what follows."""
    due = felt.table.due_at
    Table.objects.filter(pk=felt.id, due_at=due).update(due_at=(now := clock.now()))
    eventually(lambda: felt.table.due_at not in (due, now))


def run_out(felt):
    while felt.live.under_way:
        hurry(felt)


def deal_again(felt):
    hurry(felt)
    eventually(lambda: felt.live.under_way)
