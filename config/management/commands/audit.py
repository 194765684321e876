"""The `audit` command: check that no chip or credit was lost or made."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from config.checks.audit import audit
from config.staff import audits


class Command(BaseCommand):
    help = "Check that every credit and chip is accounted for. Safe to run while people play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="the faults as one line of JSON"
        )

    def handle(self, *args: Any, as_json: bool, **options: Any) -> None:
        faults = audit()
        try:
            audits.record(faults)
        except DatabaseError as error:
            self.stderr.write(f"The result could not be saved for the admin's front page: {error}")
        if as_json:
            self.stdout.write(json.dumps({"faults": faults}))
        else:
            self.stdout.write("\n".join(faults) or "Every credit and chip is accounted for.")
        if faults:
            raise CommandError(f"The audit found {len(faults)} fault{'s' * (len(faults) > 1)}.")
