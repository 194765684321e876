"""Giving places to those who have run out of chips, and what follows from those places."""

from collections import defaultdict

from django.db.models import Max

from engine.tournament.places import KnockOut, finishes
from tables.models import HandPlayer
from tournaments.models import Entry
from tournaments.running import prizes
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent


def settle_places(event: LiveEvent, floor: Floor) -> prizes.Field:
    """Place those who are out, close registration if that is due, and pay every place that is final."""
    tournament = event.tournament
    if floor.is_round_over:
        place_knock_outs(event, floor)
    field = prizes.field_of(tournament)
    is_late = tournament.level_number > tournament.late_levels
    if tournament.prizes is None and (is_late or prizes.are_reached(tournament, field)):
        prizes.fix_prizes(event, field)
    if tournament.prizes is not None and event.has_changed:
        prizes.pay_finishers(event)
    return field


def place_knock_outs(event: LiveEvent, floor: Floor) -> None:
    """In the order in which their hands ended; during hand-for-hand, as if in one hand."""
    broke = dict(floor.seats.filter(stack=0, entry__state=Entry.State.IN).values_list("pk", "entry__pk"))
    if not broke:
        return
    last_hands = (
        HandPlayer.objects.filter(seat_id__in=broke).values("seat_id").annotate(last=Max("pk")).values("last")
    )
    by_hand = defaultdict(list)
    for hand_id, seat_id, net in HandPlayer.objects.filter(pk__in=last_hands).values_list(
        "hand_id", "seat_id", "net"
    ):
        by_hand[0 if event.tournament.is_hand_for_hand else hand_id].append(
            KnockOut(broke[seat_id], chips=-net)
        )
    for hand_id in sorted(by_hand):
        put_out(event, by_hand[hand_id])
    floor.read()


def put_out(event: LiveEvent, players: list[KnockOut]) -> None:
    for finish in finishes(players, event.players_in.count()):
        Entry.objects.filter(pk__in=finish.entries).update(state=Entry.State.OUT, place=finish.place)
    event.has_changed = True
