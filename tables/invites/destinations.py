"""Where an invitation can lead."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.models import User
from tables import access, codes, signals
from tables.models import Seat, Table
from tables.play import rights

MAX_OFFERED = 20


@dataclass(frozen=True)
class Place:
    code: str
    title: str
    path: str
    table_id: int | None = None
    removed_users: tuple[int, ...] = ()

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)


def find(code: str, user: User) -> Place | None:
    """The place with this code, unless it is a club's that the user may not see.

    None also for a table that is closed or closing, or where nobody can choose to sit.
    """
    if table := Table.objects.filter(code=code).defer("hand").first():
        if table.club_id and not access.can_see_club_table(table.pk, user.pk):
            return None
        is_open = table.status != Table.Status.CLOSED and not table.is_closing
        return _of_table(table) if table.is_cash and is_open else None
    paths = [path for _, path in signals.finding_code.send(Table, code=code) if path]
    if not paths or access.is_closed_tournament(code, user):
        return None
    # Translators: it stands where a table's name would, as in "Ada invites you to {place}."
    return Place(code, fill(_("tournament {code}"), code=codes.spaced(code)), paths[0])


def tables_of(user: User) -> list[Place]:
    tables = (
        Table.objects.visible_to(user)
        .belonged_to(user.pk)
        .filter(kind=Table.Kind.CASH, status=Table.Status.OPEN, is_closing=False)
    )
    return [_of_table(table) for table in tables.defer("hand").order_by("-pk")[:MAX_OFFERED]]


def seated_at(place: Place) -> set[int]:
    if place.table_id is None:
        return set()
    people = Seat.objects.filter(table_id=place.table_id, left_at=None, user__isnull=False)
    return set(people.values_list("user_id", flat=True))


def is_hosted_by(place: Place, user: User) -> bool:
    table = Table.objects.filter(pk=place.table_id or 0).only("host", "club", "kind").first()
    return table is not None and rights.is_host(table, user.pk)


def _of_table(table: Table) -> Place:
    return Place(
        table.code, table.shown_title, table.get_absolute_url(), table.pk, tuple(table.removed_users)
    )
