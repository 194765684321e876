"""A season's scoring: the points for a night, and the standings that they add up to.

Points are exact fractions, since three who share a place get thirds, and no rounding may decide a tie.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from math import inf, isqrt, lcm
from typing import NamedTuple


class Formula(StrEnum):
    SQUARE_ROOT = "square-root"
    """10 × √(field / place), to one decimal."""
    LINEAR = "linear"
    """Field − place + 1."""
    LIST = "list"


@dataclass(frozen=True)
class Scoring:
    formula: Formula = Formula.SQUARE_ROOT
    listed: tuple[Fraction, ...] = ()
    """From first place down. A place beyond them gets nothing."""
    per_knock_out: Fraction = Fraction(0)
    for_taking_part: Fraction = Fraction(0)
    best: int | None = None
    """How many of a player's results count, if not all."""
    min_field: int | None = None


class Finish(NamedTuple):
    player: int
    place: int
    """Only its order matters: equal numbers share a place, and gaps close up."""
    knock_outs: int = 0


class Score(NamedTuple):
    place: int
    """Among the field. Equals have the best of the places that they share."""
    is_shared: bool
    knock_outs: int
    points: Fraction


Scores = Mapping[int, Score]
"""One night's, by player."""


@dataclass(frozen=True)
class Standing:
    player: int
    place: int
    is_shared: bool
    points: Fraction
    dropped: frozenset[int] = frozenset()
    """The nights, by index, that are not among the player's best."""


def points_for_place(scoring: Scoring, field: int, place: int) -> Fraction:
    match scoring.formula:
        case Formula.LINEAR:
            return Fraction(field - place + 1)
        case Formula.LIST:
            return scoring.listed[place - 1] if place <= len(scoring.listed) else Fraction(0)
        case Formula.SQUARE_ROOT:
            # Twentieths rounded down, and then tenths with a half going up.
            return Fraction((isqrt(200**2 * field // place) + 1) // 2, 10)


def placed(finishes: Iterable[Finish]) -> list[Finish]:
    """The finishes in order, renumbered as 1, 2, 2, 4."""
    places: dict[int, int] = {}
    return [
        Finish(player, places.setdefault(given, at), knock_outs)
        for at, (player, given, knock_outs) in enumerate(sorted(finishes, key=lambda each: each.place), 1)
    ]


def score_night(scoring: Scoring, finishes: Iterable[Finish]) -> Scores:
    """Score the people who took part, one finish each. Nobody scores if they are fewer than the least field."""
    field = placed(finishes)
    if len(field) < (scoring.min_field or 0):
        return {}
    sharing = Counter(finish.place for finish in field)

    @cache
    def extras(knock_outs: int) -> Fraction:
        return scoring.for_taking_part + scoring.per_knock_out * knock_outs

    @cache
    def mean(place: int) -> Fraction:
        if sharing[place] == 1:
            return points_for_place(scoring, len(field), place)
        shared = range(place, place + sharing[place])
        return Fraction(sum(points_for_place(scoring, len(field), each) for each in shared), len(shared))

    return {
        player: Score(place, sharing[place] > 1, knock_outs, mean(place) + extras(knock_outs))
        for player, place, knock_outs in field
    }


def standings(nights: Sequence[Scores], best: int | None = None) -> list[Standing]:
    """Rank by points, then most first places, most seconds and so on. Those still equal share a place.

    A dropped result gives no points, but its place still helps to break a tie. Of equal results the later is dropped.
    """
    # Whole numbers of one small unit sort and add many times faster than fractions.
    unit = lcm(*{score.points.denominator for night in nights for score in night.values()})
    results: defaultdict[int, list[tuple[int, int, int]]] = defaultdict(list)
    for at, night in enumerate(nights):
        for player, score in night.items():
            results[player].append(
                (-score.points.numerator * unit // score.points.denominator, at, score.place)
            )
    keys, dropped = {}, {}
    for player, own in results.items():
        own.sort()
        dropped[player] = frozenset(at for _, at, _ in own[best or len(own) :])
        keys[player] = (sum(each[0] for each in own[:best]), (*sorted(each[2] for each in own), inf))
    sharing, places = Counter(keys.values()), dict[object, int]()
    return [
        Standing(
            player, places.setdefault(key, at), sharing[key] > 1, Fraction(-key[0], unit), dropped[player]
        )
        for at, (key, player) in enumerate(sorted((key, player) for player, key in keys.items()), 1)
    ]


def running_totals(nights: Sequence[Scores], player: int, best: int | None = None) -> list[Fraction]:
    """The player's points in the standings after each night."""
    own: list[Fraction] = []
    totals = []
    for night in nights:
        if player in night:
            own = sorted([*own, night[player].points], reverse=True)[:best]
        totals.append(sum(own, Fraction(0)))
    return totals
