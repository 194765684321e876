"""The tournaments' part of the `audit` command: pools against prizes, and chips against entries."""

from collections.abc import Iterator

from django.db.models import Sum

from tables.models import Seat
from tournaments.models import Entry, Tournament


def tournament_faults() -> Iterator[str]:
    entries = Entry.objects.entered().values_list("tournament")
    sums = entries.annotate(
        Sum("times_entered"), paid=Sum("prize", default=0), chips=Sum("seat__stack", default=0)
    )
    totals = {tournament_id: rest for tournament_id, *rest in sums}
    columns = ("pk", "status", "entry", "stack", "prizes", "started_at", "is_for_chips", "wallet__balance")
    rows = Tournament.objects.values_list(*columns)
    for pk, status, entry, stack, prizes, started_at, is_for_chips, balance in rows:
        entered, paid, chips = totals.get(pk, (0, 0, 0))
        pool = entry * entered if prizes is None else sum(prizes)
        is_refunded = status == Tournament.Status.CANCELLED and not paid
        due = 0 if is_refunded else pool - paid
        is_over = status in (Tournament.Status.FINISHED, Tournament.Status.CANCELLED)
        if is_for_chips and balance:
            yield f"Tournament {pk} is for chips only, and holds {balance:,} credits."
        elif is_for_chips and is_over and due:
            yield f"Tournament {pk} is over, and its prizes differ from its pool by {due:,}."
        elif not is_for_chips and balance != due:
            yield f"Tournament {pk} holds {balance:,} credits, where its pool less its prizes is {due:,}."
        if balance and is_over:
            yield f"Tournament {pk} is over, and has not paid out {balance:,} credits."
        if started_at and chips != stack * entered:
            yield f"Tournament {pk} gave out {stack * entered:,} chips, and {chips:,} are on record."
    stray = Seat.objects.filter(left_at=None, table__in_tournament__isnull=False, entry=None)
    for pk in stray.values_list("pk", flat=True):
        yield f"Seat {pk} is at a tournament's table, and belongs to no entry."
