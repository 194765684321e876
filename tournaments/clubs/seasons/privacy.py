"""What seasons hold about a user, for downloading and deleting their account."""

from fractions import Fraction
from typing import Any

from django.db.models import Q

from accounts.models import Club, User
from tournaments.clubs.seasons.players import Players
from tournaments.clubs.seasons.points import plain
from tournaments.models import ClubPlayer, Correction, FinalStanding


def download(user: User) -> dict[str, list[dict[str, Any]]]:
    linked = _linked_to(user)
    finals = FinalStanding.objects.filter(Q(player__user=user) | Q(player__in=linked))
    own_clubs = set(Club.objects.visible_to(user).values_list("pk", flat=True))
    return {
        "club_linked_names": [{"club_name": line.club.name, "name": line.name} for line in linked],
        "club_final_standings": [
            {
                "club_name": row.season.club.name,
                "season_name": row.season.name if row.season.club_id in own_clubs else None,
                "place": row.place,
                "points": plain(Fraction(row.points)),
            }
            for row in finals.select_related("season__club").order_by("pk")
        ],
        "club_corrections_made": [
            {"club_name": row.club.name, "at": row.at, "kind": row.kind, "reason": row.reason}
            for row in Correction.objects.filter(by=user).select_related("club").order_by("pk")
        ],
    }


def erase(user: User) -> None:
    """Their results stay, but not the names that were linked to them, nor the reasons that they wrote."""
    names = [line.pk for line in _linked_to(user) if line.user_id is None]
    ClubPlayer.objects.filter(pk__in=names).update(typed_name=user.name)
    Correction.objects.filter(by=user).update(reason="")


def _linked_to(user: User) -> list[ClubPlayer]:
    lines = []
    for own in ClubPlayer.objects.filter(user=user).select_related("club"):
        players = Players(own.club)
        lines += [players[pk] for pk in sorted(players.under(own.pk) - {own.pk})]
    return lines
