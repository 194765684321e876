"""The end of a tournament: with a winner, or cancelled."""

from accounts.models import User
from engine.tournament.places import KnockOut
from engine.tournament.prizes import prizes_on_cancelling
from tables.banner import Waiting
from tournaments.models import EntryNotice, Tournament
from tournaments.running import notifying, prizes, recurrence
from tournaments.running.floor import Floor
from tournaments.running.knock_outs import place_knock_outs, put_out
from tournaments.running.live import LiveEvent, Logged
from tournaments.running.tables import close_every_table


def finish(event: LiveEvent, floor: Floor) -> None:
    put_out(event, [KnockOut(pk, 0) for pk in event.players_in.values_list("pk", flat=True)])
    prizes.pay_finishers(event)
    winners = list(event.entries.filter(place=1).order_by("pk"))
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
    if prizes.are_reached(tournament, field):
        if tournament.prizes is None:
            prizes.fix_prizes(event, field)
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
    for entry, prize in zip(
        left, prizes_on_cancelling(event.tournament.prizes[: len(left)], chips), strict=True
    ):
        event.pay_prize(entry, prize)
    put_out(event, [KnockOut(entry.pk, stack) for entry, stack in zip(left, chips, strict=True)])


def _refund(event: LiveEvent, field: prizes.Field) -> None:
    tournament = event.tournament
    if tournament.prizes is not None:
        event.adjust_pool("cancelled", tournament.entry * field.entries - sum(tournament.prizes))
    for entry in event.entries:
        event.refund(entry)
    event.entries.update(place=None, prize=None)


def _end(event: LiveEvent, status: Tournament.Status) -> None:
    tournament = event.tournament
    tournament.status, tournament.ended_at = status, event.now
    tournament.level_ends_at = tournament.hold_ends_at = None
    tournament.hold, tournament.is_paused, tournament.is_hand_for_hand = "", False, False
    tournament.is_in_maintenance = tournament.is_held_up = False
    tournament.waits_until = tournament.paused_since = None
    for user_id in event.entries.filter(user__isnull=False).values_list("user_id", flat=True):
        event.tell(user_id)
