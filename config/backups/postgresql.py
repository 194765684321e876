"""Copying a PostgreSQL database out and in with COPY, so that no `pg_dump` of the server's version is needed.

A backup holds rows and no schema: its list of migrations builds that again.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedWriter
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.apps import apps
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.state import StateApps

from accounts import clock
from accounts.plumbing.progress import show_progress
from accounts.plumbing.snapshot import snapshot
from config.backups.archive import Manifest, Migration, rows_file

CHUNK_BYTES = 2**20
MIGRATIONS_TABLE = "django_migrations"


def dump(archive: ZipFile) -> Manifest:
    with snapshot(), connection.cursor() as cursor, connection.wrap_database_errors:
        _lift_timeouts(cursor)
        taken_at = clock.now()
        cursor.execute(f"SELECT app, name FROM {MIGRATIONS_TABLE} ORDER BY id")
        migrations = cursor.fetchall()
        columns = {table: _columns_of(table, cursor) for table in _site_tables()}
        for table, names in columns.items():
            show_progress(f"Copying {table}")
            packed: Any = archive.open(rows_file(table), "w", force_zip64=True)
            with (
                BufferedWriter(packed, CHUNK_BYTES) as file,
                cursor.copy(f"COPY {_quoted(table)} ({_quoted(*names)}) TO STDOUT") as copy,
            ):
                file.writelines(copy)
        last_ids = {table: _last_id_of(table, cursor) for table, names in columns.items() if "id" in names}
    return Manifest(
        database="postgresql",
        taken_at=taken_at.isoformat(),
        migrations=migrations,
        columns=columns,
        sequences={table: last for table, last in last_ids.items() if last},
    )


@contextmanager
def replacing(migrations: list[Migration]) -> Iterator[StateApps]:
    """Make the site's tables afresh as `migrations` left them, have the caller fill them, and run the later ones.

    All in one transaction, so a failure leaves the old site as it was.
    """
    with transaction.atomic(), connection.cursor() as cursor:
        _lift_timeouts(cursor)
        cursor.execute(f"DROP TABLE IF EXISTS {_quoted(MIGRATIONS_TABLE, *_site_tables())}")
        show_progress("Making the tables")
        executor = _executor()
        wanted = set(migrations)
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        state = executor.migrate(None, [step for step in plan if (step[0].app_label, step[0].name) in wanted])
        # Migrating has made the house wallet, the groups and so on, perhaps under other ids.
        cursor.execute(f"TRUNCATE {_quoted(*_site_tables())} RESTART IDENTITY")
        yield state.apps
        show_progress("Checking the rows, and migrating")
        connection.check_constraints()
        executor = _executor()
        executor.migrate(executor.loader.graph.leaf_nodes())
        # Only the command makes the permissions of new models.
        call_command("migrate", verbosity=0, interactive=False)
        cursor.execute(f"ANALYZE {_quoted(*_site_tables())}")


def load(manifest: Manifest, folder: Path) -> None:
    with connection.cursor() as cursor, connection.wrap_database_errors:
        for table, names in manifest.columns.items():
            show_progress(f"Copying {table}")
            with (
                (folder / rows_file(table)).open("rb") as file,
                cursor.copy(f"COPY {_quoted(table)} ({_quoted(*names)}) FROM STDIN") as copy,
            ):
                while chunk := file.read(CHUNK_BYTES):
                    copy.write(chunk)
        for table, last in manifest.sequences.items():
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [_quoted(table), last])


def _executor() -> MigrationExecutor:
    # A table with checks pending cannot be altered. Each migration's own commit would have run them.
    return MigrationExecutor(connection, progress_callback=lambda *step: connection.check_constraints())


def _lift_timeouts(cursor: Any) -> None:
    cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    cursor.execute("SET LOCAL statement_timeout = 0")


def _site_tables() -> list[str]:
    """The site's tables, found by name. The models may be a release ahead of the database, or behind it."""
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    tables = connection.introspection.table_names()
    return [table for table in tables if table.startswith(prefixes) and table != MIGRATIONS_TABLE]


def _columns_of(table: str, cursor: Any) -> list[str]:
    cursor.execute(f"SELECT * FROM {_quoted(table)} LIMIT 0")
    return [column.name for column in cursor.description]


def _last_id_of(table: str, cursor: Any) -> int | None:
    cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))", [_quoted(table)])
    last: int | None = cursor.fetchone()[0]
    return last


def _quoted(*names: str) -> str:
    return ", ".join('"' + name.replace('"', '""') + '"' for name in names)
