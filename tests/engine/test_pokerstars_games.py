"""PokerStars text for the limit, split-pot, stud and draw games, and for the house rules."""

from dataclasses import replace

import pytest

from engine.errors import Malformed
from engine.game_parts import HI_LO, HIGH, Betting, ForcedBets, Opener
from engine.games import (
    BIG_O,
    FIVE_CARD_DRAW,
    FLAVOUR,
    HOLDEM,
    LIMIT_HOLDEM,
    OMAHA_HI_LO,
    RAZZ,
    SEVEN_CARD_STUD,
    SINGLE_DRAW,
    STANDARD,
    STUD_HI_LO,
    Limit,
)
from engine.notation.pokerstars_games import pokerstars_name
from tests.engine.outside import pokerstars_results
from tests.engine.table import Table
from tests.engine.test_pokerstars import FRIDAY, written

pytestmark = pytest.mark.filterwarnings("ignore:::pokerkit")


def after_the_seats(table, seat=0):
    return written(table.hand, seat).splitlines()[2 + len(table.stacks) :]


def test_each_standard_game_has_the_name_that_trackers_know_or_none():
    assert {key: pokerstars_name(game) for key, game in STANDARD.items()} == {
        "holdem": "Hold'em No Limit",
        "omaha": "Omaha Pot Limit",
        "limit-holdem": "Hold'em Limit",
        "omaha-hi-lo": "Omaha Hi/Lo Limit",
        "pot-limit-omaha-hi-lo": "Omaha Hi/Lo Pot Limit",
        "big-o": "5 Card Omaha Hi/Lo Pot Limit",
        "limit-stud": "7 Card Stud Limit",
        "stud-hi-lo": "7 Card Stud Hi/Lo Limit",
        "razz": "Razz Limit",
        "five-card-draw": "5 Card Draw No Limit",
        "2-7-single-draw": "Single Draw 2-7 Lowball No Limit",
        **dict.fromkeys(["naiko", "five-card-stud", "follow-the-queen", "seven-card-stud"]),
    }


@pytest.mark.parametrize(
    ("game", "changes", "name"),
    [
        (HOLDEM, {"limit": Limit.POT_LIMIT}, "Hold'em Pot Limit"),
        (BIG_O, {"rankings": HIGH}, "5 Card Omaha Pot Limit"),
        (HOLDEM, {"rankings": HI_LO}, None),
        (HOLDEM, {"exactly": 2}, None),
        (HOLDEM, {"ante": 1, "betting": Betting(ForcedBets.ANTES, Opener.POSITION)}, None),
        (FIVE_CARD_DRAW, {"wild": frozenset({2})}, None),
        (SEVEN_CARD_STUD, {"limit": Limit.FIXED_LIMIT}, None),
    ],
)
def test_a_flavour_goes_by_its_rules(game, changes, name):
    assert pokerstars_name(replace(game, code=FLAVOUR, name="Razz", **changes)) == name


def test_a_game_that_the_format_lacks_is_refused():
    with pytest.raises(Malformed, match="Seven-card stud cannot be exported as PokerStars text"):
        written(Table(SEVEN_CARD_STUD).check_down().hand)


def test_fixed_limit_is_headed_by_its_two_bets():
    hand = Table(LIMIT_HOLDEM).play("p3 folds, p1 folds").hand
    assert ":  Hold'em Limit (50/100) - " in written(hand)
    assert " Hold'em Limit - Level IV (50/100) - " in written(hand, tournament=FRIDAY)


def test_stud_hi_lo_with_a_bring_in_and_a_completion():
    table = Table(STUD_HI_LO, (500,) * 3, deck="AcKs9d 2cKh9h 3dQd8s 4hJc 7s5d KdTd 9cKc")
    table.play("p1 brings in, p2 completes 50, p3 folds, p1 calls").check_down()
    assert written(table.hand).splitlines()[1] == "Table 'Home 3' 10-max (Play Money)"
    lines = [line for line in after_the_seats(table) if not line.endswith("checks")]
    assert lines[2:] == [
        "Cy: posts the ante 10",
        "*** 3rd STREET ***",
        "Dealt to Ada [Ac 2c 3d]",
        "Dealt to Ben Zoë [Qd]",
        "Dealt to Cy [8s]",
        "Ada: brings in for 15",
        "Ben Zoë: raises 35 to 50",
        "Cy: folds",
        "Ada: calls 35",
        "*** 4th STREET ***",
        "Dealt to Ada [Ac 2c 3d] [4h]",
        "Dealt to Ben Zoë [Qd] [Jc]",
        "*** 5th STREET ***",
        "Dealt to Ada [Ac 2c 3d 4h] [7s]",
        "Dealt to Ben Zoë [Qd Jc] [5d]",
        "*** 6th STREET ***",
        "Dealt to Ada [Ac 2c 3d 4h 7s] [Kd]",
        "Dealt to Ben Zoë [Qd Jc 5d] [Td]",
        "*** RIVER ***",
        "Dealt to Ada [Ac 2c 3d 4h 7s Kd] [9c]",
        "*** SHOW DOWN ***",
        "Ada: shows [Ac 2c 3d 4h 7s Kd 9c] (HI: high card Ace; LO: 7,4,3,2,A)",
        "Ben Zoë: shows [Ks Kh Qd Jc 5d Td Kc] (HI: three of a kind, Kings)",
        "Ben Zoë collected 65 from pot",
        "Ada collected 65 from pot",
        "*** SUMMARY ***",
        "Total pot 130 | Rake 0",
        "Seat 4: Ada showed [Ac 2c 3d 4h 7s Kd 9c] and won (65) with HI: high card Ace; LO: 7,4,3,2,A",
        "Seat 5: Ben Zoë showed [Ks Kh Qd Jc 5d Td Kc] and won (65) with HI: three of a kind, Kings",
        "Seat 6: Cy folded on the 3rd Street (didn't bet)",
    ]


def test_completing_instead_of_bringing_in_is_a_bet_and_a_razz_hand_is_its_ranks():
    table = Table(RAZZ, (500, 500), holding=("Ac2c3d4h7sKd9c", "KsKhQdJcJdTdKc"))
    lines = after_the_seats(table.play("p2 completes 50").check_down())
    assert "Ben Zoë: bets 50" in lines and "Ada: shows [Ac 2c 3d 4h 7s Kd 9c] (Lo: 7,4,3,2,A)" in lines


def test_a_hi_lo_pot_without_a_low_says_so():
    table = Table(OMAHA_HI_LO, (500, 500), holding=("AsAh2c3c", "KsKh2d3d"), board="9cTd4h Qs 9d")
    assert "No low hand qualified" in after_the_seats(table.check_down())


def test_a_draw_names_only_the_viewers_discards():
    table = Table(SINGLE_DRAW, (500, 500), holding=("2c3d4h7sKd", "8c8d5h6s9d"), drawn="5c")
    table.play("p2 calls, p1 checks, p1 discards Kd, p2 stands pat, p1 bets 50, p2 calls")
    assert after_the_seats(table)[2:14] == [
        "*** DEALING HANDS ***",
        "Dealt to Ada [2c 3d 4h 7s Kd]",
        "Ben Zoë: calls 25",
        "Ada: checks",
        "Ada: discards 1 card [Kd]",
        "Dealt to Ada [2c 3d 4h 7s] [5c]",
        "Ben Zoë: stands pat",
        "Ada: bets 50",
        "Ben Zoë: calls 50",
        "*** SHOW DOWN ***",
        "Ada: shows [2c 3d 4h 7s 5c] (Lo: 7,5,4,3,2)",
        "Ben Zoë: shows [8c 8d 5h 6s 9d] (Lo: a pair of Eights)",
    ]
    assert after_the_seats(table, 1)[6:8] == [
        "Ada: discards 1 card",
        "Ben Zoë: stands pat on [8c 8d 5h 6s 9d]",
    ]


def test_a_raise_is_measured_from_the_straddle():
    lines = after_the_seats(Table(straddle="p3").play("p1 raises 300, p2 folds, p3 folds"))
    assert lines[2] == "Cy: posts straddle 100" and "Ada: raises 200 to 300" in lines


def test_running_it_twice_from_the_turn():
    table = Table(stacks=(500, 500), holding=("AsAh", "KsKh"), board="2c7d9c 3d Jh Kd 4c", may_run_twice=True)
    table.play("p2 calls, p1 checks, p1 bets 450, p2 calls, p1 agrees, p2 agrees")
    lines = after_the_seats(table)
    assert [line for line in lines if line.startswith("***")][1:-1] == [
        "*** FLOP *** [2c 7d 9c]",
        "*** FIRST TURN *** [2c 7d 9c] [3d]",
        "*** FIRST RIVER *** [2c 7d 9c 3d] [Jh]",
        "*** SECOND TURN *** [2c 7d 9c] [Kd]",
        "*** SECOND RIVER *** [2c 7d 9c Kd] [4c]",
        "*** FIRST SHOW DOWN ***",
        "*** SECOND SHOW DOWN ***",
    ]
    assert lines[-5:-1] == [
        "Hand was run twice",
        "FIRST Board [2c 7d 9c 3d Jh]",
        "SECOND Board [2c 7d 9c Kd 4c]",
        "Seat 4: Ada (big blind) showed [As Ah] and won (500) with a pair of Aces, and lost with a pair of Aces",
    ]


def test_a_bomb_pot_has_antes_and_no_blinds_and_with_two_boards_is_a_split_game():
    table = Table(stacks=(500, 500), holding=("AsAh", "KsKh"), board="2c7d9c 3dJhKd", bomb_pot=100, boards=2)
    table.play("p1 bets 50, p2 folds")
    assert ":  Split Hold'em No Limit (25/50) - " in written(table.hand)
    lines = after_the_seats(table)
    assert lines[:6] == [
        "Ada: posts the ante 100",
        "Ben Zoë: posts the ante 100",
        "*** HOLE CARDS ***",
        "Dealt to Ada [As Ah]",
        "*** FIRST FLOP *** [2c 7d 9c]",
        "*** SECOND FLOP *** [3d Jh Kd]",
    ]
    assert lines[-2:] == ["Seat 4: Ada collected (200)", "Seat 5: Ben Zoë (button) folded on the Flop"]


def test_cards_shown_afterwards_follow_the_pot_and_pokerkit_reads_on():
    table = Table(holding=("AsAh", "KsKh", "2c7d"))
    table.play("p3 folds, p1 folds, p3 shows 7d, p2 shows Ks, p2 shows, p1 hunts")
    assert after_the_seats(table)[7:11] == [
        "Ben Zoë collected 50 from pot",
        "Cy: shows [7d]",
        "Ben Zoë: shows [Ks Kh]",
        "*** SUMMARY ***",
    ]
    assert pokerstars_results(written(table.hand)) == [{"Ada": 1975, "Ben Zoë": 2025, "Cy": 2000}]
