"""Who is let into a club's games, as the parts that the querysets of tables and of tournaments share."""

from typing import Any

from django.apps import apps
from django.db.models import F, QuerySet

from accounts.models import Member
from tables.models.seat import Seat


def clubs_of(user_id: int) -> QuerySet[Any, Any]:
    return Member.objects.of(user_id).values("club")


def passes_of(user_id: int) -> QuerySet[Any]:
    """The user's `PassHolder` rows that are in force. A pass is for an evening, so its model is in the app above."""
    held: QuerySet[Any] = apps.get_model("tournaments.PassHolder").objects.in_force()
    return held.filter(user=user_id)


def club_seats(user_id: int) -> QuerySet[Seat]:
    """Whoever still has a seat in a club's game can see it, to play out the hand or the event."""
    return Seat.objects.filter(user=user_id, left_at=None, table__club__isnull=False)


def ids(rows: QuerySet[Any], path: str) -> QuerySet[Any, Any]:
    """The ids that the rows lead to. Nulls are left out: `NOT IN` a list that has one is never true."""
    found: QuerySet[Any, Any] = rows.annotate(found=F(path)).filter(found__isnull=False).values("found")
    return found
