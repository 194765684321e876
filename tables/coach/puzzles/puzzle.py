"""A puzzle, and finding a person's among their reviews."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from engine.coach.verdict import Verdict, load
from tables.models import MarkedDecision, PuzzleResult, Review

MIN_CLOSE_LOSS = 0.5
"""In minimum bets. An unmarked move that costs less is not worth a second look."""
MAX_CLOSE = 3
MAX_SEARCHED = 200
"""The latest reviews in which close spots are looked for. Only their verdicts tell of them."""


@dataclass(frozen=True)
class Puzzle:
    review_id: int
    hand_id: int
    seat: int
    action: int
    """Its index in the record's actions."""
    played: Verdict
    """On what they did at the table."""
    result: PuzzleResult | None

    @property
    def is_close(self) -> bool:
        return self.played.mark is None

    @property
    def state(self) -> str:
        return self.result.state if self.result else "new"

    @property
    def is_solved(self) -> bool:
        return self.state == PuzzleResult.State.SOLVED

    @property
    def is_answer_known(self) -> bool:
        return self.is_solved or self.state == PuzzleResult.State.SHOWN


def marks_of(user: User) -> QuerySet[MarkedDecision]:
    return MarkedDecision.objects.visible_to(user)


def result_of_mark(*, state: str = "", before: datetime | None = None) -> Exists:
    """For a query of marked decisions: whether each has been tried, and with what result."""
    results = PuzzleResult.objects.filter(review=OuterRef("review"), action=OuterRef("action"))
    if state:
        results = results.filter(state=state)
    return Exists(results.filter(tried_at__lt=before) if before else results)


def puzzles_at(decisions: Iterable[tuple[int, int]]) -> list[Puzzle]:
    """Each decision is a review's id and an action's index."""
    wanted = list(decisions)
    reviews = Review.objects.in_bulk({review_id for review_id, _ in wanted})
    results = {(it.review_id, it.action): it for it in PuzzleResult.objects.filter(review__in=list(reviews))}
    return [
        Puzzle(pk, review.hand_id, review.index, action, verdict, results.get((pk, action)))
        for pk, action in wanted
        # A new review may have replaced the verdicts since the decisions were chosen.
        if (review := reviews.get(pk)) and (verdict := _read(review.verdicts.get(str(action), {})))
    ]


def close_spots(reviews: QuerySet[Review]) -> list[Puzzle]:
    """The costliest decisions that the coach did not mark."""
    latest = reviews.order_by("-ended_at").values_list("pk", "verdicts")[:MAX_SEARCHED]
    found = [
        (verdict.loss, pk, int(action))
        for pk, verdicts in latest
        for action, facts in verdicts.items()
        if (verdict := _read(facts)) and verdict.loss >= MIN_CLOSE_LOSS and not verdict.mark
    ]
    return puzzles_at((pk, action) for _, pk, action in sorted(found, reverse=True)[:MAX_CLOSE])


def _read(facts: dict[str, Any]) -> Verdict | None:
    """None for facts of an earlier coach that this one cannot read."""
    try:
        return load(facts)
    except (LookupError, ValueError):
        return None
