"""What the download keeps from somebody who may no longer see a club's game: its name. Their own figures stay."""

from typing import Any

from django.db.models import Case, F, Q, QuerySet, TextField, When

from accounts.models import Club, User
from tables.models import Table
from tables.models.club_games import passes_of
from tournaments.models import Evening, Tournament


def column_for(user: User, name: str) -> Case | str:
    """The column to read. One that names a game, such as `entry__tournament__name`, is empty for a lost one."""
    path, _, field = name.rpartition("__")
    if field not in ("name", "title") or (lost := _lost(user, path.rpartition("__")[2])) is None:
        return name
    return Case(When(Q(**{f"{path}__in": lost}), then=None), default=F(name), output_field=TextField())


def _lost(user: User, relation: str) -> QuerySet[Any] | None:
    match relation:
        case "table":
            return Table.objects.lost_to(user.pk)
        case "tournament":
            return Tournament.objects.lost_to(user.pk)
        case "evening":
            is_open = Q(club__in=Club.objects.visible_to(user)) | Q(
                pk__in=passes_of(user.pk).values("evening")
            )
            return Evening.objects.exclude(is_open)
    return None
