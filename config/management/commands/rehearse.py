"""The `rehearse` command: play a whole tournament of bots on a scratch database."""

import json
from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.plumbing.progress import show_progress
from config.checks.audit import audit
from engine.arena.lineup import game_named
from engine.errors import Malformed
from engine.games import FLAVOUR, GAMES, STANDARD, Game
from engine.tournament.rotation import Rotation
from tables import catalogue
from tables.mix import MAX_GAMES
from tournaments.forms.event import MIN_SEATS
from tournaments.models import mixes
from tournaments.rehearsal.conditions import BOUNTY_KINDS, Extras
from tournaments.rehearsal.run import Rehearsal
from tournaments.rehearsal.scratch_site import scratch_site

MAX_PLAYERS = 10_000
MAX_WORKERS = 8
_FLAVOUR_KEY = "flavour"
_LABELS = {"add_ons": "Add-ons", "knock_outs": "Knock-outs"}


class Command(BaseCommand):
    help = (
        "Play a whole tournament of bots through the real services, on a scratch database and a fast clock."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument(
            "--game",
            default="NT",
            metavar="CODE,CODE…",
            help="PHH's codes, games' keys or a ready mix's, such as NT, FR,big-o or horse; each level plays the next",
        )
        parser.add_argument("--flavour", metavar="FIELDS", help="what XFL plays, as in PHH's _flavour")
        parser.add_argument("--rebuys", action="store_true", help="allow two rebuys each, and an add-on")
        parser.add_argument(
            "--bounty", type=str.lower, choices=BOUNTY_KINDS, help="put a bounty on each head"
        )
        parser.add_argument("--deal", action="store_true", help="make a deal by ICM at the last table")
        parser.add_argument(
            "--seed", type=int, help="play the same event again; it needs one worker to do so"
        )
        parser.add_argument(
            "--workers", type=int, default=1, help="threads that run what is due at the same time"
        )
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(
        self,
        *args: Any,
        players: int,
        game: str,
        flavour: str | None,
        workers: int,
        as_json: bool,
        rebuys: bool = False,
        bounty: str | None = None,
        deal: bool = False,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        if not 2 <= players <= MAX_PLAYERS:
            raise CommandError(f"--players is from 2 to {MAX_PLAYERS:,}.")
        if not 1 <= workers <= MAX_WORKERS:
            raise CommandError(f"--workers is from 1 to {MAX_WORKERS}.")
        with scratch_site():
            rehearsal = Rehearsal(
                players=players,
                rotation=_rotation(game, flavour),
                workers=workers,
                extras=Extras(rebuys=rebuys, bounty=bounty, deal=deal),
                seed=seed,
            )
            report = rehearsal.play(show_progress)
            report.faults += audit()
        show_progress("")
        figures = asdict(report)
        if as_json:
            self.stdout.write(json.dumps(figures))
        else:
            faults, games = figures.pop("faults"), figures.pop("games")
            lines = [_line(name, value) for name, value in figures.items()]
            lines += [f"Hands of {name}: {hands:,}" for name, hands in games.items() if len(games) > 1]
            self.stdout.write("\n".join([*lines, *(faults or ["No faults."])]))
        if report.faults:
            raise CommandError("The rehearsal found faults.")


def _line(key: str, value: int) -> str:
    label = _LABELS.get(key, key.replace("_", " ").capitalize())
    if isinstance(value, bool):
        return f"{label}: {'yes' if value else 'no'}"
    return f"{label}: {value}" if key == "seed" else f"{label}: {value:,}"


def _rotation(codes: str, flavour: str | None) -> Rotation:
    games = catalogue.on_offer()
    keys = [key for code in codes.split(",") for key in _keys(code.strip(), games)]
    if len(keys) > MAX_GAMES:
        raise CommandError(f"--game takes at most {MAX_GAMES} games.")
    if flavour is not None and _FLAVOUR_KEY not in keys:
        raise CommandError(f"--flavour needs {FLAVOUR} in --game.")
    try:
        games[_FLAVOUR_KEY] = game_named(FLAVOUR, flavour)
    except Malformed as error:
        raise CommandError(str(error)) from None
    rotation = mixes.rotation_of(keys, games)
    if rotation.seats < MIN_SEATS:
        raise CommandError(
            f"{rotation.smallest.name} seats {rotation.seats}, and an event's tables need {MIN_SEATS}."
        )
    return rotation


def _keys(code: str, games: dict[str, Game]) -> tuple[str, ...]:
    if code.upper() == FLAVOUR:
        return (_FLAVOUR_KEY,)
    if mix := catalogue.READY_MIXES.get(code.lower()):
        return mix.keys
    for key, game in games.items():
        if code.lower() in (key, game.code.lower(), game.name.lower()):
            return (key,)
    known = [*GAMES, FLAVOUR, *STANDARD, *catalogue.READY_MIXES]
    raise CommandError(f"There is no game {code or 'between two commas'}. Use one of {', '.join(known)}.")
