"""Who hosts a cash table, and who may sit at a club's."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from accounts.models import Member
from accounts.refusal import Refused
from tables.models import Table


def is_host(table: Table, user_id: int) -> bool:
    """A club's table is hosted by whoever is a manager at this moment. Its `host` only says who opened it."""
    return user_id in managers_among(table, [user_id]) if table.club_id else table.host_id == user_id


def managers_among(table: Table, user_ids: Collection[int]) -> set[int]:
    """Those of the users who host a club's cash table. For any other table it makes no query."""
    if not (table.club_id and table.is_cash):
        return set()
    managers = Member.objects.managers().filter(
        club=table.club_id, user__in=user_ids, club__suspended_at=None, club__deleted_at=None
    )
    return set(managers.values_list("user", flat=True))


def can_play(table: Table, user_id: int) -> bool:
    return not table.club_id or Table.objects.admitting(user_id).filter(pk=table.pk).exists()


def require_player(table: Table, user_id: int) -> None:
    if not can_play(table, user_id):
        raise Refused(_("This table is for the members of a club."))
