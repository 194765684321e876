"""`manage.py`, installed as `fifthstreet`."""

import sys

from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import DatabaseError, connection

INTERRUPTED = 130


def main() -> None:
    try:
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(_why_unusable(error))


def _why_unusable(error: DatabaseError) -> str:
    is_sqlite, cause = connection.vendor == "sqlite", str(error).partition("\n")[0]
    name = settings.DATABASES["default"]["NAME"] if is_sqlite else "that DATABASE_URL names"
    if cause.startswith(("no such table", "no such column", "relation", "column")):
        return f"The database {name} is not set up for this version. Run `serve` or `migrate` first."
    return f"The database {name} cannot be used: {cause}."
