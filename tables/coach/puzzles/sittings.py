"""A person's sittings, each a table or a whole tournament: the one just ended, and the latest."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from accounts import clock
from accounts.models import User
from accounts.plumbing.compiled import compiled
from engine.coach.verdict import VERSION
from tables.coach.puzzles.puzzle import marks_of, result_of_mark
from tables.history.tournaments import tournaments_of
from tables.models import HandPlayer, PuzzleResult, Review, Seat, Table, TableTotal
from tables.models.table import with_titles

FRESH = timedelta(hours=1)
LATEST = 8
_MAX_TABLES = 60
"""Enough for the latest sittings, although a tournament may move its player many times."""


@dataclass(frozen=True)
class Sitting:
    table_id: int
    """A tournament's is the last that they sat at."""
    title: str
    ended_at: datetime
    hands: int
    reviewed: int
    mistakes: int
    solved: int

    @property
    def is_reviewed(self) -> bool:
        return self.reviewed >= self.hands


def titles_of(table_ids: Collection[int]) -> dict[int, str]:
    titles = {table.pk: table.shown_title for table in with_titles(table_ids)}
    return titles | {pk: event.shown_name for pk, event in tournaments_of(table_ids).items()}


def just_left(user: User) -> int | None:
    """The table that the user last got up from, if that was within the hour. Their last hand may still be under way."""
    return next(iter(_left_since(user, clock.now() - FRESH)), None)


@compiled
def _left_since(user: User, moment: datetime) -> QuerySet[Any, int]:
    seats = Seat.objects.filter(user=user)
    has_left = Q(Exists(HandPlayer.objects.filter(seat=OuterRef("pk"))), left_at__gte=moment)
    event = "table__in_tournament__tournament"
    was_only_moved = Exists(seats.filter(left_at=None, **{event: OuterRef(event)}))
    ended = seats.filter(has_left | Q(left_at=None, state=Seat.State.LEAVING), ~was_only_moved)
    ended = ended.exclude(table__in=Table.objects.lost_to(user.pk))
    return ended.order_by(F("left_at").desc(nulls_first=True)).values_list("table", flat=True)[:1]


def latest_sittings(user: User) -> list[Sitting]:
    totals = TableTotal.objects.filter(user=user).exclude(table__in=Table.objects.lost_to(user.pk))
    rows = {row.table_id: row for row in totals.order_by("-last_at")[:_MAX_TABLES]}
    events = tournaments_of(list(rows))
    grouped: dict[tuple[bool, int], list[int]] = {}
    for pk in rows:
        grouped.setdefault((True, events[pk].id) if pk in events else (False, pk), []).append(pk)
    sittings = list(grouped.values())[:LATEST]
    ids = [pk for tables in sittings for pk in tables]
    settled = Review.objects.filter(~Q(state=Review.State.WAITING), user=user, table__in=ids, version=VERSION)
    marks = marks_of(user).filter(review__table__in=ids)
    reviewed = Counter(dict(settled.values_list("table").annotate(Count("pk"))))
    mistakes, solved = (
        Counter(dict(each.values_list("review__table").annotate(Count("pk"))))
        for each in (marks, marks.filter(result_of_mark(state=PuzzleResult.State.SOLVED)))
    )
    titles = titles_of([tables[0] for tables in sittings])
    return [
        Sitting(
            table_id=tables[0],
            title=titles[tables[0]],
            ended_at=rows[tables[0]].last_at,
            hands=sum(rows[pk].hands for pk in tables),
            reviewed=sum(reviewed[pk] for pk in tables),
            mistakes=sum(mistakes[pk] for pk in tables),
            solved=sum(solved[pk] for pk in tables),
        )
        for tables in sittings
    ]
