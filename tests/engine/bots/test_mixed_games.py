"""What a bot does with lows, split pots, fixed limit and the house rules, where sound play is not in doubt."""

from dataclasses import replace

import numpy as np
import pytest

from engine.actions import BringIn, Call, Fold, Raise, RunTwice
from engine.bots.reading import Reading
from engine.bots.simulation import Simulation
from engine.bots.styles import Style
from engine.game_parts import ACE_TO_FIVE_LOW
from engine.games import HOLDEM, LIMIT_HOLDEM, LIMIT_STUD, POT_LIMIT_OMAHA_HI_LO, RAZZ
from tests.engine.bots.test_play import DEEP, kinds, moves, river
from tests.engine.table import Table


def played(table, style=Style.SOLID):
    return set(kinds(table, style, tries=6))


def equity(table):
    reading = Reading(table.seen_by(table.to_act), ())
    return Simulation(reading, np.random.default_rng(0), may_fold=set(), effort=4).after(0, {}).equity


@pytest.mark.parametrize(("cards", "answer"), [("As2d3c", Raise), ("KsKdTc", Fold)])
def test_razz_is_played_with_low_cards(cards, answer):
    table = Table(RAZZ, holding=["4c5cKh", cards, "6c7c8h"]).play("p1 brings in")
    assert kinds(table, tries=8).most_common(1)[0][0] is answer


@pytest.mark.parametrize(("cards", "answer"), [("As2d", Raise), ("KsKd", Fold)])
def test_a_low_community_game_does_not_use_holdems_order_of_starts(cards, answer):
    table = Table(replace(HOLDEM, rankings=ACE_TO_FIVE_LOW), [5000] * 3, holding=["4c5c", "6c7c", cards])
    assert played(table) == {answer}


def test_a_poor_hand_posts_the_bring_in_and_folds_to_a_completion():
    table = Table(LIMIT_STUD, holding=["7d4s2c", "6c7cAh", "8c9cKh"])
    assert played(table) == {BringIn}
    assert played(table.play("p1 brings in, p2 completes 50, p3 raises 100")) == {Fold}


def test_a_hand_that_would_fold_to_a_pot_sized_bet_calls_a_fixed_one():
    def facing(game, bet):
        table = Table(game, DEEP, holding=["AsAd", "6h5d"], board="Kc9s7c")
        return table.play(f"p2 raises 100, p1 raises 150, p2 raises 200, p1 calls, p1 bets {bet}")

    assert Fold not in played(facing(LIMIT_HOLDEM, 50))
    assert played(facing(HOLDEM, 400)) == {Fold}


def test_nobody_is_expected_to_raise_a_capped_round():
    table = Table(LIMIT_HOLDEM).play("p3 raises 100, p1 raises 150")
    reading = Reading(table.seen_by("p2"), ())
    assert all(answer.raise_ for answer in reading.answers(None).values())
    assert [answer.raise_ for answer in reading.answers(200).values()] == [0, 0]


def omaha_river(cards, board):
    return river(["TsTd9c9d", cards], board, POT_LIMIT_OMAHA_HI_LO).play("p1 bets 300")


def test_the_best_high_hand_scoops_only_where_no_low_can():
    assert equity(omaha_river("AhKhQcQd", "QhJh8c Th 7d")) == 1
    assert 0.5 < equity(omaha_river("AhKhQcQd", "2h5h8c Jh 7d")) < 0.8


def test_the_best_low_is_worth_less_than_half_as_it_may_be_quartered():
    table = omaha_river("2s3d7c8d", "Ah4h6h Kh Qs")
    assert 0.25 < equity(table) < 0.5
    assert kinds(table, tries=9).most_common(1)[0][0] is Call


def test_a_hand_that_is_best_both_ways_raises():
    assert played(omaha_river("Ah2hKcKd", "4h6h8c Jh Qs")) == {Raise}


def bomb_pot(board):
    table = Table(stacks=DEEP, holding=["2c3d", "AhKh"], board=board, bomb_pot=100, boards=2)
    return table.check_round().check_round().play("p1 bets 200")


def test_each_of_two_boards_is_worth_half():
    assert equity(bomb_pot("QhJhTh AsAdAc 4c 9d 5s 8c")) == 1
    assert 0.5 <= equity(bomb_pot("QhJhTh 9s8s6d 4c 7c 5s 2d")) < 0.7


def test_a_straddle_is_a_blind_and_not_a_raise():
    seen = Table(stacks=[5000] * 4, straddle="p3").seen_by("p4")
    spot = Reading(seen, ()).spot
    assert (spot.raises, spot.behind, spot.price) == (0, 3, 100 / 275)


def test_a_straddle_makes_a_stack_short():
    def answer(**options):
        table = Table(stacks=[700] * 4, holding=["2c3c", "2d3d", "2h3h", "AsKs"], **options)
        return moves(table if options else table.play("p3 folds"), tries=1)[0]

    assert answer(straddle="p3") == Raise(3, 700) != answer()


@pytest.mark.parametrize("style", Style)
def test_bots_agree_to_run_it_twice(style):
    table = Table(stacks=DEEP, may_run_twice=True).play("p2 raises 5000, p1 calls")
    assert played(table, style) == {RunTwice}
