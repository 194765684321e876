"""The `import_sqlite` command: move a whole site from its SQLite file to an empty PostgreSQL database."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader

from accounts import clock
from accounts.models import User
from accounts.plumbing.progress import show_progress
from config.backups import from_sqlite
from config.backups.from_sqlite import OLD
from config.checks.audit import audit
from config.environment.data_folder import DATABASE_FILE
from config.environment.folder_lock import is_locked
from tables.models import Heartbeat
from tables.play import heartbeat, rest


class Command(BaseCommand):
    help = "Copy a stopped site from SQLite into the empty PostgreSQL database that DATABASE_URL names."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, default=settings.DATA_DIR / DATABASE_FILE)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database that the site is to move into.")
        _open(file)
        call_command("migrate", verbosity=0, interactive=False)
        if User.objects.exists():
            raise CommandError("That PostgreSQL database has accounts already. Use an empty one.")
        models = apps.get_models(include_auto_created=True)
        with transaction.atomic(OLD), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            # Migrating has made the house wallet, the groups and so on, perhaps under other ids.
            for model in models:
                cursor.execute(f'DELETE FROM "{model._meta.db_table}"')
            rows = from_sqlite.copy_rows(models)
            show_progress("")
            if faults := audit():
                raise CommandError("Nothing was copied, because the audit fails:\n" + "\n".join(faults))
        self.stdout.write(f"Copied {rows:,} rows, and the audit is clean. {file} is unchanged.")


def _open(file: Path) -> None:
    try:
        # SQLite would make a missing file, and does not say why it cannot open one.
        file.open("rb").close()
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    from_sqlite.connect(file)
    try:
        loader = MigrationLoader(connections[OLD])
        if not loader.applied_migrations:
            raise CommandError(f"{file} holds no site.")
        if set(loader.applied_migrations) != set(loader.graph.nodes):
            raise CommandError(
                f"{file} is not a site of this version. Run `migrate` on it first, without DATABASE_URL."
            )
    except DatabaseError as error:
        raise CommandError(f"Cannot read {file}: {error}.") from None
    if _is_running(file):
        raise CommandError(
            "The site is still running on that file. Stop it, wait five seconds and try again."
        )


def _is_running(file: Path) -> bool:
    """A site at rest stores no heartbeat, but it holds its folder's lock, or sends pulses to Redis."""
    if (row := Heartbeat.objects.using(OLD).first()) is None:
        return False
    if row.rests_until and is_locked(file.parent):
        return True
    return rest.as_heard(row).web_at > clock.now() - heartbeat.STALE
