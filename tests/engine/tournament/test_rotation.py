"""The game and the stakes of each level."""

import pytest

from engine.errors import Malformed
from engine.games import STANDARD
from engine.stakes import Stakes
from engine.tournament.levels import (
    MAX_RISEN_CHIPS,
    Break,
    Level,
    check_structure,
    dump_structure,
    load_structure,
)
from engine.tournament.rotation import Rotation

LEVELS = (Level(50, 100, 10, 5), Level(100, 200, 25, 5), Break(5), Level(150, 300, 30, 5))
NAMED = (
    Level(100, 200, 0, 5, game="limit-holdem"),
    Level(100, 200, 50, 5, bring_in=75, game="razz"),
    Level(25, 50, 5, 10, game="holdem"),
)


def of(*keys):
    return Rotation.of(keys, STANDARD)


@pytest.mark.parametrize(
    ("key", "stakes"),
    [
        ("holdem", Stakes(100, 50, 100, ante=10)),
        ("2-7-single-draw", Stakes(100, 50, 100, ante=10)),
        ("seven-card-stud", Stakes(100, ante=100)),
        ("omaha-hi-lo", Stakes(100, 50, 100, big_bet=200, cap=4)),
        ("razz", Stakes(100, ante=20, bring_in=30, big_bet=200, cap=4)),
    ],
)
def test_a_level_gives_each_game_its_own_stakes(key, stakes):
    assert of(key).at(LEVELS, 0).stakes == stakes


def test_the_game_changes_with_the_level_but_not_with_a_break_and_goes_on_past_the_last():
    rotation = of("limit-holdem", "razz")
    assert [rotation.at(LEVELS, step).key for step in (0, 1, 3, 4, 5)] == [*rotation.keys * 2, "limit-holdem"]


def test_tables_seat_no_more_than_the_smallest_game():
    assert of("omaha", "razz", "five-card-draw", "holdem").seats == 6


def test_limits_are_doubled_only_beside_games_that_are_not_fixed_limit():
    assert [of("razz", other).at(LEVELS, 0).stakes.min_bet for other in ("limit-stud", "omaha")] == [100, 200]
    assert of("razz", "omaha").at(LEVELS, 1).stakes.min_bet == 200


def test_a_big_blind_ante_is_only_for_games_with_blinds():
    rotation = of("limit-holdem", "razz", "holdem")
    stud, holdem = (rotation.at(NAMED, step, has_big_blind_ante=True).stakes for step in (1, 2))
    assert (stud.ante, stud.big_blind_ante, holdem.ante, holdem.big_blind_ante) == (50, 0, 0, 5)


def test_an_ante_that_comes_with_a_bring_in_is_for_stud_alone():
    levels = (Level(100, 200, 50, 5, bring_in=75),) * 2
    flop, stud = (of("limit-holdem", "razz").at(levels, step).stakes for step in (0, 1))
    assert (flop.ante, flop.bring_in, stud.ante, stud.bring_in) == (0, 0, 50, 75)


def test_past_the_last_level_each_named_game_rises_from_its_own_stakes():
    later = [of("limit-holdem", "razz", "holdem").at(NAMED, step) for step in (3, 4, 5)]
    assert [(it.key, it.stakes.min_bet) for it in later] == [
        ("limit-holdem", 300),
        ("razz", 450),
        ("holdem", 170),
    ]
    assert later[1].stakes.bring_in == 170


def test_past_the_last_level_a_game_catches_up_with_the_others_of_its_kind():
    keys = ("limit-holdem", "razz", "omaha", "stud-hi-lo", "holdem")
    bets = (200, 400, 300, 1_600, 800)
    levels = tuple(Level(bet // 2, bet, bet // 10, 5, game=key) for key, bet in zip(keys, bets, strict=True))
    later = [of(*keys).at(levels, step).stakes for step in range(5, 10)]
    assert [it.min_bet for it in later] == [2_400, 3_600, 2_701, 8_100, 6_075]
    assert (later[0].small_blind, later[1].ante, later[1].bring_in) == (1_200, 360, 1_080)
    assert {of(*keys).at(levels, step).stakes.min_bet for step in range(300, 305)} == {MAX_RISEN_CHIPS}


def test_spelling_out_the_games_changes_no_level():
    rotation = of(*STANDARD)
    levels = tuple(Level(50 * n, 100 * n, 10 * n, 5) for n in range(1, 31))
    spelled = rotation.spelled_out(levels)
    check_structure(spelled)
    assert all(rotation.at(levels, step) == rotation.at(spelled, step) for step in range(30))


def test_a_level_is_stored_with_a_game_and_bring_in_only_if_it_has_them():
    assert load_structure(dump_structure(NAMED)) == NAMED
    assert dump_structure(LEVELS[:1]) == [{"small_blind": 50, "big_blind": 100, "ante": 10, "minutes": 5}]


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (Level(50, 100, 0, 5, game="razz"), "minimum bet falls from 200 to 100"),
        (Level(200, 400, 0, 5), "Either every level names its game"),
        (Level(200, 400, 0, 5, bring_in=400, game="razz"), "less than the small bet"),
    ],
)
def test_a_level_that_does_not_fit_the_named_games_is_refused(last, cause):
    with pytest.raises(Malformed, match=f"Row 4: .*{cause}"):
        check_structure((*NAMED, last))
