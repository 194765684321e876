"""The worked hands of `examples.phhs`. A comment on an action names the moment after it."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from engine.errors import Illegal
from engine.hand import Hand
from engine.notation.phh_reader.hand import DealtBoard, WrittenHand, read_hand
from engine.notation.phh_reader.play import play
from tables.help.picture import Picture, picture

FILE = Path(__file__).with_name("examples.phhs")


@dataclass(frozen=True)
class Example:
    written: WrittenHand
    moments: dict[str, int]
    """How many actions lead to each, in order."""
    reader: int | None

    def hand_at(self, moment: str) -> Hand:
        outcome = play(replace(self.written, lines=self.written.lines[: self.moments[moment]]))
        if outcome.refused:
            raise Illegal(f"Action {outcome.refused}: {outcome.error}")
        return outcome.hand

    def picture_at(self, moment: str) -> Picture:
        hand, count = self.hand_at(moment), self.moments[moment]
        earlier = [name for name, before in self.moments.items() if before < count]
        peek = None if self.reader is None else hand.players[self.reader].peeked
        # PHH has no deck, so a peeked card is known only from the deal that follows.
        deals = (line.cards[0] for line in self.written.lines[count:] if isinstance(line, DealtBoard))
        return picture(
            hand,
            self.written.names,
            reader=self.reader,
            since=self.hand_at(earlier[-1]) if earlier else None,
            peeked=next(deals) if peek and peek.street == hand.street else None,
        )


@cache
def examples() -> dict[str, Example]:
    return {
        name: Example(
            written=read_hand(fields),
            moments={
                action.partition("#")[2].strip(): count
                for count, action in enumerate(fields["actions"], 1)
                if "#" in action
            },
            reader=fields["players"].index(fields["_reader"]) if "_reader" in fields else None,
        )
        for name, fields in tomllib.loads(FILE.read_text(encoding="utf-8")).items()
    }
