"""Where an invitation can lead."""

from dataclasses import dataclass

from accounts.models import User
from tables import codes, signals
from tables.models import Seat, Table

MAX_OFFERED = 20


@dataclass(frozen=True)
class Place:
    code: str
    title: str
    path: str
    table_id: int | None = None
    host_id: int | None = None
    removed_users: tuple[int, ...] = ()

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)


def find(code: str) -> Place | None:
    """The place with this code. None also for a table that is closed or closing, or where nobody can choose to sit."""
    if table := Table.objects.filter(code=code).defer("hand").first():
        is_open = table.status != Table.Status.CLOSED and not table.is_closing
        return _of_table(table) if table.is_cash and is_open else None
    paths = [path for _, path in signals.finding_code.send(Table, code=code) if path]
    return Place(code, f"tournament {codes.spaced(code)}", paths[0]) if paths else None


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


def _of_table(table: Table) -> Place:
    return Place(
        table.code, table.title, table.get_absolute_url(), table.pk, table.host_id, tuple(table.removed_users)
    )
