"""How a bot draws, and what it makes of the number of cards that a rival draws."""

from dataclasses import replace

import numpy as np
import pytest

from engine.actions import Fold
from engine.bots.discards import usual_discards
from engine.bots.habits import STRANGER, dump, learn, load, snowing
from engine.bots.reading import Reading
from engine.bots.simulation import Simulation
from engine.cards import parse_cards, spell_cards
from engine.game_parts import ACE_TO_FIVE_LOW, HI_LO
from engine.games import FIVE_CARD_DRAW, SINGLE_DRAW
from tests.engine.bots.test_play import DEEP, kinds, moves
from tests.engine.table import Table

LOWBALL = replace(FIVE_CARD_DRAW, rankings=ACE_TO_FIVE_LOW)
RIVAL = "3h4h8cTcQc"


@pytest.mark.parametrize(
    ("game", "cards", "discards"),
    [
        (FIVE_CARD_DRAW, "AsAhKd7c2s", "Kd7c2s"),
        (FIVE_CARD_DRAW, "7s7h3d3cKs", "Ks"),
        (FIVE_CARD_DRAW, "9s9h9dAc2s", "Ac2s"),
        (FIVE_CARD_DRAW, "As9s5s2sKd", "Kd"),
        (FIVE_CARD_DRAW, "9s8h7d6c5s", ""),
        (replace(FIVE_CARD_DRAW, wild=frozenset({2})), "2sKsKd7c4d", "7c4d"),
        (replace(FIVE_CARD_DRAW, rankings=HI_LO), "As2d3c5sKd", "Kd"),
        (SINGLE_DRAW, "8s6h4d3c2s", ""),
        (SINGLE_DRAW, "As7h4d3c2s", "As"),
        (SINGLE_DRAW, "7s6h5d4c3s", "6h"),
        (LOWBALL, "5s4d3c2sAh", ""),
        (LOWBALL, "Ks4d3c2sAh", "Ks"),
        (replace(LOWBALL, wild=frozenset({13})), "Ks4d3c2sAh", ""),
    ],
)
def test_the_usual_draw_goes_by_the_games_own_ranking(game, cards, discards):
    assert spell_cards(usual_discards(game, parse_cards(cards), 5)) == discards


def test_no_more_cards_are_discarded_than_the_table_allows():
    cards = parse_cards("KsKhQdQcAs")
    assert [len(usual_discards(SINGLE_DRAW, cards, most)) for most in (5, 3)] == [5, 3]


def test_a_jack_low_stands_against_a_draw_and_is_broken_against_a_pat_hand():
    def after(draw):
        table = Table(SINGLE_DRAW, DEEP, holding=[RIVAL, "Js7d4d3c2s"])
        table.play(f"p2 raises 150, p1 raises 500, p2 calls, p1 {draw}")
        return {spell_cards(move.cards) for move in moves(table, tries=2)}

    assert after("discards Qc") == {""}
    assert after("stands pat") == {"Js"}


def two_pair_after(draw):
    table = Table(FIVE_CARD_DRAW, DEEP, holding=[RIVAL, "AsAdKsKd2c"], drawn="5d6d7d9d")
    return table.play(f"p2 raises 150, p1 calls, p1 {draw}, p2 discards 2c")


def test_the_fewer_cards_a_rival_draws_the_less_two_pair_is_worth():
    def equity(draw):
        reading = Reading(two_pair_after(draw).play("p1 checks").seen_by("p2"), ())
        return Simulation(reading, np.random.default_rng(0), may_fold=set()).after(0, {}).equity

    assert equity("discards 3h4h8c") > 0.8
    assert equity("stands pat") < 0.6


def test_a_pat_hands_bet_is_believed_until_its_player_always_stands_pat():
    table = two_pair_after("stands pat").play("p1 bets 300")
    habits, finished = [STRANGER] * 2, two_pair_after("stands pat").check_down().seen_by(None)
    for _ in range(15):
        habits = learn(habits, finished)
    pat = (*STRANGER[:-1], habits[0][-1])
    assert snowing(habits[1], is_low=False) < 0.01 < 0.5 < snowing(pat, is_low=False)
    assert set(kinds(table, tries=5)) == {Fold}
    assert Fold not in kinds(table, tries=5, habits=[pat, STRANGER])


def test_habits_stored_before_draws_were_counted_are_kept():
    habits = load(dump(learn([STRANGER] * 2, two_pair_after("stands pat").check_down().seen_by(None))[0]))
    assert load(dump(habits)[:19]) == (*habits[:19], STRANGER[19]) != STRANGER
