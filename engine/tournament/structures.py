"""Preset blind structures, and a generator of others. Their antes are what each player pays."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import log

from engine.errors import Malformed
from engine.phrases import phrase
from engine.tournament.levels import (
    MAX_LISTED_CHIPS,
    MAX_MINUTES,
    MAX_RISEN_CHIPS,
    Break,
    Level,
    Structure,
    check_structure,
    step_at,
)

PRESET_STACK = 10_000
BREAK_MINUTES = 5
MIN_STACK = 20
MIN_EVENT_MINUTES = 10
MAX_EVENT_MINUTES = 3 * 24 * 60

_USUAL_BIG_BLINDS = (
    *(2, 4, 6, 8, 10, 16, 20, 30, 40, 50, 60, 80),
    *(first * 10**zeros for zeros in range(1, 8) for first in (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)),
    MAX_LISTED_CHIPS,
)
_USUAL_ANTES = (1, 2, 3, 4, 5, 8, *(amount // 10 for amount in _USUAL_BIG_BLINDS if amount >= 100))
_USUAL_MINUTES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 45, 50, 60, 75, 90, 120, 180, 240)
_USUAL_RISE = 1.4
_LEVELS_WITHOUT_ANTE = 2
_SPARE_LEVELS = 3


def with_breaks(structure: Structure, *, every_minutes: int, minutes: int) -> Structure:
    """The structure with its breaks replaced by one after every `every_minutes` of play; 0 gives none."""
    steps: list[Level | Break] = []
    played = 0
    for level in (step for step in structure if isinstance(step, Level)):
        if 0 < every_minutes <= played:
            steps.append(Break(minutes))
            played = 0
        steps.append(level)
        played += level.minutes
    check_structure(tuple(steps))
    return tuple(steps)


def with_big_blind_antes(structure: Structure) -> Structure:
    """The structure with each ante set to one big blind, as is usual where the big blind pays for the table."""
    return tuple(
        replace(step, ante=step.big_blind)
        if isinstance(step, Level) and step.ante and not step.bring_in
        else step
        for step in structure
    )


def sit_and_go_levels(minutes: int) -> Structure:
    big_blinds = (20, 30, 40, 60, 80, 100, 150, 200, 300, 400, 600, 800, 1_000, 1_500, 2_000, 3_000)
    return _levels(big_blinds, minutes, antes=False)


def generate(*, entrants: int, stack: int, minutes: int, antes: bool, break_every: int | None) -> Structure:
    """A structure under which the event should end after about `minutes`, breaks included. A few levels follow."""
    if entrants < 2:
        raise Malformed(phrase("A tournament needs at least 2 entrants."))
    if not MIN_STACK <= stack <= MAX_LISTED_CHIPS:
        raise Malformed(
            phrase("The stack must be {least} to {most:,} chips.", least=MIN_STACK, most=MAX_LISTED_CHIPS)
        )
    if not MIN_EVENT_MINUTES <= minutes <= MAX_EVENT_MINUTES:
        raise Malformed(
            phrase(
                "The length must be {least} minutes to {most} hours.",
                least=MIN_EVENT_MINUTES,
                most=MAX_EVENT_MINUTES // 60,
            )
        )
    if break_every is not None and not 0 <= break_every <= MAX_MINUTES:
        raise Malformed(phrase("Breaks can be up to {most:,} minutes apart.", most=MAX_MINUTES))

    depth = 50 if minutes < 60 else 100 if minutes < 300 else 200
    first = _nearest(_USUAL_BIG_BLINDS, stack / depth)
    last = _nearest(_USUAL_BIG_BLINDS, min(_last_big_blind(entrants * stack, antes=antes), MAX_LISTED_CHIPS))
    ladder = [amount for amount in _USUAL_BIG_BLINDS if first <= amount <= max(first, last)]
    usual_count = 1 + log(ladder[-1] / first, _USUAL_RISE)

    def structure(big_blinds: Iterable[int], level_minutes: int) -> Structure:
        levels = _levels(big_blinds, level_minutes, antes=antes)
        return with_breaks(levels, every_minutes=break_every or 0, minutes=BREAK_MINUTES)

    def misfit(choice: tuple[int, int]) -> float:
        count, level_minutes = choice
        levels_between_breaks = -(-break_every // level_minutes) if break_every else count
        length = count * level_minutes + (count - 1) // levels_between_breaks * BREAK_MINUTES
        return 4 * abs(log(length / minutes)) + abs(log(count / usual_count))

    counts = range(min(2, len(ladder)), len(ladder) + 1)
    count, level_minutes = min(((n, each) for n in counts for each in _USUAL_MINUTES), key=misfit)
    chosen = _climb(ladder, count)
    spare = [amount for amount in _USUAL_BIG_BLINDS if amount > chosen[-1]][1::2][:_SPARE_LEVELS]
    return structure([*chosen, *spare], level_minutes)


def likely_minutes(structure: Structure, chips: int) -> int:
    """An estimate of how long an event lasts with this many chips in play."""
    elapsed = 0
    for index in itertools.count():
        step = step_at(structure, index)
        elapsed += step.minutes
        if isinstance(step, Level) and step.big_blind >= min(
            _last_big_blind(chips, antes=bool(step.ante)), MAX_RISEN_CHIPS
        ):
            break
    return elapsed


def _last_big_blind(chips: int, *, antes: bool) -> int:
    """The big blind at which an event is likely to end: when all its chips make 20 of them, or 30 with antes."""
    return chips // (30 if antes else 20)


def _climb(ladder: Sequence[int], count: int) -> list[int]:
    """`count` amounts from the ladder's first to its last, rising as evenly as it allows."""
    chosen = [ladder[0]]
    for left in range(count - 1, 0, -1):
        within_reach = ladder[ladder.index(chosen[-1]) + 1 : len(ladder) - left + 1]
        chosen.append(_nearest(within_reach, chosen[-1] * (ladder[-1] / chosen[-1]) ** (1 / left)))
    return chosen


def _levels(big_blinds: Iterable[int], minutes: int, *, antes: bool) -> Structure:
    return tuple(
        Level(
            big_blind // 2,
            big_blind,
            _ante(big_blind) if antes and index >= _LEVELS_WITHOUT_ANTE else 0,
            minutes,
        )
        for index, big_blind in enumerate(big_blinds)
    )


def _ante(big_blind: int) -> int:
    return _nearest(_USUAL_ANTES, big_blind / 10)


def _nearest(amounts: Sequence[int], wanted: float) -> int:
    return min(amounts, key=lambda amount: abs(amount - wanted))


def _preset(early: Sequence[int], cycle: Sequence[int], *, minutes: int, break_every: int) -> Structure:
    """A preset with the `early` big blinds, and then `cycle` repeated with one more zero each time."""
    big_blinds = [*early, *(amount * 10**zeros for zeros in range(3) for amount in cycle)]
    levels = _levels(big_blinds, minutes, antes=True)
    return with_breaks(levels, every_minutes=break_every, minutes=BREAK_MINUTES)


PRESETS: dict[str, Structure] = {
    "turbo": _preset(
        (100, 150, 200, 300, 400, 600), (1_000, 1_500, 2_000, 3_000, 4_000, 6_000), minutes=5, break_every=55
    ),
    "regular": _preset(
        (100, 150, 200, 300, 400, 500, 600, 800),
        (1_000, 1_500, 2_000, 3_000, 4_000, 6_000, 8_000),
        minutes=10,
        break_every=60,
    ),
    "deep": _preset(
        (50, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500, 600, 800),
        (1_000, 1_200, 1_500, 2_000, 2_500, 3_000, 4_000, 5_000, 6_000, 8_000),
        minutes=15,
        break_every=60,
    ),
}
