"""Keyset pagination of a person's hands. A far page costs what the first does."""

from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import QuerySet

from accounts.models import User
from tables.history import finished
from tables.history.counting import line_of_history
from tables.models import HandPlayer, PlayedHand, StoredHand, Table, UncountedHand

PAGE = 30
MAX_UNCOUNTED = 200
"""More than a full site plays between two counts."""


@dataclass(frozen=True)
class Hands:
    """A query of hands, and its bounds in time.

    The times stay apart from the query until the end: of two bounds on one side, SQLite may seek to either.
    """

    rows: QuerySet[PlayedHand]
    first: datetime | None = None
    last: datetime | None = None

    def oldest_first(self) -> QuerySet[PlayedHand]:
        bounds = {"ended_at__gte": self.first, "ended_at__lte": self.last}
        return self.rows.filter(**{name: at for name, at in bounds.items() if at}).order_by(
            "ended_at", "hand"
        )

    def newest_first(self) -> QuerySet[PlayedHand]:
        return self.oldest_first().reverse()

    def before(self, at: datetime, hand_id: int) -> QuerySet[PlayedHand]:
        """The hands before this one, the nearest first, as with `after`."""
        earlier = replace(self, last=min(at, self.last or at))
        return earlier.newest_first().exclude(ended_at=at, hand__gte=hand_id)

    def after(self, at: datetime, hand_id: int) -> QuerySet[PlayedHand]:
        later = replace(self, first=max(at, self.first or at))
        return later.oldest_first().exclude(ended_at=at, hand__lte=hand_id)


@dataclass(frozen=True)
class Page:
    hands: list[PlayedHand]
    """Newest first."""
    has_newer: bool
    has_older: bool


def page(hands: Hands, *, before: str = "", after: str = "") -> Page:
    """One page, `before` or `after` a hand's id. Anything but an id gives the first page."""
    if (mark := _mark(after)) and len(found := list(hands.after(*mark)[: PAGE + 1])) > PAGE:
        return Page(found[PAGE - 1 :: -1], has_newer=True, has_older=True)
    mark = _mark(before)
    found = list((hands.before(*mark) if mark else hands.newest_first())[: PAGE + 1])
    if mark and not found:
        return page(hands)
    return Page(found[:PAGE], has_newer=bool(mark), has_older=len(found) > PAGE)


def with_uncounted(first: Page, user: User) -> Page:
    """The first page, and the hands that have ended since the last count, so that the one just played is there."""
    waiting = UncountedHand.objects.order_by("-pk").values_list("pk", flat=True)[:MAX_UNCOUNTED]
    own = HandPlayer.objects.filter(user=user, hand__in=list(waiting))
    own = own.exclude(hand__table__in=Table.objects.lost_to(user.pk))
    hands = {hand.hand_id: hand for hand in first.hands}
    for hand in finished.load(list(own.order_by("-hand").values_list("hand", flat=True)[: PAGE + 1])):
        person = next(each for each in hand.people if each.user_id == user.pk)
        hands[hand.pk] = PlayedHand(**line_of_history(hand, person, tournament_id=None))
    newest = sorted(hands.values(), key=lambda hand: (hand.ended_at, hand.hand_id), reverse=True)
    return Page(newest[:PAGE], has_newer=False, has_older=first.has_older or len(newest) > PAGE)


def _mark(hand_id: str) -> tuple[datetime, int] | None:
    if not (hand_id.isascii() and hand_id.isdigit() and len(hand_id) < 19):
        return None
    return StoredHand.objects.filter(pk=int(hand_id)).values_list("ended_at", "pk").first()
