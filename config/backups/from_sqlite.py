"""Copying rows from an SQLite file into PostgreSQL's empty tables, through the models' own conversions."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management.color import no_style
from django.db import connection, connections
from django.db.models import Model
from django.db.utils import ConnectionHandler

from accounts.plumbing.progress import show_progress

OLD = "old"


def connect(file: Path) -> None:
    """Open the SQLite file as `connections[OLD]`."""
    options = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections[OLD] = ConnectionHandler({"default": options, OLD: options})[OLD]


def copy_rows(models: Sequence[type[Model]]) -> int:
    with connection.cursor() as cursor, connection.wrap_database_errors:
        rows = sum(_copy(model, cursor) for model in models if not model._meta.proxy)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return rows


def _copy(model: type[Model], cursor: Any) -> int:
    show_progress(f"Copying {model._meta.db_table}")
    fields = model._meta.concrete_fields
    columns, count = ", ".join(f'"{field.column}"' for field in fields), 0
    rows = model._base_manager.using(OLD).order_by().values_list(*(field.attname for field in fields))
    with cursor.copy(f'COPY "{model._meta.db_table}" ({columns}) FROM STDIN') as copy:
        for row in rows.iterator():
            copy.write_row(
                [f.get_db_prep_save(value, cursor.db) for f, value in zip(fields, row, strict=True)]
            )
            count += 1
    return count
