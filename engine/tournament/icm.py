"""The Independent Chip Model (Malmuth-Harville): what each stack is worth in prizes.

A player takes the best place that is still open with the chance of their share of the chips that are left.
"""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal, localcontext
from math import comb

from engine.errors import Malformed
from engine.phrases import phrase

MAX_STEPS = 2_000_000
"""A few seconds' work. A full table with every place paid takes 5,120."""
_DIGITS = 60
_SURE_DECIMALS = 30


def shares(stacks: Sequence[int], prizes: Sequence[int]) -> tuple[float, ...]:
    """Each stack's worth, before rounding. `prizes` run from first place down, and other places pay nothing."""
    return tuple(map(float, precise_shares(stacks, prizes)))


def precise_shares(stacks: Sequence[int], prizes: Sequence[int]) -> tuple[Decimal, ...]:
    """As `shares`, but safe to round down: a share that is a whole number never comes out just under it.

    Players without chips share the last places equally.
    """
    if any(stack < 0 for stack in stacks):
        raise Malformed(phrase("A stack cannot be below 0."))
    live = [player for player, stack in enumerate(stacks) if stack]
    contested = prizes[: len(live)]
    if sum(comb(len(live), place) * (len(live) - place) for place in range(len(contested))) > MAX_STEPS:
        raise Malformed(phrase("That is too many players and prizes to work out by ICM."))
    with localcontext(prec=_DIGITS):
        worth = dict(zip(live, _worth([stacks[player] for player in live], contested), strict=True))
        last = Decimal(sum(prizes[len(live) : len(stacks)])) / max(1, len(stacks) - len(live))
        return tuple(round(worth.get(player, last), _SURE_DECIMALS) for player in range(len(stacks)))


def _worth(stacks: Sequence[int], prizes: Sequence[int]) -> list[Decimal]:
    """The order in which the better places were taken does not matter, so only each set of takers is followed."""
    worth = [Decimal(0)] * len(stacks)
    chances = {frozenset(range(len(stacks))): Decimal(1)}
    for prize in prizes:
        following: dict[frozenset[int], Decimal] = defaultdict(Decimal)
        for unplaced, chance in chances.items():
            for_each_chip = chance / sum(stacks[player] for player in unplaced)
            for player in unplaced:
                takes_it = for_each_chip * stacks[player]
                worth[player] += takes_it * Decimal(prize)
                following[unplaced - {player}] += takes_it
        chances = following
    return worth
