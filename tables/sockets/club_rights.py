"""What a socket's user may do at a club's table. It is read again whenever that may have changed."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.models import Member
from accounts.plumbing.compiled import compiled
from tables import access
from tables.models import Table


@dataclass(frozen=True)
class ClubRights:
    can_see: bool = True
    hears_chat: bool = True
    is_host: bool = False


def rights_at(table: Table, user_id: int) -> ClubRights:
    """For a member, which most are, it takes one small query."""
    for member in _membership(user_id, table.club_id or 0):
        return ClubRights(is_host=member.is_manager and table.is_cash)
    can_see = access.can_see_club_table(table.pk, user_id)
    return ClubRights(can_see, hears_chat=can_see and not access.is_only_playing_out(table, user_id))


@compiled
def _membership(user_id: int, club_id: int) -> QuerySet[Member]:
    return Member.objects.of(user_id).filter(club=club_id)
