"""Who is dealt into the next hand, and where the button goes. Positions are a table's chairs, clockwise."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from random import Random


class Wait(Enum):
    """What a seated player waits for before they are dealt in."""

    NONE = "none"
    NEWCOMER = "newcomer"
    """Waits while their seat would be the button or small blind."""
    BIG_BLIND = "big blind"
    """Has missed a blind, and comes back only as the big blind."""


@dataclass(frozen=True)
class Lineup:
    """The chairs that are dealt into one hand."""

    positions: tuple[int, ...]
    """Clockwise from the button's left."""

    @property
    def button(self) -> int:
        return self.positions[-1]

    @property
    def small_blind(self) -> int:
        return self.positions[1 if len(self.positions) == 2 else 0]

    @property
    def big_blind(self) -> int:
        return self.positions[0 if len(self.positions) == 2 else 1]

    def limited_to(self, seats: int, *, has_blinds: bool) -> "Lineup":
        """Without those over a game's `seats`: from the big blind's left, or with no blinds the button's right."""
        if (over := len(self.positions) - seats) <= 0:
            return self
        if has_blinds:
            return _around([*self.positions[:2], *self.positions[2 + over :]], self.big_blind)
        return Lineup((*self.positions[: seats - 1], self.button))


def standing_still(ready: Iterable[int], button: int) -> Lineup:
    """A bomb pot's lineup: all who are ready, with the button where it was."""
    return Lineup(_clockwise(ready, after=button))


def next_lineup(
    ready: Mapping[int, Wait],
    last: Lineup | None,
    generator: Random,
    *,
    has_blinds: bool = True,
    posted_last: Collection[int] | None = None,
) -> Lineup:
    """The next hand's lineup, from `ready`: at least two chairs whose players have chips and want to play.

    `posted_last` holds the chair in which the last big blind sits now, or nothing if they have gone.
    Left out, they have not moved.
    """
    if last is None:
        return Lineup(_clockwise(ready, after=generator.choice(sorted(ready))))
    if not has_blinds:
        return Lineup(_clockwise(ready, after=_clockwise(ready, after=last.button)[0]))
    posted_last = (last.big_blind,) if posted_last is None else posted_last
    in_turn = [chair for chair in _clockwise(ready, after=last.big_blind) if chair not in posted_last]
    return _with_waiting(ready, in_turn[0]) or _short_handed(ready, in_turn)


def waits_after(
    waits: Mapping[int, Wait], last: Lineup | None, lineup: Lineup, *, posted_last: Collection[int]
) -> dict[int, Wait]:
    """What every seated player, ready or not, waits for once `lineup` is dealt in a game with blinds."""
    if last is None:
        return {**waits, **dict.fromkeys(lineup.positions, Wait.NONE)}
    absent = waits.keys() - lineup.positions
    missed = {*passed_by_big_blind(absent, last, lineup), *absent.intersection(posted_last)}
    owing = {chair for chair, wait in waits.items() if wait is Wait.BIG_BLIND}
    paid = {lineup.big_blind, *{lineup.small_blind}.intersection(posted_last)}
    playing = dict.fromkeys(lineup.positions, Wait.NONE)
    return {**waits, **playing, **dict.fromkeys(missed | (owing - paid), Wait.BIG_BLIND)}


def passed_by_big_blind(positions: Iterable[int], last: Lineup, lineup: Lineup) -> tuple[int, ...]:
    """Those of `positions` that the big blind jumped over between two hands."""
    around = _clockwise({*positions, lineup.big_blind}, after=last.big_blind)
    return around[: around.index(lineup.big_blind)]


def _with_waiting(ready: Mapping[int, Wait], big_blind: int) -> Lineup | None:
    """The lineup in which newcomers and those who owe a blind wait; None if it would have fewer than three."""
    others = _clockwise(ready, after=big_blind)[:-1]
    regulars = [chair for chair in others if ready[chair] is Wait.NONE]
    if len(regulars) < 2:
        return None
    newcomers = [chair for chair in others[: others.index(regulars[-2])] if ready[chair] is Wait.NEWCOMER]
    return _around([big_blind, *regulars, *newcomers], big_blind)


def _short_handed(ready: Mapping[int, Wait], in_turn: list[int]) -> Lineup:
    """The lineup for a short table, with the button placed so that those who owe a blind post one.

    Several come back one by one, while fewer than three are dealt in: a hand has only one big blind to give them.
    """
    owing = [chair for chair in dict.fromkeys([*in_turn, *ready]) if ready[chair] is Wait.BIG_BLIND]
    others = [chair for chair in ready if chair not in owing]
    returning = owing[: max(1, 3 - len(others))]
    candidates = [chair for chair in in_turn if chair in returning] or in_turn
    lineups = [_around([*others, *returning], big_blind) for big_blind in candidates]
    return max(lineups, key=lambda lineup: lineup.small_blind in returning)


def _around(positions: Collection[int], big_blind: int) -> Lineup:
    """The lineup with this big blind. The button is two places before it, or one place heads-up."""
    button = _clockwise(positions, after=big_blind)[-min(3, len(positions))]
    return Lineup(_clockwise(positions, after=button))


def _clockwise(positions: Iterable[int], *, after: int) -> tuple[int, ...]:
    return tuple(sorted(positions, key=lambda position: (position <= after, position)))
