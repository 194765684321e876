"""The `levels` command: read a blind structure from a file, and print it."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from engine.errors import Malformed
from engine.games import STANDARD
from engine.notation.blind_structures.spreadsheet import MAX_BYTES, MissingLength, read_structure_file
from engine.tournament.levels import (
    MAX_MINUTES,
    Break,
    Level,
    Structure,
    dump_structure,
    level_number,
    levels_of,
)
from engine.tournament.rotation import level_stakes


class Command(BaseCommand):
    help = "Read a blind structure from a spreadsheet's CSV, as a director's import does. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print the levels as JSON")
        parser.add_argument(
            "--minutes", type=int, metavar="N", help="the length of each level that the file gives none for"
        )

    def handle(self, *args: Any, file: Path, as_json: bool, minutes: int | None, **options: Any) -> None:
        if minutes is not None and not 1 <= minutes <= MAX_MINUTES:
            raise CommandError(f"--minutes is from 1 to {MAX_MINUTES:,}.")
        try:
            with file.open("rb") as stream:
                structure = read_structure_file(stream.read(MAX_BYTES + 1), minutes=minutes)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
        except MissingLength as error:
            advice = "Give the lengths in a column headed “Minutes”, or one for all with --minutes."
            raise CommandError(f"{file}: {error} {advice}") from None
        except Malformed as error:
            raise CommandError(f"{file}: {error}") from None
        if as_json:
            self.stdout.write(json.dumps({"levels": dump_structure(structure)}))
        else:
            self.stdout.write("\n".join(_table(structure)))


def _table(structure: Structure) -> Iterator[str]:
    has_games = any(level.game for level in levels_of(structure))
    rows = [("Level", *(("Game", "Stakes") if has_games else ("Blinds", "Ante")), "Minutes")]
    for index, step in enumerate(structure):
        if isinstance(step, Break):
            rows.append(("Break", "", "", str(step.minutes)))
        else:
            rows.append((str(level_number(structure, index)), *_bets(step), str(step.minutes)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))


def _bets(level: Level) -> tuple[str, str]:
    if game := STANDARD.get(level.game):
        return game.name, str(level_stakes(game, level))
    ante = f"{level.ante:,}" if level.ante else "-"
    bring_in = f", bring-in {level.bring_in:,}" if level.bring_in else ""
    return f"{level.small_blind:,}/{level.big_blind:,}", ante + bring_in
