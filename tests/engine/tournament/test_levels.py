import json

import pytest

from engine.errors import Malformed
from engine.tournament.levels import (
    Break,
    Level,
    check_structure,
    dump_structure,
    level_number,
    load_structure,
    step_at,
)

FIRST, SECOND = Level(25, 50, 0, 20), Level(100, 200, 25, 15)
EVENING = (FIRST, Break(5), SECOND, Break(10))


def test_blinds_go_on_rising_by_half_after_the_last_listed_level():
    steps = [step_at(EVENING, index) for index in range(6)]
    assert steps == [*EVENING, Level(150, 300, 38, 15), Level(225, 450, 57, 15)]


def test_even_the_smallest_blinds_rise_until_they_are_capped():
    assert step_at((Level(1, 2, 0, 5),), 1) == Level(2, 3, 0, 5)
    assert step_at((Level(1, 2, 0, 5),), 10**9) == Level(10**12, 10**12, 0, 5)


def test_a_break_has_the_number_of_the_level_before_it():
    assert [level_number(EVENING, index) for index in range(6)] == [1, 1, 2, 2, 3, 4]


@pytest.mark.parametrize(
    ("structure", "cause"),
    [
        ((), "at least one level"),
        ((Break(5), FIRST), "Row 1: .* starts with a level"),
        ((FIRST,) * 201, "Row 201: .* at most 200"),
        ((Level(1, 1, 0, 5),), "big blind must be at least 2"),
        ((Level(0, 2, 0, 5),), "small blind must be at least 1"),
        ((Level(50, 25, 0, 5),), "more than the big blind"),
        ((Level(1, 2, -1, 5),), "below 0"),
        ((Level(1, 10**9 + 1, 0, 5),), "at most 1,000,000,000"),
        ((Level(1, 2, 0, 0),), "A level lasts 1 to"),
        ((FIRST, Break(1_441)), "Row 2: A break lasts 1 to"),
        ((SECOND, Break(5), FIRST), "Row 3: The big blind falls from 200 to 50"),
    ],
)
def test_a_wrong_structure_is_refused_with_the_row_and_cause(structure, cause):
    with pytest.raises(Malformed, match=cause):
        check_structure(structure)


def test_a_structure_comes_back_from_json():
    assert load_structure(json.loads(json.dumps(dump_structure(EVENING)))) == EVENING


@pytest.mark.parametrize(
    "rows",
    [None, {}, [], [7], [{}], [{"break": True}], [{"small_blind": True, "big_blind": 2, "minutes": 5}]],
)
def test_other_json_is_refused(rows):
    with pytest.raises(Malformed):
        load_structure(rows)
