"""The `replay` command: play written hands through the engine."""

from collections.abc import Iterable

from config.management.hand_files import HandFilesCommand
from engine.legal import legal
from engine.notation.fields import Fields
from engine.notation.phh_reader.amounts import Unit
from engine.notation.phh_reader.hand import WrittenHand
from engine.notation.phh_reader.play import Outcome
from engine.notation.phh_reader.story import story


class Command(HandFilesCommand):
    help = "Replay PHH files (.phh or .phhs) through the engine. Needs no database."

    def summary(self, written: WrittenHand, outcome: Outcome) -> dict[str, object]:
        return _summary(outcome, written.unit)

    def story(self, fields: Fields, written: WrittenHand, outcome: Outcome) -> Iterable[str]:
        return story(fields, written, outcome)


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
