"""Walking a person's hands from any one of them. A far page costs what the first does."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from tables.models import PlayedHand, StoredHand

PAGE = 30

Hands = QuerySet[PlayedHand]


@dataclass(frozen=True)
class Page:
    hands: list[PlayedHand]
    """Newest first."""
    has_newer: bool
    has_older: bool


def newest_first(hands: Hands) -> Hands:
    return hands.order_by("-ended_at", "-hand")


def oldest_first(hands: Hands) -> Hands:
    return hands.order_by("ended_at", "hand")


def older(hands: Hands, at: datetime, hand_id: int) -> Hands:
    return newest_first(hands.filter(ended_at__lte=at).exclude(ended_at=at, hand__gte=hand_id))


def newer(hands: Hands, at: datetime, hand_id: int) -> Hands:
    return oldest_first(hands.filter(ended_at__gte=at).exclude(ended_at=at, hand__lte=hand_id))


def page(hands: Hands, *, before: str = "", after: str = "") -> Page:
    """`before` or `after` is a hand's id. Anything else gives the first page."""
    if (mark := _mark(after)) and len(found := list(newer(hands, *mark)[: PAGE + 1])) > PAGE:
        return Page(found[PAGE - 1 :: -1], has_newer=True, has_older=True)
    mark = _mark(before)
    found = list((older(hands, *mark) if mark else newest_first(hands))[: PAGE + 1])
    if mark and not found:
        return page(hands)
    return Page(found[:PAGE], has_newer=bool(mark), has_older=len(found) > PAGE)


def _mark(hand_id: str) -> tuple[datetime, int] | None:
    if not (hand_id.isascii() and hand_id.isdigit() and len(hand_id) < 19):
        return None
    return StoredHand.objects.filter(pk=int(hand_id)).values_list("ended_at", "pk").first()
