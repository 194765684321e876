"""What `replay` prints for each hand, and running it without Django, which takes as long to load as 500 hands."""

import sys
from collections.abc import Iterable
from pathlib import Path

from config.management.hand_printer import HandPrinter
from engine.legal import legal
from engine.notation.fields import Fields
from engine.notation.phh_reader.amounts import Unit
from engine.notation.phh_reader.hand import WrittenHand
from engine.notation.phh_reader.play import Outcome
from engine.notation.phh_reader.story import story


class ReplayPrinter(HandPrinter):
    def summary(self, written: WrittenHand, outcome: Outcome) -> dict[str, object]:
        return _summary(outcome, written.unit)

    def story(self, fields: Fields, written: WrittenHand, outcome: Outcome) -> Iterable[str]:
        return story(fields, written, outcome)


def run_if_plain(words: list[str]) -> bool:
    """Replay, if the words are files with at most a `--json` before them. Any others are for the command's parser."""
    as_json = words[:1] == ["--json"]
    names = words[as_json:]
    if not names or any(name.startswith("-") for name in names):
        return False
    if failure := ReplayPrinter().print_files(list(map(Path, names)), as_json, sys.stdout.write, _complain):
        _complain(f"CommandError: {failure}")
        sys.exit(1)
    return True


def _complain(text: str) -> None:
    """As a command would, in its colour."""
    from django.core.management.base import BaseCommand  # noqa: PLC0415

    BaseCommand().stderr.write(text)


def _summary(outcome: Outcome, unit: Unit) -> dict[str, object]:
    if outcome.refused:
        return {"refused": outcome.refused, "error": outcome.error}
    hand = outcome.hand
    summary: dict[str, object] = {"stacks": list(map(unit.number, outcome.stacks))}
    if hand.game.has_powers:
        summary["glimmers"] = [player.glimmers for player in hand.players]
    if outcome.awaits_draw or (hand.to_act is None and not hand.is_over):
        summary["to_act"] = "d"
    elif hand.to_act is not None:
        summary["to_act"] = f"p{hand.to_act + 1}"
        if options := legal(hand):
            summary["call"] = unit.number(options.call)
            summary["raise_to"] = options.raise_to and list(map(unit.number, options.raise_to))
    return summary
