"""The `holdem_matchups` command: work out the all-in chances behind the bots' push-or-fold charts."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
from django.core.management.base import BaseCommand, CommandError

from accounts.plumbing.progress import show_progress
from engine.bots.matchups import distinct_boards, win_table


class Command(BaseCommand):
    help = "Play every pair of Hold'em hands on every board, for the bots. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="such as engine/bots/matchups.npy")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        boards, counts = distinct_boards()
        table = win_table(boards, counts, lambda done: show_progress(f"Board {done:,} of {len(counts):,}"))
        show_progress("")
        try:
            with file.open("wb") as output:
                np.save(output, table)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
