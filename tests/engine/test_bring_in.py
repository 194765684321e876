"""The bring-in, at 50/100: the ante is 10 and the bring-in 15. named_mixed.phhs has more cases."""

import pytest

from engine.actions import BringIn
from engine.decisions import BringInDecision, decision
from engine.games import LIMIT_STUD, RAZZ, STUD_HI_LO
from engine.legal import Legal
from engine.notation.flavour import read_game
from engine.stakes import stakes_for
from tests.engine.table import Table

P2_IS_LOWEST = ["AsAh9d", "KsKh2c", "QsQhAd"]


def stud(*stacks):
    return Table(LIMIT_STUD, stacks or [2000] * 3, holding=P2_IS_LOWEST)


def flavour(deal, bet_after, **rules):
    return read_game({"deal": deal, "bet_after": bet_after, "limit": "fixed", **rules}, seats=5)


@pytest.mark.parametrize(("min_bet", "ante", "bring_in"), [(2, 1, 1), (9, 1, 2), (25, 5, 7), (50, 10, 15)])
def test_the_ante_is_a_fifth_and_the_bring_in_three_tenths_rounded_down_and_at_least_1(
    min_bet, ante, bring_in
):
    stakes = stakes_for(RAZZ, min_bet)
    assert (stakes.ante, stakes.bring_in) == (ante, bring_in)


def test_it_is_posted_or_completed_and_a_timeout_posts_it():
    table = stud()
    due = decision(table.hand)
    assert (due, due.default_move) == (BringInDecision(1, Legal(15, (50, 50))), BringIn(1))
    for words in ("p2 folds", "p2 checks", "p2 calls"):
        assert table.refusal(words) == "You must post the bring-in, or complete it."
    assert table.play("p2 brings in").refusal("p3 brings in") == "No bring-in is due."


def test_hi_lo_opens_as_a_high_game_does():
    table = Table(STUD_HI_LO, holding=["AsAh9d9c", "KsKh2c3c", "QsQhAd4c"])
    assert table.to_act == "p2"
    assert table.check_round().to_act == "p1"


def test_the_completion_is_the_first_of_four_bets():
    table = stud().play("p2 brings in, p3 completes 50, p1 raises 100, p2 raises 150")
    assert table.raise_to == (200, 200)
    assert table.play("p3 raises 200").raise_to is None


def test_it_passes_clockwise_from_a_player_who_is_all_in():
    table = stud(2000, 10, 2000)
    assert (table.to_act, table.call) == ("p3", 15)


def test_with_nobody_else_able_to_act_there_is_none():
    table = stud(10, 2000, 10)
    assert (table.hand.is_over, table.hand.players[1].put_in) == (True, 10)


def test_a_short_bring_in_leaves_the_others_owing_a_full_one():
    assert stud(2000, 14, 2000).play("p2 brings in").call == 15


def test_a_lone_player_with_chips_owes_only_the_short_bring_in():
    assert stud(2000, 14, 2000).play("p2 brings in, p3 folds").call == 4


def test_it_cannot_be_completed_where_no_opponent_has_chips_beyond_it():
    assert stud(25, 2000, 20).raise_to is None


def test_an_all_in_of_less_than_half_a_bet_does_not_let_its_poster_raise():
    table = stud(2000, 2000, 34).play("p2 brings in, p3 completes 24")
    assert table.raise_to == (50, 50)
    assert (table.play("p1 calls").call, table.raise_to) == (9, None)


def test_of_two_up_cards_the_first_decides():
    game = flavour("duudd", [3, 5], bring_in=True)
    assert Table(game, holding=["As9d2c", "Ks5cKh", "QsJd3c"]).to_act == "p2"


def test_a_wild_card_brings_it_in_at_its_printed_rank():
    game = flavour("ddudd", [3, 5], bring_in=True, wild="2")
    assert Table(game, holding=P2_IS_LOWEST).to_act == "p2"


def test_the_extra_card_is_turned_before_it_is_due():
    game = flavour("ddudd", [3, 5], bring_in=True, follow="A", wins="hi-lo")
    table = Table(game, holding=P2_IS_LOWEST, drawn="7c")
    assert (table.hand.wild, table.to_act, table.call) == ({14, 7}, "p2", 15)


def test_without_one_a_low_stud_game_opens_with_the_lowest_card_showing():
    table = Table(flavour("dduuuud", [3, 4, 5, 6, 7], wins="low"), holding=P2_IS_LOWEST)
    assert (table.to_act, table.call) == ("p3", 0)


def test_of_equal_low_boards_the_nearest_the_buttons_left_starts():
    table = Table(RAZZ, holding=["AsAhKd9c", "KsKh5c3c", "QsQh3d5d"]).check_round()
    assert table.to_act == "p2"
