"""The `backup` command: write the whole site to one file."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from accounts.plumbing.progress import show_progress
from config.backups.backing_up import back_up
from config.startup import process


class Command(BaseCommand):
    help = "Write the whole site, with its secret key, to one file. Safe to run while people play."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or an earlier backup to replace")
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="the result as one line of JSON"
        )

    def handle(self, *args: Any, file: Path, as_json: bool, **options: Any) -> None:
        process.require_secret_key()
        try:
            manifest = back_up(file, secret_key=str(settings.SECRET_KEY))
        finally:
            show_progress("")
        file, size = file.absolute(), file.stat().st_size
        if as_json:
            result = {
                "file": str(file),
                "bytes": size,
                "database": manifest.database,
                "taken_at": manifest.taken_at,
            }
            self.stdout.write(json.dumps(result))
        else:
            self.stdout.write(f"Backed the site up to {file} ({size:,} bytes).")
            self.stdout.write("It holds the secret key and the decks of the hands under way, so guard it.")
