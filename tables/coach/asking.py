"""Asking for one's hands to be reviewed, within each person's limit."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import clock
from accounts.models import User
from accounts.plumbing.after_commit import after_commit
from accounts.plumbing.rate_limits import REVIEWS
from engine.coach.verdict import VERSION
from tables.coach import tasks
from tables.models import HandPlayer, Review, Table

_WAITING = Q(state=Review.State.WAITING)


@dataclass(frozen=True)
class Asked:
    queued: int
    left_out: int
    """For passing the person's limit."""


@dataclass(frozen=True)
class Progress:
    hands: int
    done: int
    waiting: int
    failed: int

    @property
    def unasked(self) -> int:
        """Never asked for, or last seen by an earlier version of the coach."""
        return self.hands - self.done - self.waiting - self.failed


def own_hands(user: User) -> QuerySet[HandPlayer]:
    """All that the user may have reviewed. A hand is stored only once it has been paid out."""
    return HandPlayer.objects.filter(user=user).exclude(hand__table__in=Table.objects.lost_to(user.pk))


def sitting(user: User, table_id: int) -> QuerySet[HandPlayer]:
    """The user's hands at a table, or at all the tables of its tournament."""
    event = Table.objects.filter(pk=table_id).values_list("in_tournament__tournament", flat=True).first()
    where = Q(seat__table__in_tournament__tournament=event) if event else Q(seat__table=table_id)
    return own_hands(user).filter(where)


def ask(*, user: User, hand_ids: Iterable[int]) -> Asked:
    """Queue those of these hands that are the user's own and have no review by this version of the coach.

    The newest come first. Raises `RateLimited` if the limit leaves room for none.
    """
    settled = Review.objects.filter(_WAITING | Q(version=VERSION), user=user, hand=OuterRef("hand"))
    wanted = own_hands(user).filter(~Exists(settled), hand__in=hand_ids).order_by("-hand")
    if not (count := wanted.count()):
        return Asked(0, 0)
    allowed = REVIEWS.take(str(user.pk), count)
    rows = list(wanted.values_list("hand", "index", "hand__table", "hand__ended_at")[:allowed])
    # One hand has somebody watching for it. The hands of sittings take turns with those of other people's.
    first = 0 if count == 1 else 1 + Review.objects.filter(_WAITING, user=user).count()
    now = clock.now()
    with transaction.atomic():
        Review.objects.bulk_create(
            (
                Review(
                    user=user,
                    hand_id=hand,
                    index=index,
                    table_id=table,
                    ended_at=at,
                    asked_at=now,
                    place=place,
                )
                for place, (hand, index, table, at) in enumerate(rows, first)
            ),
            update_conflicts=True,
            unique_fields=["user", "hand"],
            update_fields=["state", "asked_at", "place", "tries", "taken_at"],
        )
        after_commit(tasks.work_out.delay)
    return Asked(len(rows), count - allowed)


def hurry(*, user: User, hand_id: int) -> None:
    """Put a waiting review at the front, since its player is watching for it, and make up for a lost task."""
    behind = Review.objects.filter(_WAITING, user=user, hand=hand_id, place__gt=0)
    # On SQLite even an update of nothing would wait for the tables' writes.
    if behind.exists():
        behind.update(place=0)
    tasks.remind()


def progress(*, user: User, hands: QuerySet[HandPlayer]) -> Progress:
    """How far the reviews of these hands have come. A page that waits calls it, which makes up for a lost task."""
    reviews = Review.objects.filter(_WAITING | Q(version=VERSION), user=user, hand__in=hands.values("hand"))
    states = list(reviews.values_list("state", flat=True))
    if waiting := states.count(Review.State.WAITING):
        tasks.remind()
    return Progress(
        hands.count(), states.count(Review.State.DONE), waiting, states.count(Review.State.FAILED)
    )
