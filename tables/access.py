"""Finding a table by its code, and where an old code still leads.

The code is the invitation, which the host can renew. The id is the table's identity, and admits nobody.
A club's table opens only for its members and whoever has a pass, whatever code they bring.
"""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404

from accounts.members_only import MembersOnly
from accounts.models import User
from accounts.plumbing.compiled import compiled
from tables import signals
from tables.models import FormerCode, Seat, Table


def is_seated(table_id: int, user_id: int) -> bool:
    return Seat.objects.filter(table=table_id, user=user_id, left_at=None).exists()


def is_playing_out(table_id: int, user_id: int) -> bool:
    """The host has removed the user, who keeps their seat until the hand ends."""
    return Seat.objects.filter(table=table_id, user=user_id, left_at=None, is_dismissed=True).exists()


def can_see_club_table(table_id: int, user_id: int) -> bool:
    if not user_id:
        return False
    if Table.objects.of_clubs_open_to(user_id).filter(pk=table_id).exists():
        return True
    return User.objects.get(pk=user_id).sees_private_games


def is_only_playing_out(table: Table, user_id: int) -> bool:
    """Of somebody who can see a club's table: whether that is only to finish a hand or an event."""
    if not table.club_id or Table.objects.admitting(user_id).filter(pk=table.pk).exists():
        return False
    return not User.objects.get(pk=user_id).sees_private_games


def require_sight(table: Table, user_id: int) -> None:
    if table.club_id and not can_see_club_table(table.pk, user_id):
        raise MembersOnly


def is_closed_tournament(code: str, user: User | None) -> bool:
    """Whether the code is that of a club's tournament which the user may not see."""
    return any(answer for _, answer in signals.guarding_code.send(Table, code=code, user=user))


@compiled
def _with_code(code: str) -> QuerySet[Table]:
    return Table.objects.filter(code=code)


def find(code: str, user_id: int) -> Table | None:
    """The table that has this code, or that had it if the user has played there.

    Its `code` is the one asked for, so that nothing drawn from it can give a newer one away. Never save it.
    Raises `MembersOnly` for a club's table that the user may not see.
    """
    if table := next(iter(_with_code(code)), None):
        require_sight(table, user_id)
        return table
    if table := Table.objects.played_at(user_id).filter(former_codes__code=code).first():
        table.code = code
    return table


def find_or_404(code: str, user_id: int) -> Table:
    if table := find(code, user_id):
        return table
    raise Http404


def is_renewed(code: str) -> bool:
    return bool(_former(code))


@compiled
def _former(code: str) -> QuerySet[Any, int]:
    return FormerCode.objects.filter(code=code).values_list("pk", flat=True)


def code_for(table_id: int, user: User | None) -> str | None:
    """A code that opens the table's page for the user, if they may have one.

    A removed player who is still in a hand gets a former code, which works only until they have left.
    """
    if (
        code := Table.objects.with_code_known_to(user)
        .filter(pk=table_id)
        .values_list("code", flat=True)
        .first()
    ):
        return code
    if user and is_playing_out(table_id, user.pk):
        former = FormerCode.objects.filter(table=table_id).order_by("pk")
        return former.values_list("code", flat=True).last()
    return None
