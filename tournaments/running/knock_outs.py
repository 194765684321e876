"""Giving places to those who have run out of chips or been removed, and what follows from those places."""

from collections import defaultdict

from django.db.models import Max, Q

from engine.notation import stored
from engine.tournament import places
from tables.models import HandPlayer, StoredHand, Table
from tournaments.models import Entry, KnockOut
from tournaments.running import prizes, re_entry_wait
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent

_HAND_IS_OVER = Q(seat__left_at__isnull=False) | Q(seat__table__due_for=Table.Due.TOURNAMENT)


def settle_places(event: LiveEvent, floor: Floor) -> prizes.Field:
    """Place those who are out, close registration if that is due, and pay every place that is final."""
    tournament = event.tournament
    if floor.is_round_over:
        place_knock_outs(event, floor)
    field = prizes.field_of(tournament)
    tournament.waits_until = None
    if tournament.prizes is None:
        if tournament.level_number > tournament.late_levels:
            prizes.fix_prizes(event, field)
        elif prizes.are_reached(tournament, field):
            tournament.waits_until = re_entry_wait.last_deadline(event)
            if not tournament.waits_until:
                prizes.fix_prizes(event, field)
    if tournament.prizes is not None and event.has_changed:
        prizes.pay_finishers(event)
    return field


def place_knock_outs(event: LiveEvent, floor: Floor) -> None:
    """Place those who are out, in the order in which their hands ended; in hand-for-hand, as if in one hand.

    A hand's result comes first: a removed player who has chips after it takes the lowest place that it leaves open.
    """
    # One query, or a hand that ended between two would have its removal placed without its knock-outs.
    leaving = event.players_in.filter(Q(seat__stack=0) | (Q(was_removed=True) & _HAND_IS_OVER))
    if not (seats := list(leaving.values_list("seat_id", "pk", "seat__stack"))):
        return
    dealt_in = HandPlayer.objects.filter(seat_id__in=[seat_id for seat_id, _, _ in seats])
    latest = HandPlayer.objects.filter(
        pk__in=dealt_in.values("seat_id").annotate(last=Max("pk")).values("last")
    )
    last_hands = {seat_id: rest for seat_id, *rest in latest.values_list("seat_id", "hand_id", "net")}
    groups = defaultdict(list)
    for seat_id, entry_id, stack in seats:
        hand_id, net = last_hands.get(seat_id, (0, 0))
        hand, has_chips = 0 if event.tournament.is_hand_for_hand else hand_id, stack > 0
        groups[hand, has_chips].append(places.KnockOut(entry_id, chips=stack if has_chips else -net))
    for key in sorted(groups):
        put_out(event, groups[key])
    for seat_id, entry_id, stack in seats:
        if not stack and seat_id in last_hands:
            _record(entry_id, seat_id, hand_id=last_hands[seat_id][0])
    re_entry_wait.begin(event, [entry_id for _, entry_id, _ in seats])
    for user_id in Entry.objects.filter(pk__in=[row[1] for row in seats], was_removed=True).values_list(
        "user", flat=True
    ):
        event.tell(user_id)
    floor.read()


def _record(entry_id: int, seat_id: int, *, hand_id: int) -> None:
    dealt_in = HandPlayer.objects.filter(hand_id=hand_id).order_by("index")
    seat_ids = list(dealt_in.values_list("seat_id", flat=True))
    hand = stored.load(StoredHand.objects.values_list("record", flat=True).get(pk=hand_id)).replay()
    winners = [seat_ids[index] for index in places.knocked_out_by(hand, seat_ids.index(seat_id))]
    knock_out = KnockOut.objects.create(entry_id=entry_id, hand_id=hand_id)
    knock_out.by.add(*Entry.objects.filter(seat__in=winners))


def put_out(event: LiveEvent, players: list[places.KnockOut]) -> None:
    for finish in places.finishes(players, event.players_in.count()):
        Entry.objects.filter(pk__in=finish.entries).update(state=Entry.State.OUT, place=finish.place)
    event.has_changed = True
