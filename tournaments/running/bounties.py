"""Recording who knocked a player out, and paying the bounty on each head: then, or when the event ends."""

from collections.abc import Collection
from typing import Any

from django.db.models import F, QuerySet, Sum

from accounts.plumbing import bulk
from accounts.plumbing.compiled import compiled
from engine.notation import stored
from engine.tournament import places
from engine.tournament.bounties import share_bounty
from tables.models import HandPlayer
from tournaments.models import Entry, KnockOut, Payout
from tournaments.running.live import LiveEvent, Logged


def knock_out(event: LiveEvent, entry_id: int) -> None:
    """Record that a player went out in the last hand of their seat, and pay their bounty to its winners."""
    (entry,) = _with_seat_and_user(entry_id)
    assert entry.seat
    ((hand_id, record),) = _last_hand(entry.seat.pk)
    winners = _winners(entry.seat.pk, hand_id, record)
    (row,) = bulk.insert([KnockOut(entry=entry, hand_id=hand_id)])
    bulk.insert([KnockOut.by.through(knockout_id=row.pk, entry_id=winner.pk) for winner in winners])
    cleared = {"bounty": 0, "wants_rebuy": False, "wants_add_on": False}
    bulk.update([Entry(pk=entry.pk, **cleared)], cleared)
    if not entry.bounty:
        return
    shares = share_bounty(entry.bounty, len(winners), is_progressive=event.tournament.is_progressive)
    for winner, share in zip(winners, shares, strict=True):
        _pay(event, winner, Payout.Kind.BOUNTY, share.paid, to_head=share.to_head, knock_out=row)
        event.log(
            Logged.BOUNTY_WON if len(winners) == 1 else Logged.BOUNTY_SHARED,
            naming=[winner, entry],
            at_table=entry.seat.table_id,
            out=entry.pk,
            amount=share.paid,
            to_head=share.to_head,
        )


def give_removed_to_first_place(event: LiveEvent, winners: list[Entry]) -> None:
    """Equals share them, with odd credits going by order of registration."""
    removed = event.entries.filter(was_removed=True, bounty__gt=0)
    if total := removed.aggregate(total=Sum("bounty", default=0))["total"]:
        removed.update(bounty=0)
        for winner, share in zip(
            winners, share_bounty(total, len(winners), is_progressive=False), strict=True
        ):
            _pay(event, winner, Payout.Kind.REMOVED_BOUNTY, share.paid)
            event.log(Logged.BOUNTY_OF_REMOVED, naming=[winner], amount=share.paid)


def give_each_their_own(event: LiveEvent) -> None:
    """Pay every bounty that is still on a head to its bearer."""
    bearers = event.entries.filter(bounty__gt=0)
    payouts = [
        Payout(entry=entry, kind=Payout.Kind.OWN_BOUNTY, amount=entry.bounty, at=event.now)
        for entry in bearers.order_by("pk")
    ]
    for payout in bulk.insert(payouts):
        event.pay_out(payout)
    bearers.update(bounties_won=F("bounties_won") + F("bounty"), bounty=0)


def _winners(seat_id: int, hand_id: int, record: dict[str, Any]) -> list[Entry]:
    """From the button's left."""
    seat_ids, hand = _dealt_in(hand_id), stored.load(record).replay()
    seats = [seat_ids[index] for index in places.knocked_out_by(hand, seat_ids.index(seat_id))]
    return sorted(_at_seats(seats), key=lambda winner: seats.index(winner.seat_id or 0))


@compiled
def _with_seat_and_user(entry_id: int) -> QuerySet[Entry]:
    return Entry.objects.filter(pk=entry_id).select_related("seat", "user")


@compiled
def _last_hand(seat_id: int) -> QuerySet[Any, Any]:
    return HandPlayer.objects.filter(seat=seat_id).order_by("-pk").values_list("hand", "hand__record")[:1]


@compiled
def _dealt_in(hand_id: int) -> QuerySet[Any, int]:
    return HandPlayer.objects.filter(hand=hand_id).order_by("index").values_list("seat", flat=True)


@compiled
def _at_seats(seat_ids: Collection[int]) -> QuerySet[Entry]:
    return Entry.objects.filter(seat__in=seat_ids).select_related("user")


def _pay(
    event: LiveEvent,
    entry: Entry,
    kind: Payout.Kind,
    amount: int,
    *,
    to_head: int = 0,
    knock_out: KnockOut | None = None,
) -> None:
    event.entries.filter(pk=entry.pk).update(
        bounties_won=F("bounties_won") + amount, bounty=F("bounty") + to_head
    )
    event.pay_out(
        Payout.objects.create(
            entry=entry, kind=kind, amount=amount, to_head=to_head, knock_out=knock_out, at=event.now
        )
    )
