"""Giving places to those who have run out of chips or been removed, and what follows from those places."""

from collections import defaultdict
from itertools import starmap
from typing import Any, NamedTuple

from django.db.models import OuterRef, Q, QuerySet, Subquery

from accounts.plumbing import bulk
from accounts.plumbing.compiled import compiled
from engine.tournament import places
from tables.models import HandPlayer, Table
from tournaments.models import Entry
from tournaments.running import bounties, closing, prizes, purchases, re_entry_wait, rebuy_wait
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent

_HAND_IS_OVER = Q(seat__left_at__isnull=False) | Q(seat__table__due_for=Table.Due.TOURNAMENT)


class _Leaver(NamedTuple):
    entry_id: int
    user_id: int | None
    was_removed: bool
    stack: int
    last_hand_id: int | None
    last_net: int | None


def catch_up_places(event: LiveEvent) -> None:
    """Settle places before a request is judged. This change may be the first since a hand or a level ended."""
    if event.tournament.is_running:
        settle_places(event, Floor(event))


def settle_places(event: LiveEvent, floor: Floor) -> prizes.Field:
    """Place those who are out, sell the chips that are due, close what is due, and pay every final place."""
    tournament = event.tournament
    sells_chips = bool(tournament.rebuy_levels) and tournament.prizes is None
    if floor.is_round_over:
        place_knock_outs(event, floor)
    if sells_chips:
        _follow_decisions(event, floor)
    field = prizes.field_of(tournament)
    closing.close_by_level(event, field)
    # Before the requests of those who have chips: a hand that reaches the prizes closes rebuys to them.
    closing.close_if_prizes_are_reached(event, field)
    if sells_chips and floor.is_round_over and purchases.judge_requests(event, Q(is_deciding=False)):
        floor.read()
        field = prizes.field_of(tournament)
        closing.close_by_level(event, field)
    if tournament.prizes is not None and event.has_changed:
        prizes.pay_finishers(event)
    return field


def _follow_decisions(event: LiveEvent, floor: Floor) -> None:
    tournament = event.tournament
    if tournament.last_rebuy_tables and floor.is_round_over:
        playing = floor.tables.keys() - floor.waiting
        tournament.last_rebuy_tables = [pk for pk in tournament.last_rebuy_tables if pk in playing]
    has_judged = purchases.judge_requests(event, Q(is_deciding=True, wants_rebuy=True))
    if rebuy_wait.end_those_due(event) or has_judged:
        floor.read()


def place_knock_outs(event: LiveEvent, floor: Floor) -> None:
    """Place those who are out, in the order in which their hands ended; in hand-for-hand, as if in one hand.

    A hand's result comes first: a removed player who has chips after it takes the lowest place that it leaves open.
    """
    if not (leaving := list(starmap(_Leaver, _leaving(event.tournament.pk)))):
        return
    groups = defaultdict(list)
    for it in leaving:
        hand, has_chips = 0 if event.tournament.is_hand_for_hand else it.last_hand_id or 0, it.stack > 0
        chips = it.stack if has_chips else -(it.last_net or 0)
        groups[hand, has_chips].append(places.KnockOut(it.entry_id, chips))
    for key in sorted(groups):
        put_out(event, groups[key])
    broke = sorted(it.entry_id for it in leaving if not it.stack and it.last_hand_id)
    deciding = rebuy_wait.begin(event, broke)
    gone = [entry_id for entry_id in broke if entry_id not in deciding]
    for entry_id in gone:
        bounties.knock_out(event, entry_id)
    re_entry_wait.begin(event, gone)
    for it in leaving:
        if it.was_removed:
            event.tell(it.user_id)
    floor.read()


@compiled
def _leaving(tournament_id: int) -> QuerySet[Any]:
    """In one query, or a hand that ended between two would have its removal placed without its knock-outs."""
    players_in = Entry.objects.filter(tournament_id=tournament_id, state=Entry.State.IN)
    leaving = players_in.filter(Q(seat__stack=0) | (Q(was_removed=True) & _HAND_IS_OVER))
    hands = HandPlayer.objects.filter(seat=OuterRef("seat")).order_by("-pk")
    last_hand = (Subquery(hands.values(column)[:1]) for column in ("hand_id", "net"))
    return leaving.values_list("pk", "user", "was_removed", "seat__stack", *last_hand)


def put_out(event: LiveEvent, players: list[places.KnockOut]) -> None:
    placed = [
        Entry(pk=pk, state=Entry.State.OUT, place=finish.place)
        for finish in places.finishes(players, prizes.field_of(event.tournament).left)
        for pk in finish.entries
    ]
    bulk.update(placed, ["state", "place"])
    event.has_changed = True
