"""Who is let into a club's games, as conditions that the querysets of tables and of tournaments share."""

from typing import Any

from django.apps import apps
from django.db.models import Q, QuerySet

from accounts.models import Member
from tables.models.seat import Seat


def of_own_clubs(user_id: int) -> Q:
    return Q(club__in=Member.objects.of(user_id).values("club"))


def passes_of(user_id: int) -> QuerySet[Any]:
    """The user's `PassHolder` rows that are in force. A pass is for an evening, so its model is in the app above."""
    held: QuerySet[Any] = apps.get_model("tournaments.PassHolder").objects.in_force()
    return held.filter(user=user_id)


def has_clubs(user_id: int) -> bool:
    """Whether the user is in a club or holds a pass. Most do not, and a list then has less to ask."""
    return Member.objects.of(user_id).values("pk").union(passes_of(user_id).values("pk")).exists()


def present_seats(user_id: int) -> QuerySet[Seat]:
    """Whoever still has a seat can see its game, to play out the hand or the event."""
    return Seat.objects.filter(user=user_id, left_at=None)
