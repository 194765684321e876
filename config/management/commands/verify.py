"""The `verify` command: check the proof of a deal."""

import json
import sys
from argparse import ArgumentParser
from itertools import groupby
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from engine.errors import Malformed
from engine.notation import proof_file
from engine.proof.proof import Disproved, Proof, check

EXIT_CODES = {"verified": 0, "failed": 1, "unreadable": 1, "not proved": 3}


class Command(BaseCommand):
    help = "Check the downloaded proof of a deal. It needs no database and no network."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="the result as one line of JSON"
        )

    def handle(self, *args: Any, file: Path, as_json: bool, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                proof = proof_file.read(opened.read(proof_file.MAX_BYTES + 1))
            check(proof)
        except OSError as error:
            result, lines = "unreadable", [f"Cannot read {file}: {error.strerror}."]
        except Malformed as error:
            result, lines = "unreadable", [f"Cannot check {file}. {error}"]
        except Disproved as error:
            result, lines = "failed", [f"THE DEAL FAILS ITS PROOF. {error}"]
        else:
            result, lines = "verified" if proof.is_shuffle_proved else "not proved", _told(proof)
        self.stdout.write(json.dumps({"result": result, "lines": lines}) if as_json else "\n".join(lines))
        if code := EXIT_CODES[result]:
            sys.exit(code)


def _told(proof: Proof) -> list[str]:
    def owner(place: str) -> str:
        return place.partition(".")[0]

    by_owner = groupby(
        sorted(proof.cards, key=lambda each: owner(each.place)), lambda each: owner(each.place)
    )
    lines = [f"{name}: {' '.join(str(each.card) for each in cards)}" for name, cards in by_owner]
    lines += [f"Root: {proof.root}", *(f"Seed: {seed.value or 'never revealed'}" for seed in proof.seeds)]
    if proof.is_shuffle_proved:
        return [
            *lines,
            "Verified, if that is the root that you were given before the deal and one seed is yours.",
        ]
    cause = "a listed seed was never revealed" if proof.seeds else "no player gave a seed"
    return [*lines, f"Shuffle not proved: the cards match the root, but {cause}."]
