"""Running a command through Django."""

import sys
from collections.abc import Collection

from django.conf import settings
from django.core.management import BaseCommand, execute_from_command_line, load_command_class
from django.db import DatabaseError, connection


def run(argv: list[str], standalone: Collection[str]) -> None:
    try:
        _run(argv, standalone)
    except DatabaseError as error:
        if "--traceback" in argv:
            raise
        sys.exit(_why_unusable(error))


def _run(argv: list[str], standalone: Collection[str]) -> None:
    match argv[1:]:
        # Whoever names other settings means them to be loaded.
        case [name, *words] if name in standalone and not any(
            word.startswith("--settings") for word in words
        ):
            _standalone(name).run_from_argv(argv)
        case ["help", name] if name in standalone:
            _standalone(name).print_help(argv[0], name)
        case _:
            execute_from_command_line(argv)


def _standalone(name: str) -> BaseCommand:
    # A command closes the databases as it ends, and would load the site's settings to list them.
    if not settings.configured:
        settings.configure()
    return load_command_class("config", name)


def _why_unusable(error: DatabaseError) -> str:
    is_sqlite, cause = connection.vendor == "sqlite", str(error).partition("\n")[0]
    name = settings.DATABASES["default"]["NAME"] if is_sqlite else "that DATABASE_URL names"
    if cause.startswith(("no such table", "no such column", "relation", "column")):
        return f"The database {name} is not set up for this version. Run `serve` or `migrate` first."
    return f"The database {name} cannot be used: {cause}."
