"""The three statements of every action, written out: building them cost the ORM more than the rest of the action."""

from typing import Any

from django.db import connection
from django.db.models import Model

from accounts.models import User
from tables.models import Seat, Table

_TABLE = f"SELECT * FROM {Table._meta.db_table} WHERE id = %s"
_SEATS = (
    f"SELECT seat.*, person.name AS person_name FROM {Seat._meta.db_table} seat "
    f"LEFT JOIN {User._meta.db_table} person ON person.id = seat.user_id "
    "WHERE seat.table_id = %s AND seat.left_at IS NULL ORDER BY seat.position"
)


def table(table_id: int, *, is_locked: bool = False) -> Table:
    # SQLite has no row locks, and needs none: its transactions take the whole database.
    lock = " FOR NO KEY UPDATE" if is_locked and connection.features.has_select_for_update else ""
    for row in Table.objects.raw(_TABLE + lock, [table_id]):
        return row
    raise Table.DoesNotExist


def present_seats(table_id: int) -> list[Seat]:
    return list(Seat.objects.raw(_SEATS, [table_id]))


def column_values(row: Model) -> dict[str, Any]:
    values = vars(row)
    return {field.attname: values[field.attname] for field in row._meta.concrete_fields}


def save_changes(row: Model, loaded: dict[str, Any]) -> None:
    """Write the columns that differ from the `column_values` that it was `loaded` with, if any."""
    values = vars(row)
    changed = [field for field in row._meta.concrete_fields if values[field.attname] != loaded[field.attname]]
    if changed:
        columns = ", ".join(f'"{field.column}" = %s' for field in changed)
        with connection.cursor() as cursor:
            cursor.execute(
                f"UPDATE {row._meta.db_table} SET {columns} WHERE id = %s",
                [*(field.get_db_prep_save(values[field.attname], cursor.db) for field in changed), row.pk],
            )
