"""The `rehearse` command: play a whole tournament of bots on a scratch database."""

import json
from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.plumbing.progress import show_progress
from config.checks.audit import audit
from engine.games import Game
from tables import catalogue
from tournaments.rehearsal.run import Rehearsal
from tournaments.rehearsal.scratch_site import scratch_site

MAX_PLAYERS = 10_000
MAX_WORKERS = 8


class Command(BaseCommand):
    help = (
        "Play a whole tournament of bots through the real services, on a scratch database and a fast clock."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument("--game", default="NT", metavar="CODE", help="NT, PO, X5S, X7S, XFQ, XNK or XFL")
        parser.add_argument(
            "--workers", type=int, default=1, help="threads that run what is due at the same time"
        )
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(
        self, *args: Any, players: int, game: str, workers: int, as_json: bool, **options: Any
    ) -> None:
        if not 2 <= players <= MAX_PLAYERS:
            raise CommandError(f"--players is from 2 to {MAX_PLAYERS:,}.")
        if not 1 <= workers <= MAX_WORKERS:
            raise CommandError(f"--workers is from 1 to {MAX_WORKERS}.")
        with scratch_site():
            key, definition = _game(game)
            report = Rehearsal(players=players, game_key=key, game=definition, workers=workers).play(
                show_progress
            )
            report.faults += audit()
        show_progress("")
        figures = asdict(report)
        if as_json:
            self.stdout.write(json.dumps(figures))
        else:
            faults = figures.pop("faults")
            lines = [f"{name.replace('_', ' ').capitalize()}: {value:,}" for name, value in figures.items()]
            self.stdout.write("\n".join([*lines, *(faults or ["No faults."])]))
        if report.faults:
            raise CommandError("The rehearsal found faults.")


def _game(code: str) -> tuple[str, Game]:
    games = catalogue.on_offer()
    for key, game in games.items():
        if code.strip().lower() in (key, game.code.lower(), game.name.lower()):
            return key, game
    raise CommandError(
        f"There is no game {code}. Use one of {', '.join(sorted({g.code for g in games.values()}))}."
    )
