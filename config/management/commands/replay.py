import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from engine.commentary import commentary, printed
from engine.errors import Malformed
from engine.legal import legal
from engine.notation.phh_files import decode, hands_in
from engine.notation.phh_play import Outcome, play
from engine.notation.phh_read import WrittenHand, read_hand
from engine.view import view

MOST_MEGABYTES = 64


class Command(BaseCommand):
    help = "Replay PHH files (.phh or .phhs) through the engine. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--json", action="store_true", dest="as_json", help="one line of JSON for each hand"
        )

    def handle(self, *args: Any, files: list[Path], as_json: bool, **options: Any) -> None:
        damaged = 0
        for file in files:
            for name, result in _replayed(file):
                if isinstance(result, Malformed):
                    damaged += 1
                    self.stderr.write(f"{file}: {f'hand {name}: ' if name else ''}{result}")
                    if as_json:
                        self.stdout.write(json.dumps({"hand": name, "file": str(file), "error": str(result)}))
                elif as_json:
                    self.stdout.write(json.dumps({"hand": name, **_summary(result[1])}))
                else:
                    self.stdout.write("\n".join([f"Hand {name}", *_story(*result), "", ""]))
        if damaged:
            raise CommandError(f"{damaged} record{'s' * (damaged > 1)} could not be read.")


def _replayed(file: Path) -> Iterator[tuple[str | None, tuple[WrittenHand, Outcome] | Malformed]]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        yield None, Malformed(f"{error.strerror}.")
        return
    if len(data) > MOST_MEGABYTES * 2**20:
        yield None, Malformed(f"The file is over {MOST_MEGABYTES} MB. Split it into smaller ones.")
        return
    for name, fields in hands_in(decode(data), name=file.stem):
        try:
            if isinstance(fields, Malformed):
                raise fields
            written = read_hand(fields)
            yield name, (written, play(written))
        except Malformed as error:
            yield name, error


def _summary(outcome: Outcome) -> dict[str, object]:
    if outcome.refused:
        return {"refused": outcome.refused, "error": outcome.error}
    hand = outcome.hand
    summary: dict[str, object] = {"stacks": hand.stacks}
    if hand.game.has_powers:
        summary["glimmers"] = [player.glimmers for player in hand.players]
    if outcome.awaits_draw or (hand.to_act is None and not hand.is_over):
        summary["to_act"] = "d"
    elif hand.to_act is not None:
        summary["to_act"] = f"p{hand.to_act + 1}"
        if options := legal(hand):
            summary |= {"call": options.call, "raise_to": options.raise_to}
    return summary


def _story(written: WrittenHand, outcome: Outcome) -> Iterator[str]:
    hand, names = outcome.hand, written.names
    yield f"{hand.game.name}, minimum bet {hand.opening.stakes.min_bet:,}"
    for seat, (name, stack) in enumerate(zip(names, hand.opening.stacks, strict=True)):
        yield f"  {name} ({stack:,}) {printed(view(hand, seat).cards)}".rstrip()
    for line in commentary(view(hand, None), names):
        yield line.text if line.is_heading else f"  {line.text}"
    if outcome.refused:
        yield f"Action {outcome.refused} is refused. {outcome.error}"
    elif not hand.is_over:
        yield f"Waiting for {'the dealer' if hand.to_act is None or outcome.awaits_draw else names[hand.to_act]}"
    yield "Stacks: " + ", ".join(f"{name} {stack:,}" for name, stack in zip(names, hand.stacks, strict=True))
