"""The `train_expert` command: work out the expert's picture of Hold'em before the flop."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
from django.core.management.base import BaseCommand, CommandError

from accounts.plumbing.progress import show_progress
from engine.bots.expert.first_round import BATCH, holdem_batch, merged

BOARDS = 120_000


class Command(BaseCommand):
    help = "Work out how Hold'em's 169 starts fare, for the expert's solver. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="FILE", help="such as engine/bots/expert/holdem_first_round.npz")
        add("--boards", type=int, default=BOARDS, metavar="N", help=f"{BOARDS:,} by default")
        add("--seed", type=int, default=0, metavar="S")

    def handle(self, *args: Any, file: Path, boards: int, seed: int, **options: Any) -> None:
        if boards < BATCH or seed < 0:
            raise CommandError(f"--boards is at least {BATCH:,}, and --seed at least 0.")
        batches = []
        for batch in range(boards // BATCH):
            show_progress(f"Board {batch * BATCH:,} of {boards:,}")
            batches.append(holdem_batch(seed, batch))
        show_progress("")
        try:
            with file.open("wb") as stream:
                np.savez(stream, allow_pickle=False, **merged(batches))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
