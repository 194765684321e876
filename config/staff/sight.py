"""Which tables and tournaments a member of staff may see. Private ones are for those who look after players."""

from django.db.models import Q, QuerySet

from accounts.models import User
from tables.models import Table
from tournaments.models import Tournament

_SEES_PRIVATE_GAMES = "accounts.view_user"


def tables_seen_by(staff: User) -> QuerySet[Table]:
    if staff.has_perm(_SEES_PRIVATE_GAMES):
        return Table.objects.all()
    return Table.objects.filter(
        Q(is_private=False) | Q(host=staff) | Q(in_tournament__tournament__in=tournaments_seen_by(staff))
    )


def tournaments_seen_by(staff: User) -> QuerySet[Tournament]:
    if staff.has_perm(_SEES_PRIVATE_GAMES):
        return Tournament.objects.all()
    return Tournament.objects.filter(Q(is_private=False) | Q(creator=staff))
