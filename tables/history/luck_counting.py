"""Working out the luck of counted hands, once each, from a queue of its own.

An all-in can cost fifty times as much as counting its hand, so nobody's history waits for it. Locks are taken as
in `counting`: waiting hands from the newest, then totals by their key.
"""

import logging
from collections.abc import Callable, Iterator

from django.db import transaction

from accounts.plumbing import bulk
from accounts.plumbing.upsert import add_up
from engine.luck import all_in_of
from engine.notation import stored
from tables import shared_equities
from tables.history import counting, finished
from tables.history.finished import FinishedHand
from tables.history.scoring import NewRow
from tables.models import AllInLuck, LuckTotal, UncountedHand, UncountedLuck

logger = logging.getLogger(__name__)


def count_luck(*, has_time: Callable[[], bool] = lambda: True) -> int:
    """Count the luck of a batch of hands, the newest first, and return of how many: at least one, if any waits."""
    waiting = UncountedLuck.objects.order_by("-pk")
    if not (is_backlog := dict(waiting.values_list("pk", "is_backlog")[: counting.BATCH])):
        return 0
    rows_of = {}
    for hand in finished.load(is_backlog):
        rows_of[hand.pk] = _rows(hand, is_backlog=is_backlog[hand.pk])
        if not has_time():
            break
    with transaction.atomic():
        rows = [row for pk in counting.take(UncountedLuck, rows_of) for row in rows_of[pk]]
        bulk.insert([AllInLuck(**row) for model, row in rows if model is AllInLuck])
        add_up(LuckTotal, counting.of_those_who_stay(rows)[LuckTotal])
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
    rows = [row for hand in finished.load(hand_ids) for row in _rows(hand, is_backlog=False)]
    return [AllInLuck(**row) for model, row in rows if model is AllInLuck]


def _rows(hand: FinishedHand, *, is_backlog: bool) -> list[NewRow]:
    try:
        return list(_replayed(hand, is_backlog=is_backlog))
    except (ValueError, LookupError, TypeError):
        logger.exception("Stored hand %s cannot be replayed, and its luck is left out.", hand.pk)
        return []


def _replayed(hand: FinishedHand, *, is_backlog: bool) -> Iterator[NewRow]:
    if not hand.people:
        return
    record = stored.load(hand.record)
    all_in = all_in_of(record, shared_equities.shares)
    stacks, min_bet = record.opening.stacks, record.opening.stakes.min_bet
    for user_id, place, net in hand.people:
        if is_backlog and not hand.is_for_credits:
            yield counting.luck_total(hand, user_id, min_bet, hands=1, net=net)
        if all_in and place in all_in.seats:
            chips = all_in.luck[place]
            yield counting.luck_total(hand, user_id, min_bet, all_ins=1, luck=chips)
            whose = {"user_id": user_id, "hand_id": hand.pk, "table_id": hand.table_id}
            yield AllInLuck, whose | {"chips": chips, "average_stacks": chips * len(stacks) / sum(stacks)}
