"""`manage.py`, installed as `fifthstreet`."""

import gc
import sys

from django.conf import settings
from django.core.management import BaseCommand, execute_from_command_line, load_command_class
from django.db import DatabaseError, connection

INTERRUPTED = 130
STANDALONE = frozenset(
    "arena holdem_matchups holdem_starts levels odds replay review train_expert verify".split()
)
"""The commands that use only the engine. They run without the site's settings, apps or data folder."""


def main() -> None:
    try:
        _run(sys.argv)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(_why_unusable(error))


def _run(argv: list[str]) -> None:
    match argv[1:]:
        # Whoever names other settings means them to be loaded.
        case [name, *words] if name in STANDALONE and not any(
            word.startswith("--settings") for word in words
        ):
            _standalone(name).run_from_argv(argv)
            # Python would otherwise go through all that was loaded, several times, as it exits.
            gc.freeze()
        case ["help", name] if name in STANDALONE:
            _standalone(name).print_help(argv[0], name)
        case _:
            execute_from_command_line(argv)


def _standalone(name: str) -> BaseCommand:
    # A command closes the databases as it ends, and would load the site's settings to list them.
    if not settings.configured:
        settings.configure()
    # The engine's values hold no cycles, and looking for them among a file's hands would take a tenth of the time.
    gc.set_threshold(1_000_000)
    return load_command_class("config", name)


def _why_unusable(error: DatabaseError) -> str:
    is_sqlite, cause = connection.vendor == "sqlite", str(error).partition("\n")[0]
    name = settings.DATABASES["default"]["NAME"] if is_sqlite else "that DATABASE_URL names"
    if cause.startswith(("no such table", "no such column", "relation", "column")):
        return f"The database {name} is not set up for this version. Run `serve` or `migrate` first."
    return f"The database {name} cannot be used: {cause}."
