"""An upsert that adds to running totals. The ORM's own can only overwrite.

A row is a dictionary, by its fields' attribute names. All go to the database as one JSON text: making models of
them, and then a parameter of each value, cost several times as much as working them out.
"""

import json
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache
from operator import itemgetter
from typing import Any

from django.db import connection
from django.db.models import BigIntegerField, Field, FloatField, Model

Row = dict[str, Any]


def add_up(model: type[Model], rows: Iterable[Row], *, returning: bool = False) -> list[Row]:
    """Add each row's numbers to the stored row with its key. Other columns keep the greater value.

    Rows are locked in the order of their keys, so two callers cannot deadlock. `returning` gives the rows as they
    then stand, as the driver reads them.
    """
    key_of = itemgetter(*(field.attname for field in model._meta.pk_fields))
    values = [(field.attname, _is_number(field)) for field in _values(model)]
    merged: dict[Any, Row] = {}
    for row in rows:
        if first := merged.get(key := key_of(row)):
            for name, is_number in values:
                first[name] = first[name] + row[name] if is_number else max(first[name], row[name])
        else:
            merged[key] = row.copy()
    return _insert(
        model, [merged[key] for key in sorted(merged)], _adding(model, connection.vendor), returning
    )


def insert(model: type[Model], rows: list[Row]) -> None:
    """For a model whose rows bring their whole key."""
    _insert(model, rows, "", returning=False)


def _insert(model: type[Model], rows: list[Row], on_conflict: str, returning: bool) -> list[Row]:
    if not rows:
        return []
    fields = model._meta.concrete_fields
    names = [field.attname for field in fields]
    text = json.dumps(list(map(itemgetter(*names), rows)), default=_as_text)
    table, keys = model._meta.db_table, model._meta.pk_fields
    with connection.cursor() as cursor:
        given = _given(model, tuple(fields), connection.vendor)
        cursor.execute(f"INSERT INTO {table} ({_columns(fields)}) {given}{on_conflict}", [text])
        if not returning:
            return []
        # SQLite has RETURNING only from 3.35.
        given = _given(model, tuple(keys), connection.vendor)
        cursor.execute(
            f"SELECT {_columns(fields)} FROM {table} WHERE ({_columns(keys)}) IN ({given})", [text]
        )
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


@cache
def _given(model: type[Model], fields: tuple[Field, ...], vendor: str) -> str:
    """A SELECT of these fields from the JSON text."""
    places = {field: model._meta.concrete_fields.index(field) for field in fields}
    if vendor == "postgresql":
        values = [f"(value ->> {at})::{field.db_type(connection)}" for field, at in places.items()]
        return f"SELECT {', '.join(values)} FROM jsonb_array_elements(%s::jsonb)"
    values = [f"json_extract(value, '$[{at}]')" for at in places.values()]
    # Without a WHERE, SQLite takes the ON of an upsert for a join's.
    return f"SELECT {', '.join(values)} FROM json_each(%s) WHERE true"


@cache
def _adding(model: type[Model], vendor: str) -> str:
    table, greater = model._meta.db_table, "GREATEST" if vendor == "postgresql" else "MAX"
    changes = [
        f'"{field.column}" = {table}."{field.column}" + excluded."{field.column}"'
        if _is_number(field)
        else f'"{field.column}" = {greater}({table}."{field.column}", excluded."{field.column}")'
        for field in _values(model)
    ]
    return f" ON CONFLICT ({_columns(model._meta.pk_fields)}) DO UPDATE SET {', '.join(changes)}"


def _as_text(value: date) -> str:
    """As the ORM would store it."""
    return str(connection.ops.adapt_datetimefield_value(value) if isinstance(value, datetime) else value)


def _columns(fields: Iterable[Field]) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


def _values(model: type[Model]) -> list[Field]:
    return [field for field in model._meta.concrete_fields if field not in model._meta.pk_fields]


def _is_number(field: Field) -> bool:
    return isinstance(field, (BigIntegerField, FloatField))
