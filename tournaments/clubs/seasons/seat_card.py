"""A player's record in a club, for their seat's card at one of its tables."""

from typing import Any

from django.db.models import Count, Q
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.numbers import chips
from accounts.languages.words import fill
from accounts.models import Club, Member, User
from tables.models import Seat
from tables.seat_cards.records import Figure, Record
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.players import Players
from tournaments.clubs.seasons.standings import standings_of
from tournaments.models import Evening, Result


def in_the_club(seat: Seat, viewer: User | None, **kwargs: Any) -> list[Record]:
    """For its members only, who can read the same in its archive. A guest of one game cannot."""
    if not (seat.table.club_id and seat.user_id):
        return []
    member = Member.objects.of(viewer).filter(club=seat.table.club_id).select_related("club").first()
    if member is None:
        return []
    players = Players(member.club)
    person = next((players.person(pk) for pk, each in players.items() if each.user_id == seat.user_id), None)
    results = Result.objects.filter(
        player=person.pk if person else 0, evening__status=Evening.Status.FINISHED
    )
    totals = results.aggregate(nights=Count("pk"), wins=Count("pk", filter=Q(place=1)))
    figures = [
        Figure(pgettext("how many were played", "Nights"), chips(totals["nights"])),
        Figure(pgettext("tournaments won", "Wins"), chips(totals["wins"])),
        *_in_the_season(member.club, person.user_id if person else None),
    ]
    return [Record(fill(_("In {club}"), club=member.club.name), figures)]


def _in_the_season(club: Club, user_id: int | None) -> list[Figure]:
    season = days.current_among(list(club.seasons.all()), days.today(club)) if user_id else None
    line = standings_of(club, season).line_of(user_id) if season else None
    return [Figure(pgettext("a place in it", "Season"), line.place_words)] if line else []
