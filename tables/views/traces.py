"""Where a user has left any trace, in one query. It spares a page the queries that would find nothing."""

from typing import Any, NamedTuple

from django.apps import apps
from django.db.models import Exists, QuerySet

from accounts.models import Member, User
from accounts.plumbing.compiled import compiled
from tables.models import Seat
from tables.models.club_games import passes_of


class Traces(NamedTuple):
    has_sat: bool
    has_left: bool
    has_entered: bool
    has_made_event: bool
    is_member: bool
    has_pass: bool

    @property
    def in_events(self) -> bool:
        return self.has_entered or self.has_made_event

    @property
    def in_clubs(self) -> bool:
        return self.is_member or self.has_pass


def traces_of(user: User) -> Traces:
    return Traces._make(_traces(user.pk)[0])


@compiled
def _traces(user_id: int) -> QuerySet[Any, Any]:
    seats = Seat.objects.filter(user=user_id)
    found = (
        seats,
        seats.exclude(left_at=None),
        apps.get_model("tournaments.Entry").objects.filter(user=user_id),
        apps.get_model("tournaments.Tournament").objects.filter(creator=user_id),
        Member.objects.of(user_id),
        passes_of(user_id),
    )
    return User.objects.filter(pk=user_id).values_list(*map(Exists, found))
