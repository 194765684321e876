"""What the commands that go through PHH files share."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from config.management.hand_printer import HandPrinter


class HandFilesCommand(HandPrinter, BaseCommand):
    """A damaged hand makes the exit status 1."""

    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="one line of JSON for each hand"
        )

    def handle(self, *args: Any, files: list[Path], as_json: bool, **options: Any) -> None:
        if failure := self.print_files(files, as_json, self.stdout.write, self.stderr.write):
            raise CommandError(failure)
