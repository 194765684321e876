"""A migration operation that makes the database refuse to change or delete a table's rows.

SQLite drops triggers whenever Django rebuilds a table, so a migration that alters one of these tables
must end with this operation again.
"""

from typing import Any

from django.db import migrations


def append_only(table: str) -> migrations.RunPython:
    def remove(apps: Any, editor: Any) -> None:
        on_table = f" ON {table}" if editor.connection.vendor == "postgresql" else ""
        for verb in ("update", "delete"):
            editor.execute(f"DROP TRIGGER IF EXISTS {table}_no_{verb}{on_table}")

    def install(apps: Any, editor: Any) -> None:
        remove(apps, editor)
        body = "BEGIN SELECT RAISE(ABORT, 'This table is append-only.'); END"
        if editor.connection.vendor == "postgresql":
            editor.execute(
                "CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
                "RAISE integrity_constraint_violation USING MESSAGE = 'This table is append-only.'; END $$"
            )
            body = "EXECUTE FUNCTION refuse_change()"
        for verb in ("update", "delete"):
            editor.execute(f"CREATE TRIGGER {table}_no_{verb} BEFORE {verb} ON {table} FOR EACH ROW {body}")

    return migrations.RunPython(install, remove)
