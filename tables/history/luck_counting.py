"""Working out the luck of counted hands, once each, from a queue of its own.

An all-in can cost fifty times as much as counting its hand, so nobody's history waits for it. Locks are taken as
in `counting`: waiting hands from the newest, then totals by their key.
"""

import logging
from collections.abc import Callable, Iterator

from django.db import transaction
from django.db.models import Model

from accounts.plumbing.upsert import add_up
from engine.luck import all_in_of
from engine.notation import stored
from tables.history import counting
from tables.models import AllInLuck, LuckTotal, StoredHand, UncountedHand, UncountedLuck

logger = logging.getLogger(__name__)


def count_luck(*, has_time: Callable[[], bool] = lambda: True) -> int:
    """Count the luck of a batch of hands, the newest first, and return of how many: at least one, if any waits."""
    waiting = UncountedLuck.objects.order_by("-pk")
    if not (is_backlog := dict(waiting.values_list("pk", "is_backlog")[: counting.BATCH])):
        return 0
    rows_of = {}
    for hand in _loaded(list(is_backlog)):
        rows_of[hand.pk] = _rows(hand, is_backlog=is_backlog[hand.pk])
        if not has_time():
            break
    with transaction.atomic():
        # Another counter may have taken some of them meanwhile.
        ours = list(waiting.filter(pk__in=list(rows_of)).select_for_update().values_list("pk", flat=True))
        rows = [row for pk in ours for row in rows_of[pk]]
        AllInLuck.objects.bulk_create(row for row in rows if isinstance(row, AllInLuck))
        add_up(counting.of_those_who_stay([row for row in rows if isinstance(row, LuckTotal)]))
        UncountedLuck.objects.filter(pk__in=ours).delete()
    return len(rows_of)


def has_backlog() -> bool:
    return UncountedLuck.objects.filter(is_backlog=True).exists()


def waiting_at(tables: list[int], *, most: int) -> list[int]:
    """Up to `most` of these tables' hands from each queue. Any other hand's luck is stored by the time this returns."""
    return [
        pk
        for queue in (UncountedHand, UncountedLuck)
        for pk in queue.objects.filter(hand__table__in=tables).values_list("pk", flat=True)[:most]
    ]


def unsaved_luck(hand_ids: list[int]) -> list[AllInLuck]:
    """The rows that these hands will have, for a reader who cannot wait for them."""
    rows = [row for hand in _loaded(hand_ids) for row in _rows(hand, is_backlog=False)]
    return [row for row in rows if isinstance(row, AllInLuck)]


def _loaded(hand_ids: list[int]) -> list[StoredHand]:
    return list(
        StoredHand.objects.filter(pk__in=hand_ids).order_by("-pk").prefetch_related("table", "players")
    )


def _rows(hand: StoredHand, *, is_backlog: bool) -> list[Model]:
    try:
        return list(_replayed(hand, is_backlog=is_backlog))
    except (ValueError, LookupError, TypeError):
        logger.exception("Stored hand %s cannot be replayed, and its luck is left out.", hand.pk)
        return []


def _replayed(hand: StoredHand, *, is_backlog: bool) -> Iterator[Model]:
    if not (people := [(player.user_id, player) for player in hand.players.all() if player.user_id]):
        return
    record = stored.load(hand.record)
    all_in, stacks, min_bet = all_in_of(record), record.opening.stacks, record.opening.stakes.min_bet
    for user_id, player in people:
        if is_backlog and not hand.table.is_for_credits:
            yield counting.luck_total(hand, user_id, min_bet, hands=1, net=player.net)
        if all_in and player.index in all_in.seats:
            chips = all_in.luck[player.index]
            yield counting.luck_total(hand, user_id, min_bet, all_ins=1, luck=chips)
            yield AllInLuck(
                user_id=user_id,
                hand_id=hand.pk,
                table_id=hand.table_id,
                chips=chips,
                average_stacks=chips * len(stacks) / sum(stacks),
            )
