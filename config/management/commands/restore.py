"""The `restore` command: put a backup in place of a stopped site."""

import json
import os
from argparse import ArgumentParser
from datetime import datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from accounts.plumbing.progress import show_progress
from config.backups.restoring import Restored, restore
from config.checks.audit import audit
from config.environment import variables
from config.environment.data_folder import KEY_FILE


class Command(BaseCommand):
    help = "Put a backup in place of a stopped site. What it replaces is kept in the data folder."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="what `backup` wrote, or a copy of a data folder")
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="the result as one line of JSON"
        )

    def handle(self, *args: Any, file: Path, as_json: bool, **options: Any) -> None:
        umask = os.umask(0o077)
        try:
            restored = restore(file)
            show_progress("Auditing")
            faults = audit()
        finally:
            show_progress("")
            os.umask(umask)
        self._warn_about_the_key(restored.secret_key)
        if as_json:
            result = {
                "file": str(file.absolute()),
                "taken_at": restored.manifest.taken_at,
                "kept": str(restored.kept.absolute()) if restored.kept else None,
                "faults": faults,
            }
            self.stdout.write(json.dumps(result))
        else:
            self._tell(file, restored, faults)
        if faults:
            raise CommandError("The site was restored, but its audit is not clean.")

    def _tell(self, file: Path, restored: Restored, faults: list[str]) -> None:
        taken_at = restored.manifest.taken_at
        when = f", taken on {datetime.fromisoformat(taken_at):%Y-%m-%d at %H:%M} UTC" if taken_at else ""
        self.stdout.write(f"Restored {file}{when}.")
        if restored.kept:
            self.stdout.write(f"The site that it replaced is kept in {restored.kept.absolute()}.")
        self.stdout.write("\n".join(faults) or "Every credit and chip is accounted for.")

    def _warn_about_the_key(self, secret_key: str) -> None:
        loss = "everybody is logged out, and guests lose their accounts"
        if not secret_key:
            self.stderr.write(f"No secret key came with it. Unless this site has the same one, {loss}.")
        elif variables.text("SECRET_KEY") not in ("", secret_key):
            self.stderr.write(
                f"SECRET_KEY is not the backup's key, which is now in {settings.DATA_DIR / KEY_FILE}. "
                f"Unset it, or set it to that, before you start the site: otherwise {loss}."
            )
