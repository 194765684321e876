"""A practice table's explanation of the decision at hand. It takes the Carousel's place on the page."""

from dataclasses import dataclass

from engine.decisions import BringInDecision, DrawDecision
from engine.view import View
from tables.display.fragment import Fragment
from tables.display.sizing import verb


@dataclass(frozen=True)
class Hints(Fragment):
    template = "hints"
    call: int = 0
    to_win: int = 0
    verb: str = ""
    kind: str = ""
    """The decision: `bet`, `bring-in` or `draw`. Empty when there is none."""

    @property
    def percent_needed(self) -> int:
        return round(100 * self.call / (self.to_win + self.call))


def hints(seen: View | None) -> Hints:
    if seen and isinstance(seen.decision, DrawDecision):
        return Hints(kind="draw")
    if seen is None or seen.legal is None or seen.seat is None:
        return Hints()
    # A short stack can win only as much from each rival as it puts in.
    stake = seen.players[seen.seat].put_in + seen.legal.call
    to_win = sum(min(player.put_in, stake) for player in seen.players)
    return Hints(
        seen.legal.call,
        to_win,
        verb(seen) if seen.legal.raise_to else "",
        "bring-in" if isinstance(seen.decision, BringInDecision) else "bet",
    )
