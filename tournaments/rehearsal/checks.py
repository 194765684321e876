"""What must hold during and after a rehearsal, read from the database and not from the services."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from django.db.models import Count, Sum

from tables.models import Seat, Table
from tournaments.models import Deal, Entry, KnockOut, Purchase, Tournament
from tournaments.rehearsal.money import count_purchases, money_faults


def faults_before_deal(tournament: Tournament, table_id: int, leaving: Collection[int] = ()) -> Iterator[str]:
    """Check chips and seating before a deal, under the tournament's lock."""
    yield from chip_faults(tournament)
    present = Seat.objects.filter(left_at=None, table__in_tournament__tournament=tournament)
    seats = list(present.exclude(pk__in=leaving).values_list("table_id", "bot_name"))
    for name, held in Counter(name for _, name in seats).items():
        if held > 1:
            yield f"{name} holds {held} seats."
    sizes = Counter(table for table, _ in seats)
    if sizes[table_id] - (smallest := min(sizes.values())) >= 2:
        yield f"Table {table_id} deals to {sizes[table_id]} players while another has {smallest}."
    if len(seats) <= tournament.table_size * (len(sizes) - 1):
        yield f"Table {table_id} deals although {len(seats)} players fit at fewer than {len(sizes)} tables."


def chip_faults(tournament: Tournament) -> Iterator[str]:
    """The chips at a running event's tables must be those bought, less those that left with removed players."""
    present = Seat.objects.filter(left_at=None, table__in_tournament__tournament=tournament)
    entries, (rebuys, add_ons) = tournament.entries.entered(), count_purchases(tournament)
    entered = entries.aggregate(entered=Sum("times_entered"))["entered"]
    gone = entries.filter(was_removed=True, seat__left_at__isnull=False)
    given = tournament.stack * (entered + rebuys) + tournament.add_on_chips * add_ons
    given -= gone.aggregate(chips=Sum("seat__stack", default=0))["chips"]
    if (chips := present.aggregate(chips=Sum("stack", default=0))["chips"]) != given:
        yield f"{chips:,} chips are in play, and {given:,} were given out."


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
    deal = tournament.deals.filter(state=Deal.State.AGREED).first()
    by_the_table = results[deal.shares.count() :] if deal else results
    if any((worse or 0) > (better or 0) for (_, better), (_, worse) in pairwise(by_the_table)):
        yield "A worse place won more than a better one."
    if tournament.entries.filter(state=Entry.State.IN).exists():
        yield "Somebody is still in."
    entered = tournament.entries.aggregate(entered=Sum("times_entered"))["entered"]
    never_out = deal.shares.count() if deal and not deal.for_winner else 1
    if (knock_outs := KnockOut.objects.filter(entry__tournament=tournament).count()) != entered - never_out:
        yield f"{knock_outs:,} knock-outs are on record for {entered:,} entries."
    if (
        Table.objects.filter(in_tournament__tournament=tournament)
        .exclude(status=Table.Status.CLOSED)
        .exists()
    ):
        yield "A table is still open."
    rebuys = Purchase.objects.filter(entry__tournament=tournament, kind=Purchase.Kind.REBUY)
    for name, times in rebuys.values_list("entry__bot_name").annotate(times=Count("pk")).order_by():
        if times > tournament.rebuys:
            yield f"{name} made {times:,} rebuys, and {tournament.rebuys:,} are allowed."
    yield from money_faults(tournament)
