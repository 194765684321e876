"""The `holdem_starts` command: work out the bots' order of Hold'em starting hands."""

from argparse import ArgumentParser
from pathlib import Path
from textwrap import fill
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from engine.bots.starts import holdem_order

BOARDS = 20_000
MODULE = '''"""Hold'em's starting hands as the bots rate them. Made by `fifthstreet holdem_starts`."""

BEST_FIRST = """
{}
"""
'''


class Command(BaseCommand):
    help = "Work out the order in which the bots rate Hold'em's starting hands. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as engine/bots/holdem_starts.py")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        names = " ".join(holdem_order(BOARDS))
        try:
            file.write_text(MODULE.format(fill(names, 100)), newline="\n")
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
