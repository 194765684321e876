"""The end of a tournament: with a winner, or cancelled."""

from django.db.models import Q

from accounts.models import User
from engine.tournament.places import KnockOut
from engine.tournament.prizes import prizes_on_cancelling
from tables.banner import Waiting
from tournaments.models import EntryNotice, Tournament
from tournaments.running import (
    bounties,
    closing,
    deals,
    notifying,
    prizes,
    purchases,
    re_entry_wait,
    rebuy_wait,
    recurrence,
)
from tournaments.running.floor import Floor
from tournaments.running.knock_outs import place_knock_outs, put_out
from tournaments.running.live import LiveEvent, Logged
from tournaments.running.tables import close_every_table


def finish(event: LiveEvent, floor: Floor) -> None:
    """End it with its winner, or after a deal that leaves nothing to play for, with places by chips."""
    put_out(event, [KnockOut(*player) for player in event.players_in.values_list("pk", "seat__stack")])
    prizes.pay_finishers(event)
    winners = list(event.entries.filter(place=1).select_related("user").order_by("pk"))
    bounties.give_removed_to_first_place(event, winners)
    event.log(Logged.WON, naming=winners)
    close_every_table(floor, Waiting.WON, winners=[entry.seat_id for entry in winners if entry.seat_id])
    _end(event, Tournament.Status.FINISHED)


def cancel(event: LiveEvent, cause: Tournament.Cause, *, by: User | None = None) -> None:
    """Cancel the tournament, and refund or pay its entries.

    Hands under way are void, so chips count as they stood before them.
    """
    tournament = event.tournament
    was_registering, floor = tournament.is_registering, Floor(event)
    floor.lock()
    close_every_table(floor, Waiting.CANCELLED)
    place_knock_outs(event, floor)
    field = prizes.field_of(tournament)
    tournament.waits_until = re_entry_wait.last_deadline(event) if tournament.prizes is None else None
    rebuy_wait.end(event, Q())
    if prizes.are_paid_on_cancelling(tournament, field):
        if tournament.prizes is None:
            closing.close_everything(event, field)
        _share_by_chips(event)
    else:
        _refund(event, field)
    _end(event, Tournament.Status.CANCELLED)
    tournament.cancelled_for = cause
    EntryNotice.objects.filter(entry__tournament=tournament, kind=EntryNotice.Kind.CHANGED).delete()
    notifying.notify(event, event.entries, EntryNotice.Kind.CANCELLED, by=by)
    if was_registering:
        recurrence.follow(event)


def _share_by_chips(event: LiveEvent) -> None:
    prizes.pay_finishers(event)
    left = list(event.players_in.select_related("seat").order_by("pk"))
    chips = [entry.seat.stack if entry.seat else 0 for entry in left]
    shares = prizes_on_cancelling(prizes.payable(event.tournament)[: len(left)], chips)
    event.pay_prizes(dict(zip(left, shares, strict=True)))
    put_out(event, [KnockOut(entry.pk, stack) for entry, stack in zip(left, chips, strict=True)])


def _refund(event: LiveEvent, field: prizes.Field) -> None:
    tournament = event.tournament
    if tournament.prizes is not None:
        event.adjust_pool("cancelled", prizes.paid_into_pool(tournament, field) - sum(tournament.prizes))
    for entry in event.entries:
        event.refund(entry)
    event.entries.update(place=None, prize=None)


def _end(event: LiveEvent, status: Tournament.Status) -> None:
    tournament = event.tournament
    bounties.give_each_their_own(event)
    deals.call_off(event)
    event.entries.filter(purchases.WANTS_CHIPS).update(wants_rebuy=False, wants_add_on=False)
    tournament.status, tournament.ended_at = status, event.now
    tournament.level_ends_at = tournament.hold_ends_at = None
    tournament.hold, tournament.is_paused, tournament.is_hand_for_hand = "", False, False
    tournament.is_in_maintenance = tournament.is_held_up = False
    tournament.waits_until = tournament.paused_since = tournament.stopped_at = None
    tournament.figures_due_at = None
    for user_id in event.entries.filter(user__isnull=False).values_list("user_id", flat=True):
        event.tell(user_id)
