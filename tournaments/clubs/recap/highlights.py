"""Finding a finished evening's biggest pots, worst beat and stacks, a stretch of hands at a time.

Nothing is locked. A stretch is saved by one statement, and only if nobody else has saved one meanwhile, so a worker
that dies or runs twice loses at most that stretch.
"""

import logging
from collections.abc import Callable, Iterator
from dataclasses import asdict
from itertools import islice
from random import Random
from typing import Any

from engine.events import Won
from engine.notation import stored
from engine.record import Record
from engine.view import view
from tables.models import StoredHand
from tournaments.clubs.recap.beats import beat_in
from tournaments.clubs.signals import News
from tournaments.models import Evening, Highlights

logger = logging.getLogger(__name__)

BIGGEST_POTS = 3
CHART_POINTS = 120
"""About the most that are kept for one player."""
_BATCH = 50


def queue(evening: Evening, news: News, **kwargs: Any) -> None:
    if news is News.FINISHED and (evening.tournament_id or evening.table_id):
        Highlights.objects.bulk_create([Highlights(evening=evening)], ignore_conflicts=True)


def read_on(*, has_time: Callable[[], bool] = lambda: True) -> None:
    """Read waiting evenings' hands while there is time, and at least one. The least far on go first."""
    for row in Highlights.objects.filter(is_ready=False).select_related("evening").order_by("hands")[:10]:
        _read_stretch(row, has_time)
        if not has_time():
            return


def _read_stretch(row: Highlights, has_time: Callable[[], bool]) -> None:
    evening, began_at = row.evening, row.hands
    if evening.table_id:
        hands = StoredHand.objects.filter(table=evening.table_id)
    else:
        hands = StoredHand.objects.filter(table__in_tournament__tournament=evening.tournament_id)
    ids = list(hands.order_by("pk").values_list("pk", flat=True))
    for hand in _loaded(iter(ids[began_at:])):
        row.hands += 1
        try:
            record = stored.load(hand.record)
            _note_stacks(row, hand, record, stride=-(-len(ids) // CHART_POINTS))
            _note_pot_and_beat(row, hand, record)
        except (ValueError, LookupError, TypeError):
            logger.exception("Stored hand %s cannot be replayed, and is left out of the highlights.", hand.pk)
        if not has_time():
            break
    Highlights.objects.filter(pk=row.pk, hands=began_at).update(
        is_ready=row.hands == len(ids), hands=row.hands, pots=row.pots, beat=row.beat, stacks=row.stacks
    )


def _loaded(ids: Iterator[int]) -> Iterator[StoredHand]:
    while batch := list(islice(ids, _BATCH)):
        yield from StoredHand.objects.filter(pk__in=batch).order_by("pk").prefetch_related("players")


def _note_stacks(row: Highlights, hand: StoredHand, record: Record, *, stride: int) -> None:
    """A point for each `stride` hands, and for each bust and return. A cash game's buy-ins are left out."""
    is_cash = row.evening.table_id is not None
    for player in hand.players.all():
        if player.user_id is None:
            continue
        stack = record.opening.stacks[player.index]
        points = row.stacks.setdefault(str(player.user_id), [[row.hands - 1, 0 if is_cash else stack]])
        at, chips = points[-1]
        if not (chips or is_cash):
            points.append([row.hands - 1, stack])
        elif len(points) > 1 and at // stride == row.hands // stride:
            points.pop()
        points.append([row.hands, (chips if is_cash else stack) + player.net])


def _note_pot_and_beat(row: Highlights, hand: StoredHand, record: Record) -> None:
    end = view(record.replay(), None)
    pot = sum(event.amount for event in end.events if isinstance(event, Won))
    row.pots = sorted([*row.pots, [pot, hand.pk]], key=lambda each: -each[0])[:BIGGEST_POTS]
    people = [player.index for player in hand.players.all() if player.user_id]
    beat = beat_in(record, end, seats=people, generator=Random(hand.pk))
    if beat and (row.beat is None or beat.share > row.beat["share"]):
        row.beat = {"hand": hand.pk, **asdict(beat)}
