"""Who is dealt into the next hand, and where the button goes. Positions are a table's chairs, clockwise."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from random import Random


class Wait(Enum):
    NONE = "none"
    NEWCOMER = "newcomer"
    """Waits while their seat would be the button or small blind."""
    BIG_BLIND = "big blind"
    """Waits for the big blind."""


@dataclass(frozen=True)
class Lineup:
    positions: tuple[int, ...]
    """Clockwise from the button's left."""

    @property
    def button(self) -> int:
        return self.positions[-1]

    @property
    def big_blind(self) -> int:
        return self.positions[0 if len(self.positions) == 2 else 1]


def next_lineup(
    ready: Mapping[int, Wait], last: Lineup | None, generator: Random, *, has_blinds: bool = True
) -> Lineup:
    """`ready` holds at least two positions: those with chips who want to play."""
    if last is None:
        return Lineup(_clockwise(ready, after=generator.choice(sorted(ready))))
    if not has_blinds:
        return _everybody(ready, last.button)
    lineup = _after(ready, last.button)
    for _ in ready:
        if lineup.big_blind != last.big_blind:
            break
        lineup = _after(ready, lineup.button)
    return lineup


def passed_by_big_blind(positions: Iterable[int], last: Lineup, lineup: Lineup) -> tuple[int, ...]:
    """Those of `positions` that the big blind jumped over between two hands."""
    around = _clockwise({*positions, lineup.big_blind}, after=last.big_blind)
    return around[: around.index(lineup.big_blind)]


def _after(ready: Mapping[int, Wait], button: int) -> Lineup:
    around = _clockwise(ready, after=button)
    regulars = [position for position in around if ready[position] is Wait.NONE]
    if len(regulars) >= 2:
        behind_small_blind = around[around.index(regulars[1]) + 1 :]
        joining = [
            position
            for position in behind_small_blind
            if ready[position] is Wait.NEWCOMER or position == behind_small_blind[0]
        ]
        if len(dealt_in := {*regulars, *joining}) >= 3:
            return Lineup(_clockwise(dealt_in, after=regulars[0]))
    return _everybody(ready, button)


def _everybody(ready: Iterable[int], last_button: int) -> Lineup:
    button, *others = _clockwise(ready, after=last_button)
    return Lineup((*others, button))


def _clockwise(positions: Iterable[int], *, after: int) -> tuple[int, ...]:
    return tuple(sorted(positions, key=lambda position: (position <= after, position)))
