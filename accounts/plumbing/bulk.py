"""Writing many rows in one statement.

The ORM's `bulk_update` takes time by the square of their number, and on SQLite `bulk_create` sends only 999 values.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, JSONField, Model

M = TypeVar("M", bound=Model)

MAX_VALUES = 32_000
"""In one statement. SQLite takes 32,766."""
MAX_OLD_VALUES = 999
_STORED_AS_THEY_ARE = (int, str, bool, float)


def insert(rows: Sequence[M]) -> Sequence[M]:
    """Save new rows of one model, and give each its id. Their own `save` is not called, and no signal is sent."""
    if not rows:
        return rows
    meta, database = rows[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    for batch, places, values in _batches(rows, fields):
        with database.cursor() as cursor:
            statement = f"INSERT INTO {meta.db_table} ({columns}) VALUES {places}"
            if not meta.auto_field:
                cursor.execute(statement, values)
                ids = [row.pk for row in batch]
            elif database.vendor == "sqlite":
                # It has one writer, so a statement's ids follow each other.
                cursor.execute(statement, values)
                ids = list(range(cursor.lastrowid - len(batch) + 1, cursor.lastrowid + 1))
            else:
                cursor.execute(f"{statement} RETURNING id", values)
                ids = sorted(pk for (pk,) in cursor.fetchall())
            for row, pk in zip(batch, ids, strict=True):
                row.pk, row._state.adding, row._state.db = pk, False, DEFAULT_DB_ALIAS
    return rows


def update(rows: Sequence[Model], names: Collection[str]) -> None:
    """Write the named fields of stored rows of one model. The statement locks them in no set order."""
    if not rows or not names:
        return
    meta, database = rows[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [field for field in meta.concrete_fields if field.name in names or field.attname in names]
    assert len(fields) == len(names), f"{meta.label} lacks one of {names}."
    if not _is_recent(database):
        type(rows[0])._base_manager.bulk_update(rows, [field.name for field in fields])
        return
    # PostgreSQL takes a column of VALUES that is all null, or all strings, for text.
    is_typed = database.vendor == "postgresql"
    changes = ", ".join(
        f'"{field.column}" = given.column{number}' + f"::{field.db_type(database)}" * is_typed
        for number, field in enumerate(fields, start=2)
    )
    for _batch, places, values in _batches(rows, [meta.pk, *fields]):
        with database.cursor() as cursor:
            cursor.execute(
                f"UPDATE {meta.db_table} SET {changes} FROM (VALUES {places}) AS given WHERE id = given.column1",
                values,
            )


def _is_recent(database: BaseDatabaseWrapper) -> bool:
    """Django runs on SQLite 3.31, which takes 999 values and has no `UPDATE FROM`. This asks for 3.35."""
    return bool(database.features.can_return_rows_from_bulk_insert)


def _batches(rows: Sequence[M], fields: Sequence[Field]) -> Iterator[tuple[Sequence[M], str, list[Any]]]:
    """Each batch of rows, with its placeholders and their values."""
    database = connections[DEFAULT_DB_ALIAS]
    size = (MAX_VALUES if _is_recent(database) else MAX_OLD_VALUES) // len(fields)
    places = f"({', '.join(['%s'] * len(fields))})"
    for start in range(0, len(rows), size):
        batch = rows[start : start + size]
        values = [
            as_stored(field, getattr(row, field.attname), database) for row in batch for field in fields
        ]
        yield batch, ", ".join([places] * len(batch)), values


def as_stored(field: Field, value: Any, database: BaseDatabaseWrapper) -> Any:
    """As the field's `get_db_prep_save`, which is slow. JSON goes as text, which either database takes."""
    if value is None:
        return None
    if isinstance(field, JSONField):
        return json.dumps(value, cls=field.encoder)
    return value if type(value) in _STORED_AS_THEY_ARE else field.get_db_prep_save(value, database)
