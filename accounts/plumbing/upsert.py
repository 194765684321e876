"""An upsert that adds to running totals. The ORM's own can only overwrite."""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.models import BigIntegerField, Field, FloatField, Model

_ROWS_A_STATEMENT = 500


def add_up(rows: Iterable[Model]) -> None:
    """Add each unsaved row's numbers to the stored row with its key. Other columns keep the greater value.

    Rows are locked in the order of their keys, so two callers cannot deadlock.
    """
    merged: dict[Any, Model] = {}
    for row in rows:
        if (first := merged.setdefault(row.pk, row)) is not row:
            for field in _values(row):
                pair = getattr(first, field.attname), getattr(row, field.attname)
                setattr(first, field.attname, sum(pair) if _is_number(field) else max(pair))
    ordered = [merged[key] for key in sorted(merged)]
    for start in range(0, len(ordered), _ROWS_A_STATEMENT):
        _upsert(ordered[start : start + _ROWS_A_STATEMENT])


def _upsert(rows: list[Model]) -> None:
    meta, quote = rows[0]._meta, connection.ops.quote_name
    table, fields = quote(meta.db_table), meta.concrete_fields
    greater = "GREATEST" if connection.vendor == "postgresql" else "MAX"

    def columns(some: Iterable[Field]) -> list[str]:
        return [quote(str(field.column)) for field in some]

    values = _values(rows[0])
    changes = [
        f"{name} = {table}.{name} + excluded.{name}"
        if _is_number(field)
        else f"{name} = {greater}({table}.{name}, excluded.{name})"
        for field, name in zip(values, columns(values), strict=True)
    ]
    places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns(fields))}) VALUES {places} "
            f"ON CONFLICT ({', '.join(columns(meta.pk_fields))}) DO UPDATE SET {', '.join(changes)}",
            [
                field.get_db_prep_save(getattr(row, field.attname), connection)
                for row in rows
                for field in fields
            ],
        )


def _values(row: Model) -> list[Field]:
    return [field for field in row._meta.concrete_fields if field not in row._meta.pk_fields]


def _is_number(field: Field) -> bool:
    return isinstance(field, (BigIntegerField, FloatField))
