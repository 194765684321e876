"""What must hold during and after a rehearsal, read from the database and not from the services."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from django.db.models import Sum

from tables.models import Seat, Table
from tournaments.models import Entry, KnockOut, Tournament


def faults_before_deal(tournament: Tournament, table_id: int, leaving: Collection[int] = ()) -> Iterator[str]:
    """Check chips and seating before a deal, under the tournament's lock."""
    present = Seat.objects.filter(left_at=None, table__in_tournament__tournament=tournament)
    seats = list(present.exclude(pk__in=leaving).values_list("table_id", "bot_name", "stack"))
    given = tournament.stack * tournament.entries.aggregate(entered=Sum("times_entered"))["entered"]
    if (chips := sum(stack for _, _, stack in seats)) != given:
        yield f"{chips:,} chips are in play, and {given:,} were given out."
    for name, held in Counter(name for _, name, _ in seats).items():
        if held > 1:
            yield f"{name} holds {held} seats."
    sizes = Counter(table for table, _, _ in seats)
    if sizes[table_id] - (smallest := min(sizes.values())) >= 2:
        yield f"Table {table_id} deals to {sizes[table_id]} players while another has {smallest}."
    if len(seats) <= tournament.table_size * (len(sizes) - 1):
        yield f"Table {table_id} deals although {len(seats)} players fit at fewer than {len(sizes)} tables."


def faults_at_the_end(tournament: Tournament) -> Iterator[str]:
    if tournament.status != Tournament.Status.FINISHED:
        yield f"The tournament is {tournament.status}, not finished."
        return
    results = list(tournament.entries.order_by("place", "pk").values_list("place", "prize"))
    if any(None in result for result in results):
        yield "Not every player has a place and a prize."
        return
    for ahead, (place, _) in enumerate(results):
        if place != ahead + 1 and place != results[ahead - 1][0]:
            yield f"Place {place} has {ahead} players ahead of it."
    if any((worse or 0) > (better or 0) for (_, better), (_, worse) in pairwise(results)):
        yield "A worse place won more than a better one."
    if tournament.entries.filter(state=Entry.State.IN).exists():
        yield "Somebody is still in."
    entered = tournament.entries.aggregate(entered=Sum("times_entered"))["entered"]
    if (knock_outs := KnockOut.objects.filter(entry__tournament=tournament).count()) != entered - 1:
        yield f"{knock_outs:,} knock-outs are on record for {entered:,} entries."
    if (
        Table.objects.filter(in_tournament__tournament=tournament)
        .exclude(status=Table.Status.CLOSED)
        .exists()
    ):
        yield "A table is still open."
