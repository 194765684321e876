"""How often the solid bot picks the same kind of action as the player of a written hand did."""

from collections import Counter
from dataclasses import replace
from random import Random

from engine.actions import Fold, Raise
from engine.bots.player import decide
from engine.bots.styles import Style
from engine.cards import UNKNOWN
from engine.errors import Malformed
from engine.notation.phh_reader.hand import CheckOrCall, WrittenHand
from engine.notation.phh_reader.play import play
from engine.view import view

STAGES = ("preflop", "postflop")
"""The first betting round, in stud too, and the others."""


class Agreement:
    """Counts, over written hands, of what the player did beside what the solid bot would do."""

    def __init__(self, seed: int) -> None:
        self.choices: dict[str, Counter[tuple[str, str]]] = {stage: Counter() for stage in STAGES}
        """How often each pair of kinds came up: the player's, then the bot's."""
        self._generator = Random(seed)

    def add(self, written: WrittenHand) -> None:
        """Count each decision of a player whose cards are known. Raises `Malformed` for an illegal hand."""
        if (outcome := play(written)).refused:
            raise Malformed(f"Action {outcome.refused} is refused. {outcome.error}")
        for count, line in enumerate(written.lines):
            if isinstance(line, (Fold, CheckOrCall, Raise)):
                hand = play(replace(written, lines=written.lines[:count])).hand
                if UNKNOWN not in hand.players[line.seat].cards:
                    move = decide(replace(view(hand, line.seat), offers=()), Style.SOLID, self._generator)
                    self.choices[STAGES[hand.street > 0]][_kind(line), _kind(move)] += 1

    def decisions(self, stage: str) -> int:
        return self.choices[stage].total()

    def share(self, stage: str) -> float | None:
        """The share of decisions on which the bot agreed; None if there were none."""
        same = sum(count for (theirs, ours), count in self.choices[stage].items() if theirs == ours)
        return round(same / self.decisions(stage), 4) if self.decisions(stage) else None


def _kind(move: object) -> str:
    return "fold" if isinstance(move, Fold) else "raise" if isinstance(move, Raise) else "call"
