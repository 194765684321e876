"""Erasing a name from a club's copies of the titles that its bearer typed as a manager.

The club's name, notice and seasons stay as they are, for its managers to change: a name can be any word, such as May.
"""

from collections.abc import Callable
from typing import Any

from django.db.models import Q, QuerySet

from accounts.clubs.locking import changing
from accounts.models import Club, Member, User
from accounts.names import search_key
from config.privacy.titled import tournaments_titled_by
from tournaments.models import CashNight, Correction, Evening, FinalNight


def replace(user: User, rename: Callable[[str], str]) -> None:
    """Call it while they are still in their clubs: a preset has no author but the club's managers."""
    typed = (
        Q(tournament__in=tournaments_titled_by(user))
        | Q(cash_night__planned_by=user)
        | Q(corrections__by=user)
    )
    club_ids = {
        *Evening.objects.filter(typed).values_list("club", flat=True),
        *Correction.objects.filter(by=user).values_list("club", flat=True),
        *Member.objects.managers().filter(user=user).values_list("club", flat=True),
    }
    for club_id in sorted(club_ids):
        with changing(club_id) as club:
            theirs = club.evenings.filter(typed).values("pk")
            _rename_in(Evening.objects.filter(pk__in=theirs), rename, "title")
            _rename_in(FinalNight.objects.filter(evening__in=theirs), rename, "title")
            _rename_in(CashNight.objects.filter(evening__in=theirs), rename, "terms", "series_terms")
            of_nights = club.corrections.filter(kind__startswith="night-")
            _rename_in(of_nights.filter(Q(by=user) | Q(evening__in=theirs)), rename, "before", "after")
            _rename_presets(club, rename)


def _rename_presets(club: Club, rename: Callable[[str], str]) -> None:
    _rename_in(club.presets.all(), rename, "terms")
    for preset in club.presets.all():
        if (name := _renamed(preset.name, rename)) != preset.name:
            key = search_key(name)
            if club.presets.filter(name_key=key).exists():
                key += f" {preset.pk}"
            club.presets.filter(pk=preset.pk).update(name=name, name_key=key)


def _rename_in(rows: QuerySet[Any], rename: Callable[[str], str], *columns: str) -> None:
    for column in columns:
        for pk, value in rows.values_list("pk", column):
            if value and (renamed := _renamed(value, rename)) != value:
                rows.filter(pk=pk).update(**{column: renamed})


def _renamed(value: Any, rename: Callable[[str], str]) -> Any:
    """Of a title, or of stored terms or facts that hold one."""
    if isinstance(value, dict):
        return value | {key: _renamed(value[key], rename) for key in ("title", "name") if key in value}
    return rename(value)[:60]
