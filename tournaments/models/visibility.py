"""Who may see which tournament."""

from datetime import timedelta
from typing import Any, Self, TypeVar

from django.apps import apps
from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce

from accounts import clock
from accounts.models import User
from accounts.plumbing.compiled import compiled_subquery
from tables.models.club_games import club_seats, clubs_of, ids, passes_of
from tournaments.models.entry import Entries, Entry

_Tournament = TypeVar("_Tournament", bound=models.Model)

SERIES_LISTED_FOR = timedelta(days=35)
"""A private series is shown to those who entered one of its dates within this time."""


class Tournaments(models.QuerySet[_Tournament]):
    """Who may see which tournament. Its code opens one too, unless it is a club's."""

    def visible_to(self, user: User | None) -> Self:
        """The tournaments that may be listed for the user. Every list, feed and export starts from this."""
        if user is None:
            return self.filter(is_private=False)
        if user.sees_private_games:
            return self.all()
        own = Q(club=None, pk__in=_ids_of(self.model, user, Entry.objects.filter(user=user)))
        return self.filter(Q(is_private=False) | own | Q(pk__in=_of_clubs_open_to(user.pk)))

    def open_to(self, user: User | None) -> Self:
        """The tournaments that the user may open, given the code."""
        if user is None:
            return self.filter(club=None)
        return (
            self.all()
            if user.sees_private_games
            else self.filter(Q(club=None) | Q(pk__in=_of_clubs_open_to(user.pk)))
        )

    def admitting(self, user_id: int) -> Self:
        """The clubs' tournaments that the user may enter: as a member, or by a pass."""
        return self.filter(pk__in=_admitting(user_id))

    def lost_to(self, user_id: int) -> Self:
        """The clubs' tournaments that the user has entered, and may no longer see."""
        entered = self.filter(
            pk__in=Entry.objects.filter(user=user_id).values("tournament"), club__isnull=False
        )
        return entered.exclude(pk__in=_of_clubs_open_to(user_id))

    def in_admin_for(self, staff: User) -> Self:
        """The visible tournaments that the admin shows. Having entered a private one is not enough."""
        own = Q(is_private=False) | Q(creator=staff)
        return self.visible_to(staff).filter(Q() if staff.sees_private_games else own)

    def of(self, user: User) -> Self:
        """The tournaments that the user made or has an entry in, and the next dates of their private series."""
        return self.filter(pk__in=_ids_of(self.model, user, Entry.objects.filter(user=user).entered()))


def _let_in(user_id: int) -> tuple[models.QuerySet[Any, Any], models.QuerySet[Any, Any]]:
    of_clubs = apps.get_model("tournaments.Tournament").objects.filter(club__in=clubs_of(user_id))
    return of_clubs.values("pk"), ids(passes_of(user_id), "evening__tournament")


@compiled_subquery
def _admitting(user_id: int) -> models.QuerySet[Any]:
    as_a_member, by_a_pass = _let_in(user_id)
    return as_a_member.union(by_a_pass)


@compiled_subquery
def _of_clubs_open_to(user_id: int) -> models.QuerySet[Any]:
    return ids(club_seats(user_id), "table__in_tournament__tournament").union(*_let_in(user_id))


def _ids_of(model: type[Any], user: User, entries: Entries) -> models.QuerySet[Any, Any]:
    """The ids of a user's tournaments, as one list. With an OR, the database would read every tournament."""
    recent = Entry.objects.filter(
        user=user, tournament__is_private=True, tournament__starts_at__gt=clock.now() - SERIES_LISTED_FOR
    ).annotate(series=Coalesce("tournament__first_date", "tournament"))
    next_dates = model.objects.filter(
        first_date__in=recent.entered().values("series"),
        status__in=[model.Status.REGISTERING, model.Status.RUNNING],
    ).exclude(first_date__in=recent.filter(was_removed=True).values("series"))
    made = model.objects.filter(creator=user)
    return entries.values("tournament").union(made.values("pk"), next_dates.values("pk"))
