"""Saving only the columns of a row that have changed since it was loaded."""

from copy import copy
from functools import cache
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model

M = TypeVar("M", bound=Model)


def column_values(row: Model) -> dict[str, Any]:
    values = vars(row)
    return {name: values[name] for name in attribute_names(type(row))}


@cache
def attribute_names(model: type[Model]) -> tuple[str, ...]:
    """The attribute that holds each of the model's columns, in their order."""
    return tuple(field.attname for field in model._meta.concrete_fields)


def save_changes(row: Model, loaded: dict[str, Any]) -> bool:
    """Write the columns that differ from the `column_values` that it was `loaded` with, and say whether any did."""
    values = vars(row)
    if loaded.items() <= values.items():
        return False
    changed = [field for field in row._meta.concrete_fields if values[field.attname] != loaded[field.attname]]
    columns = ", ".join(f'"{field.column}" = %s' for field in changed)
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE {row._meta.db_table} SET {columns} WHERE id = %s",
            [*(field.get_db_prep_save(values[field.attname], cursor.db) for field in changed), row.pk],
        )
    return True


def with_values(row: M, values: dict[str, Any]) -> M:
    """A copy of the row that holds these `column_values`."""
    other = copy(row)
    vars(other).update(values)
    return other
