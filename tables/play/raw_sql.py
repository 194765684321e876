"""The three statements of every action, written out: building them cost the ORM more than the rest of the action."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model
from django.db.models.base import ModelState

from accounts.models import User
from accounts.plumbing import row_locks
from accounts.plumbing.changed_columns import attribute_names
from tables.models import Seat, Table

M = TypeVar("M", bound=Model)


def _columns(model: type[Model], alias: str) -> str:
    return ", ".join(f'{alias}."{field.column}"' for field in model._meta.concrete_fields)


_TABLE = f"SELECT {_columns(Table, 'it')} FROM {Table._meta.db_table} it WHERE id = %s"
_SEATS = (
    f"SELECT {_columns(Seat, 'seat')}, person.name, person.avatar FROM {Seat._meta.db_table} seat "
    f"LEFT JOIN {User._meta.db_table} person ON person.id = seat.user_id "
    "WHERE seat.table_id = %s AND seat.left_at IS NULL ORDER BY seat.position"
)


def table(table_id: int, *, is_locked: bool = False) -> Table:
    if is_locked and connection.features.has_select_for_update:
        return row_locks.lock_row(
            f"Table {table_id}", lambda skip: _table(table_id, " FOR NO KEY UPDATE" + " SKIP LOCKED" * skip)
        )
    return _table(table_id)


def _table(table_id: int, lock: str = "") -> Table:
    for row in _fetch(_TABLE + lock, table_id):
        return _load(Table, row)
    raise Table.DoesNotExist


def present_seats(table_id: int) -> list[Seat]:
    seats = []
    for *columns, name, avatar in _fetch(_SEATS, table_id):
        seats.append(seat := _load(Seat, columns))
        seat.person_name, seat.person_avatar = name, avatar
    return seats


def _fetch(statement: str, table_id: int) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, [table_id])
        return list(cursor.fetchall())


def _load(model: type[M], row: Sequence[Any]) -> M:
    """As `from_db`, without `__init__` and its two signals, to which nothing listens."""
    database, values = connections[DEFAULT_DB_ALIAS], list(row)
    for index, column, converter in _converters(model):
        values[index] = converter(values[index], column, database)
    loaded, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    vars(loaded).update(zip(attribute_names(model), values, strict=True), _state=state)
    return loaded


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    """The converters that the ORM would apply to each column, such as reading JSON."""
    columns = [field.cached_col for field in model._meta.concrete_fields]
    return [
        (index, column, converter)
        for index, column in enumerate(columns)
        for converter in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]
