"""Working out the next waiting review, outside any transaction, and keeping it."""

import logging
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import Q

from accounts import clock
from accounts.plumbing import lanes
from engine.coach.review import review
from engine.coach.verdict import VERSION, Mark, Verdict, dump
from engine.notation import stored
from tables.models import MarkedDecision, Review, StoredHand

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=30)
"""After this long, a review that a worker began is taken to have died with it."""
MAX_TRIES = 3
MAX_ACTIONS = 400
"""Only a raising war has more, and the rest of it is not judged: its work grows with the square of its length."""


def review_next() -> bool:
    """Return whether there was one to review."""
    if (row := _take_next()) is None:
        return False
    if row.tries > MAX_TRIES:
        logger.error("The review of hand %s was begun %s times, and never finished.", row.hand_id, MAX_TRIES)
        _keep(row, Review.State.FAILED, {})
        return True
    hand = StoredHand.objects.select_related("table").get(pk=row.hand_id)
    lanes.release_connection()
    try:
        record = stored.load(hand.record)
        record = replace(record, actions=record.actions[:MAX_ACTIONS])
        found = review(record, row.index, is_tournament=hand.table.is_tournament)
    except Exception:
        # The coach is a pure function, and would fail in the same way again.
        logger.exception("The coach failed on hand %s.", row.hand_id)
        _keep(row, Review.State.FAILED, {})
    else:
        unchosen = hand.unchosen or ()
        _keep(row, Review.State.DONE, {action: it for action, it in found.items() if action not in unchosen})
    return True


def _take_next() -> Review | None:
    now = clock.now()
    # A lease that begins in the future was taken before the system's clock was set back.
    is_free = Q(taken_at=None) | ~Q(taken_at__range=(now - LEASE, now + LEASE))
    waiting = Review.objects.filter(is_free, state=Review.State.WAITING)
    while row := waiting.order_by("place", "asked_at").first():
        row.tries += 1
        # Another worker may have taken it since it was read.
        if waiting.filter(pk=row.pk).update(taken_at=now, tries=row.tries):
            return row
    return None


@transaction.atomic
def _keep(row: Review, state: Review.State, verdicts: dict[int, Verdict]) -> None:
    marks = [verdict.mark for verdict in verdicts.values()]
    is_kept = Review.objects.filter(pk=row.pk, state=Review.State.WAITING).update(
        state=state,
        version=VERSION,
        verdicts={str(action): dump(verdict) for action, verdict in verdicts.items()},
        decisions=len(verdicts),
        mistakes=marks.count(Mark.MISTAKE),
        blunders=marks.count(Mark.BLUNDER),
    )
    if not is_kept:
        # Its account was deleted meanwhile, or another worker was quicker.
        return
    row.marked.exclude(action__in=[action for action, it in verdicts.items() if it.mark]).delete()
    for action, verdict in verdicts.items():
        if verdict.mark:
            leak = verdict.leak.value if verdict.leak else ""
            facts = {"mark": verdict.mark.value, "leak": leak, "loss": verdict.loss}
            MarkedDecision.objects.update_or_create(review=row, action=action, defaults=facts)
