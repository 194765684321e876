"""Straddles, bomb pots, running it twice, the rabbit and shows. named_mixed.phhs has more cases."""

from dataclasses import replace

import pytest

from engine.actions import RunOnce
from engine.cards import DECK, parse_cards, spell_cards
from engine.dealing import start
from engine.errors import Malformed
from engine.games import BIG_O, FIVE_CARD_DRAW, LIMIT_HOLDEM, NAIKO, OMAHA, OMAHA_HI_LO, SEVEN_CARD_STUD
from tests.engine.knowledge import cards_in
from tests.engine.table import Table

FOUR = [2000] * 4
PAIRS = ["AsAh", "KsKh", "QsQh"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": LIMIT_HOLDEM, "straddle": "p3"}, "not fixed limit"),
        ({"game": SEVEN_CARD_STUD, "straddle": "p3"}, "a game with blinds"),
        ({"stacks": [2000] * 2, "straddle": "p2"}, "three players or more"),
        ({"stacks": [2000] * 5, "straddle": "p4"}, "after the big blind, or the button"),
        ({"stacks": [2000, 2000, 100], "straddle": "p3"}, "more chips than the straddle"),
        ({"bomb_pot": 100, "straddle": "p3"}, "A bomb pot has no blinds"),
        ({"game": NAIKO, "bomb_pot": 100}, "neither bomb pots nor running it twice"),
        ({"game": FIVE_CARD_DRAW, "may_run_twice": True}, "neither bomb pots nor running it twice"),
        ({"boards": 2}, "two in a bomb pot"),
        (
            {"game": OMAHA, "stacks": [2000] * 10, "bomb_pot": 100, "boards": 2},
            "does not reach for two boards",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_house_rule_that_the_hand_cannot_have_is_refused(options, reason):
    with pytest.raises(Malformed, match=reason):
        Table(**options)


def test_a_straddle_is_larger_than_the_big_blind():
    opening = Table(straddle="p3").hand.opening
    with pytest.raises(Malformed, match="larger than the big blind"):
        start(replace(opening, straddle=replace(opening.straddle, amount=50)), DECK)


def test_a_straddle_has_the_option_and_later_rounds_are_as_usual():
    table = Table(stacks=FOUR, straddle="p3").play("p4 calls, p1 calls, p2 calls")
    assert (table.to_act, table.call, table.raise_to) == ("p3", 0, (200, 2000))
    assert (table.play("p3 checks").to_act, table.raise_to) == ("p1", (50, 1900))


def test_antes_come_before_a_straddle_and_do_not_count_toward_the_call():
    table = Table(OMAHA, FOUR, straddle="p3", ante=10)
    assert (table.stacks, table.call) == ((1965, 1940, 1890, 1990), 100)
    assert table.raise_to == (200, 100 + 215 + 100)


def test_a_straddle_that_the_ante_leaves_short_is_owed_in_full():
    table = Table(stacks=[2000, 2000, 105, 2000], straddle="p3", ante=10)
    assert (table.stacks[2], table.call) == (0, 100)


def test_an_all_in_short_of_doubling_the_straddle_does_not_reopen_the_betting():
    table = Table(stacks=[199, 2000, 2000, 2000], straddle="p3")
    assert table.play("p4 calls, p1 raises 199, p2 calls, p3 calls").raise_to is None


@pytest.mark.parametrize("players", [2, 3])
def test_a_bomb_pots_betting_starts_on_the_flop_left_of_the_button(players):
    table = Table(stacks=[2000] * players, bomb_pot=200)
    assert (table.hand.pot, len(table.hand.board)) == (200 * players, 3)
    assert (table.to_act, table.call, table.raise_to) == ("p1", 0, (50, 1800))


def test_a_short_ante_in_a_bomb_pot_wins_only_its_own_size():
    table = Table(stacks=[30, 2000, 2000], holding=PAIRS, board="2c7d9c 3d 4h", bomb_pot=200).check_down()
    assert table.stacks == (90, 2140, 1800)


def test_each_street_goes_to_the_first_board_and_then_the_second_each_with_its_burn():
    table = Table(holding=PAIRS, board="2c7d9c Kc8d3h 3d 4d 8s Jc", bomb_pot=25, boards=2)
    assert table.boards == ("2c7d9c", "Kc8d3h")
    assert table.check_down().boards == ("2c7d9c3d8s", "Kc8d3h4dJc")


def test_each_boards_half_is_split_high_and_low_by_itself():
    holding, board = ["As2s9h9d", "KsKhQdQh", "JsJhTd4h"], "5c7d8c TcTh3c Kc 6c Qs Jd"
    table = Table(OMAHA_HI_LO, [25] * 3, holding=holding, board=board, bomb_pot=25, boards=2)
    assert table.stacks == (19, 19, 37)


def all_in():
    table = Table(stacks=[100] * 3, holding=PAIRS, board="2c7d9c 3d 8s Kc 4h", may_run_twice=True)
    return table.play("p3 folds, p1 calls, p2 checks, p1 bets 50, p2 calls")


def test_those_who_are_left_agree_in_any_order_and_the_first_run_is_dealt_to_its_end():
    table = all_in()
    assert table.refusal("p3 agrees") == "You are not being asked whether to run it twice."
    assert table.play("p2 agrees").boards == ("2c7d9c",)
    assert table.refusal("p2 refuses") == "You are not being asked whether to run it twice."
    assert table.play("p1 agrees").boards == ("2c7d9c3d8s", "2c7d9cKc4h")
    assert table.stacks == (100, 100, 100)


def test_one_refusal_or_timeout_runs_it_once():
    table = all_in()
    assert table.seen_by("p2").decision.default_move == RunOnce(1)
    assert (table.play("p1 agrees, p2 refuses").boards, table.stacks) == (("2c7d9c3d8s",), (200, 0, 100))


def test_nobody_is_asked_on_the_river_or_with_two_boards():
    on_the_river = Table(stacks=[100] * 2, may_run_twice=True).check_round().check_round().check_round()
    assert on_the_river.play("p1 bets 50, p2 calls").hand.is_over
    assert Table(stacks=[25] * 2, bomb_pot=25, boards=2, may_run_twice=True).hand.is_over


def test_it_is_run_twice_only_where_the_deck_allows():
    """Eight players of Big O leave four cards: enough for a turn and a river with their burns, but not a flop."""
    assert Table(BIG_O, [50] * 8, may_run_twice=True).check_round().hand.voters == ()
    table = Table(BIG_O, [25] * 8, bomb_pot=24, may_run_twice=True).play("p1 bets 1")
    assert table.play(", ".join(f"p{number} calls" for number in range(2, 9))).hand.voters == tuple(range(8))


def folded_to_p2():
    return Table(holding=PAIRS, board="2c7d9c 3d 8s").play("p3 folds, p1 folds")


def test_any_player_can_have_the_rest_of_the_board_shown_once():
    table = folded_to_p2().play("p3 hunts")
    assert table.seen_by(None).rabbit == (parse_cards("2c7d9c3d8s"),)
    assert (table.board, table.stacks) == ("", (1975, 2025, 2000))
    assert "shown once" in table.refusal("p1 hunts")
    assert "dealt in" in folded_to_p2().refusal("p4 hunts")


def test_the_rabbit_finishes_both_boards():
    table = Table(holding=PAIRS, board="2c7d9c Kc8d3h 3d 4d 8s Jc", bomb_pot=25, boards=2)
    table.play("p1 bets 50, p2 folds, p3 folds, p2 hunts")
    assert list(map(spell_cards, table.seen_by(None).rabbit)) == ["3d8s", "4dJc"]


def test_there_is_no_rabbit_during_a_hand_after_the_river_or_without_a_board():
    without_a_board = Table(FIVE_CARD_DRAW).play("p3 folds, p1 folds")
    for table in (Table(), Table().check_down(), without_a_board):
        assert not table.seen_by("p1").can_hunt
        assert "after a hand that ended early" in table.refusal("p1 hunts")


def test_any_player_may_show_one_card_or_all_once_the_hand_is_over():
    table = folded_to_p2().play("p3 shows Qh, p1 shows")
    assert cards_in(table.seen_by(None)) == set(parse_cards("QhAsAh"))
    assert table.seen_by("p3").hidden == parse_cards("Qs")
    assert (
        table.refusal("p3 shows Ks")
        == table.refusal("p3 shows Qh")
        == "You can show only your own hidden cards."
    )
    assert "only once the hand is over" in Table(holding=PAIRS).play("p3 folds").refusal("p3 shows")
