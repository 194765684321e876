from itertools import pairwise, product, takewhile

import pytest

from engine.errors import Malformed
from engine.tournament.levels import Break, Level, check_structure
from engine.tournament.structures import (
    PRESET_STACK,
    PRESETS,
    generate,
    sit_and_go_levels,
    with_big_blind_antes,
    with_breaks,
)


def levels_of(structure):
    return [step for step in structure if isinstance(step, Level)]


@pytest.mark.parametrize("name", ["turbo", "regular", "deep"])
def test_a_preset_starts_deep_rises_steadily_and_breaks_within_the_hour(name):
    levels = levels_of(PRESETS[name])
    assert 100 * levels[0].big_blind <= PRESET_STACK and levels[-1].big_blind >= 500_000
    assert all(1 < after.big_blind / before.big_blind <= 1.7 for before, after in pairwise(levels))
    assert not levels[0].ante and all(level.ante for level in levels[2:])
    first_session = takewhile(lambda step: isinstance(step, Level), PRESETS[name])
    assert sum(level.minutes for level in first_session) == (55 if name == "turbo" else 60)


def test_a_sit_and_go_starts_at_10_20_without_antes_or_breaks():
    structure = sit_and_go_levels(5)
    check_structure(structure)
    assert structure[0] == Level(10, 20, 0, 5)
    assert {(step.ante, step.minutes) for step in structure} == {(0, 5)}


def test_new_breaks_replace_the_old():
    a, b, c, d = (Level(blind, 2 * blind, 0, 20) for blind in (1, 2, 3, 4))
    assert with_breaks((a, Break(5), b, c, d), every_minutes=30, minutes=10) == (a, b, Break(10), c, d)
    assert with_breaks((a, Break(5), b), every_minutes=0, minutes=0) == (a, b)


def test_a_big_blind_ante_is_one_big_blind():
    structure = (Level(25, 50, 0, 5), Break(5), Level(50, 100, 10, 5))
    assert with_big_blind_antes(structure) == (*structure[:2], Level(50, 100, 100, 5))


@pytest.mark.parametrize("minutes", [30, 90, 240, 600])
def test_a_generated_structure_reaches_the_last_blinds_at_about_the_wanted_time(minutes):
    for entrants, stack, antes, break_every in product(
        (6, 40, 1_000), (1_500, 20_000), (False, True), (None, 60)
    ):
        structure = generate(
            entrants=entrants, stack=stack, minutes=minutes, antes=antes, break_every=break_every
        )
        levels = levels_of(structure)
        last = levels[-4]
        assert 0.8 < entrants * stack / last.big_blind / (30 if antes else 20) < 1.25
        assert 0.85 < sum(step.minutes for step in structure[: structure.index(last) + 1]) / minutes < 1.15
        assert all(before.big_blind < after.big_blind for before, after in pairwise(levels))
        assert all(len(str(level.big_blind).rstrip("0")) <= 2 for level in levels)
        assert bool(last.ante) == antes
        assert break_every or len(levels) == len(structure)


def test_extreme_wishes_still_give_a_structure():
    for entrants, stack, minutes, every in product((2, 10**5), (20, 10**9), (10, 4_320), (None, 1)):
        check_structure(
            generate(entrants=entrants, stack=stack, minutes=minutes, antes=True, break_every=every)
        )


@pytest.mark.parametrize("wrong", [{"entrants": 1}, {"stack": 0}, {"minutes": 0}, {"break_every": -5}])
def test_impossible_wishes_are_refused(wrong):
    with pytest.raises(Malformed):
        generate(
            **{"entrants": 9, "stack": 1_500, "minutes": 60, "antes": False, "break_every": None} | wrong
        )
