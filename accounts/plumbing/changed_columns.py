"""Saving only the columns of a row that have changed since it was loaded."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model
from django.db.models.base import ModelState

from accounts.plumbing import bulk

M = TypeVar("M", bound=Model)


def column_values(row: Model) -> dict[str, Any]:
    model = type(row)
    return dict(zip(attribute_names(model), _getter(model)(vars(row)), strict=True))


@cache
def _getter(model: type[Model]) -> Callable[[dict[str, Any]], tuple[Any, ...]]:
    return itemgetter(*attribute_names(model))


@cache
def attribute_names(model: type[Model]) -> tuple[str, ...]:
    """The attribute that holds each of the model's columns, in their order."""
    return tuple(field.attname for field in model._meta.concrete_fields)


def save_changes(row: Model, loaded: dict[str, Any], *, if_still: Collection[str] = ()) -> bool:
    """Write the columns that differ from the `column_values` that it was `loaded` with, and say whether any were.

    With `if_still`, none is written unless the stored row is unlocked, and has those columns as they were loaded.
    """
    if not (names := changed_names(row, loaded)):
        return False
    database = connections[DEFAULT_DB_ALIAS]
    statement, fields = _update(type(row), names, tuple(if_still), database.features.has_select_for_update)
    values = [*(getattr(row, name) for name in names), *(loaded[name] for name in if_still)]
    stored = [bulk.as_stored(field, value, database) for field, value in zip(fields, values, strict=True)]
    with database.cursor() as cursor:
        cursor.execute(statement, [*stored, row.pk])
        return bool(cursor.rowcount)


@lru_cache(maxsize=512)
def _update(
    model: type[Model], names: tuple[str, ...], if_still: tuple[str, ...], has_row_locks: bool
) -> tuple[str, list[Field]]:
    table, fields = model._meta.db_table, {field.attname: field for field in model._meta.concrete_fields}
    is_skipping = if_still and has_row_locks
    which = f"(SELECT id FROM {table} WHERE id = %s FOR NO KEY UPDATE SKIP LOCKED)" if is_skipping else "%s"
    columns = ", ".join(f'"{fields[name].column}" = %s' for name in names)
    conditions = "".join(f'"{fields[name].column}" = %s AND ' for name in if_still)
    statement = f"UPDATE {table} SET {columns} WHERE {conditions}id = {which}"
    return statement, [fields[name] for name in (*names, *if_still)]


def save_each(rows: Iterable[tuple[Model, dict[str, Any]]]) -> bool:
    """As `save_changes` for rows of one model. Those that changed the same columns share a statement."""
    by_columns = defaultdict(list)
    for row, loaded in rows:
        if names := changed_names(row, loaded):
            by_columns[names].append(row)
    for names, alike in by_columns.items():
        bulk.update(alike, names)
    return bool(by_columns)


def changed_names(row: Model, loaded: dict[str, Any]) -> tuple[str, ...]:
    values = vars(row)
    if loaded.items() <= values.items():
        return ()
    return tuple(name for name, was in loaded.items() if values[name] != was)


def with_values(row: M, values: dict[str, Any]) -> M:
    """A copy of the row that holds these `column_values`. It is several times as quick as `copy`."""
    other, state = object.__new__(type(row)), ModelState()
    state.adding, state.db, state.fields_cache = False, row._state.db, row._state.fields_cache.copy()
    other.__dict__ = {**vars(row), **values, "_state": state}
    return other
