"""Where an invitation can lead."""

from dataclasses import dataclass

from django.db.models import Q

from accounts.models import User
from tables import codes, signals
from tables.models import Seat, Table

MOST_OFFERED = 20


@dataclass(frozen=True)
class Place:
    code: str
    title: str
    path: str
    table_id: int | None = None

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)


def find(code: str) -> Place | None:
    """None also for a table that has closed, or at which nobody can choose to sit."""
    if table := Table.objects.filter(code=code).defer("hand").first():
        return _of_table(table) if table.is_cash and table.status != Table.Status.CLOSED else None
    paths = [path for _, path in signals.finding_code.send(Table, code=code) if path]
    return Place(code, f"tournament {codes.spaced(code)}", paths[0]) if paths else None


def tables_of(user: User) -> list[Place]:
    seated = Seat.objects.filter(user=user, left_at=None).values("table")
    tables = Table.objects.filter(
        Q(pk__in=seated) | Q(host=user), kind=Table.Kind.CASH, status=Table.Status.OPEN
    )
    return [_of_table(table) for table in tables.defer("hand").order_by("-pk")[:MOST_OFFERED]]


def seated_at(place: Place) -> set[int]:
    if place.table_id is None:
        return set()
    people = Seat.objects.filter(table_id=place.table_id, left_at=None, user__isnull=False)
    return set(people.values_list("user_id", flat=True))


def _of_table(table: Table) -> Place:
    return Place(table.code, table.title, table.get_absolute_url(), table.pk)
