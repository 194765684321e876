import pytest

from engine.actions import Check, Fold, Pass, Shield
from engine.decisions import BetDecision, RunTwiceDecision, ShieldDecision, decision
from engine.errors import Illegal
from engine.games import STANDARD
from engine.legal import Legal
from engine.step import default_move, step
from engine.view import view
from tests.engine.random_play import random_hand
from tests.engine.table import Table, naiko


def test_a_turn_to_bet_has_its_seat_and_amounts():
    assert decision(Table().hand) == BetDecision(2, Legal(call=50, raise_to=(100, 2000)))


def test_a_player_who_does_nothing_checks_or_else_folds():
    assert decision(Table().hand).default_move == Fold(2)
    assert decision(Table().check_round().hand).default_move == Check(0)


def test_a_short_anchor_is_its_targets_decision():
    hand = naiko("peek anchor shield").play("p3 anchors p2").hand
    answer = decision(hand)
    assert (answer, answer.options, answer.default_move) == (ShieldDecision(1), (Shield(1), Pass(1)), Pass(1))
    assert [step(hand, move).to_act for move in answer.options] == [2, 2]


def test_a_finished_hand_has_no_decision_and_no_default_move_that_plays():
    hand = Table().play("p3 folds, p1 folds").hand
    assert decision(hand) is None
    with pytest.raises(Illegal, match="The hand is over"):
        step(hand, default_move(hand))


@pytest.mark.parametrize("game", STANDARD.values(), ids=lambda game: game.name)
def test_only_those_who_are_waited_for_see_a_decision_and_its_default_is_legal(game):
    for hand in (hand for seed in range(8) for _, hand in random_hand(game, seed)):
        due = decision(hand)
        assert (due and due.seat) == hand.to_act
        for seat in (None, *range(len(hand.players))):
            others = RunTwiceDecision(seat) if seat in hand.voters else None
            assert view(hand, seat).decision == (due if seat == hand.to_act else others)
        if due:
            step(hand, due.default_move)
