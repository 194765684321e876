"""Lows, and pots that a high and a low hand split. named_mixed.phhs has more cases."""

from itertools import pairwise
from random import Random

import pytest

from engine.cards import parse_cards, parse_ranks, spell_cards
from engine.games import OMAHA_HI_LO
from engine.made_hand import best_hand
from engine.notation.flavour import read_game
from engine.ranking import NO_WILDS, Ranking
from tests.engine.brute_force import random_wild_hand, score
from tests.engine.table import Table
from tests.support.sizes import sized

ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT = Ranking.ACE_TO_FIVE, Ranking.DEUCE_TO_SEVEN, Ranking.EIGHT_OR_BETTER


def low(ranking, cards, board="", wild="", exactly=None):
    return best_hand(ranking, parse_cards(cards), parse_cards(board), parse_ranks(wild), exactly)


@pytest.mark.parametrize(
    ("ranking", "best_first"),
    [
        (
            ACE_TO_FIVE,
            "5h4h3h2hAh 6s4h3d2cAc 6s5h4d3c2c 7s4h3d2cAc KsQhJdTc9c AsAh4d3c2c AsAhKdQcJc 2s2h4d3cAc "
            "2s2hAdAc3c AsAhAd2c3c AsAhAd2c2d AsAhAdAc2c",
        ),
        (
            DEUCE_TO_SEVEN,
            "7s5h4h3h2h 7s6h4d3c2c 8s5h4d3c2c KsQhJdTc8c As5h4d3c2c As6h4d3c2c 2s2h5d4c3c AsAhAdKcQc "
            "6s5h4d3c2c 7h5h4h3h2h Ah5h4h3h2h 2s2h2d3c3d 6h5h4h3h2h",
        ),
    ],
    ids=["ace-to-five", "deuce-to-seven"],
)
def test_lows_rank_in_this_order(ranking, best_first):
    for better, worse in pairwise(best_first.split()):
        assert low(ranking, better).strength > low(ranking, worse).strength, (better, worse)


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Ks7h4d2cAc7d5s", "7-5-4-2-A low"),
        ("KsKh4d4c9c9d2s", "Pair of fours"),
        ("AsAhAd2c2dKsKh", "Two pair, twos and aces"),
    ],
)
def test_the_lowest_five_of_seven_are_named(cards, name):
    assert low(ACE_TO_FIVE, cards).name == name


def test_a_wild_card_is_the_lowest_rank_that_the_hand_lacks():
    hand = low(ACE_TO_FIVE, "As2h6dKcKh", wild="K")
    assert (spell_cards(hand.cards), spell_cards(hand.plays_as)) == ("6dKcKh2hAs", "6d4c3h2hAs")


@pytest.mark.parametrize(
    ("cards", "qualifies"),
    [("8s7h6d5c4c", True), ("9s4h3d2cAc", False), ("4s4h3d2cAc", False), ("4h3d2cAc", False)],
)
def test_a_hi_lo_low_takes_five_different_ranks_of_eight_or_under(cards, qualifies):
    assert bool(low(EIGHT, cards)) == qualifies


def test_a_low_obeys_exactly_two():
    assert low(EIGHT, "AsKhKdQc", "2c3d4h5s6c", exactly=2) is None
    assert low(EIGHT, "As2hKdQc", "2c3d4h8sKc", exactly=2).name == "8-4-3-2-A low"


def test_deuce_to_seven_with_a_board_leaves_out_what_makes_a_straight():
    assert low(DEUCE_TO_SEVEN, "2s3h", "4d5c6c9dKs").name == "9-5-4-3-2 low"


def test_a_wild_card_may_differ_between_the_high_and_the_low():
    game = read_game({"private": 2, "board": [3, 1, 1], "wild": "J", "wins": "hi-lo"}, seats=2)
    table = Table(game, [50, 50], holding=["JsAh", "KsQh"], board="Ad3c6h 8s Kd").check_down()
    assert [hand.name for hand in table.seen_by(None).made_hands(0)] == ["Three aces", "8-6-3-2-A low"]
    assert table.stacks == (100, 0)


def test_each_pot_is_halved_by_itself_so_each_odd_chip_goes_high():
    holding = ["KsKhQdQh", "As2s4hJd", "9s9hTdTh", "9c9dTcTs", "6s6hJsJc"]
    table = Table(OMAHA_HI_LO, [50, 50, 50, 25, 25], holding=holding, board="5c7d8c Kc Kd").check_down()
    assert table.stacks == (63 + 38, 62 + 37, 0, 0, 0)


@pytest.mark.parametrize("ranking", [ACE_TO_FIVE, EIGHT, DEUCE_TO_SEVEN], ids=lambda ranking: ranking.value)
def test_lows_come_in_the_order_that_a_search_gives(ranking):
    generator, found = Random(0), set()
    for _ in range(sized(5000, brief=300)):
        cards, wild = random_wild_hand(generator)
        wild = NO_WILDS if ranking is DEUCE_TO_SEVEN else wild
        ours, theirs = best_hand(ranking, cards, (), wild), score(ranking, cards, (), wild)
        assert bool(ours) == bool(theirs)
        if ours:
            found.add((theirs, ours.strength))
    for (better, stronger), (worse, weaker) in pairwise(sorted(found)):
        assert better < worse and stronger > weaker
