"""The tables' part of the `audit` command: wallets against seats, and seats against hands."""

from collections.abc import Iterator

from django.db.models import F, Q, Sum

from tables.models import HandPlayer, Seat, Table
from tables.play.live import LiveTable


def table_faults() -> Iterator[str]:
    at_seats = Sum(F("seats__stack") + F("seats__added"), filter=Q(seats__left_at=None), default=0)
    cash = Table.objects.exclude(wallet=None).values("pk", "wallet__balance").annotate(chips=at_seats)
    for row in cash.exclude(chips=F("wallet__balance")):
        yield f"Table {row['pk']} has {row['chips']:,} chips at its seats, and {row['wallet__balance']:,} credits."
    for hand_id, net in HandPlayer.objects.values_list("hand").annotate(total=Sum("net")).exclude(total=0):
        yield f"The results of stored hand {hand_id} add up to {net:,}, not to nothing."
    seats = Seat.objects.annotate(
        held=F("stack") + F("added"), due=F("bought_in") + Sum("hands__net", default=0)
    )
    for pk, held, due in seats.exclude(held=F("due")).values_list("pk", "held", "due"):
        yield f"Seat {pk} holds {held:,} chips, but its buy-ins and hands come to {due:,}."
    for table in Table.objects.filter(hand__isnull=False, status=Table.Status.OPEN):
        yield from _hand_faults(table)


def _hand_faults(table: Table) -> Iterator[str]:
    try:
        live = LiveTable(table)
    except (ValueError, LookupError, TypeError) as error:
        yield f"The hand at {table} cannot be replayed ({type(error).__name__})."
        return
    if current := live.under_way:
        stacks = {seat.pk: seat.stack for seat in live.seats}
        opening = current.hand.opening
        if tuple(stacks.get(player.seat_id) for player in current.players) != opening.stacks:
            yield f"The hand at {table} did not begin with the stacks that its seats hold."
        if sum(current.hand.stacks) + current.hand.pot != sum(opening.stacks):
            yield f"The hand at {table} has not kept its chips."
