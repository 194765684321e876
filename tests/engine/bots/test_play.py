"""What a bot does in spots where sound play is not in doubt. Blinds are 25/50."""

from collections import Counter
from random import Random

import pytest

from engine.actions import Anchor, Call, Check, Fold, Pass, Peek, Raise, Shield, Swap
from engine.arena.match import Match
from engine.bots.habits import STRANGER, learn
from engine.bots.player import decide
from engine.bots.styles import Style
from engine.cards import parse_cards
from engine.games import FIVE_CARD_STUD, FOLLOW_THE_QUEEN, HOLDEM, NAIKO, OMAHA
from engine.view import view
from tests.engine.flavours import DEUCES_WILD
from tests.engine.table import Table, naiko

DEEP = [5000] * 2
TRIES = 30


def moves(table, style=Style.SOLID, *, tries=TRIES, **options):
    return [decide(table.seen_by(table.to_act), style, Random(seed), **options) for seed in range(tries)]


def kinds(table, style=Style.SOLID, **options):
    return Counter(map(type, moves(table, style, **options)))


def habits_of(side, game=HOLDEM, hands=30):
    """After a few hands against the solid bot."""
    habits = STRANGER
    for record, names in Match(game, ["solid", side], seed=0).play(hands):
        seat = names.index(side)
        habits = learn([habits] * 2, view(record.replay(), None))[seat]
    return habits


def river(holding, board, game=HOLDEM):
    """Heads-up, with 300 in the pot and p1 to act."""
    table = Table(game, DEEP, holding=holding, board=board).play("p2 raises 150, p1 calls")
    return table.check_round().check_round()


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize(("cards", "answer"), [("AsAh", Call), ("7c2d", Fold)])
def test_an_all_in_is_called_with_aces_and_not_with_rags(cards, answer, style):
    assert set(kinds(Table(stacks=DEEP, holding=[cards, "KsKh"]).play("p2 raises 5000"), style)) == {answer}


def test_the_same_hand_folds_first_to_act_and_raises_on_the_button():
    table = Table(stacks=[5000] * 6, holding=["2c3c", "2d3d", "Ac8d", "2h3h", "2s3s", "Ah8s"])
    assert set(kinds(table)) == {Fold}
    assert set(kinds(table.play("p3 folds, p4 folds, p5 folds"))) == {Raise}


def test_a_draw_calls_at_a_good_price_and_not_at_a_bad_one():
    def facing(bet):
        table = Table(stacks=DEEP, holding=["6h5h", "AsAd"], board="KhQh2c Js")
        return kinds(table.play("p2 raises 150, p1 calls").check_round().play(f"p1 checks, p2 bets {bet}"))

    assert facing(50)[Fold] == 0
    assert facing(900)[Call] == 0


def test_the_best_hand_is_bet_nothing_is_sometimes_bluffed_and_a_middling_hand_is_checked():
    def bets(cards):
        return kinds(river(["3c3d", cards], "Kh9h7c 2s Js").play("p1 checks"))[Raise]

    assert bets("QcTd") == TRIES
    assert 2 <= bets("5c4d") <= TRIES * 0.7
    assert bets("6c6d") <= 2


def test_a_draw_is_bet_more_often_than_nothing():
    def bets(cards):
        table = Table(stacks=DEEP, holding=["3c3d", cards], board="Kh9h8c")
        return kinds(table.play("p2 raises 150, p1 calls, p1 checks"))[Raise]

    assert bets("6h5h") > bets("4s2d") > 0


def test_sizes_vary_and_are_the_same_for_a_bluff_as_for_the_best_hand():
    best, nothing = (moves(river(["3c3d", c], "Kh9h7c 2s Js").play("p1 checks")) for c in ("QcTd", "5c4d"))
    bluffs = [(value, bluff) for value, bluff in zip(best, nothing, strict=True) if isinstance(bluff, Raise)]
    assert len(set(best)) >= 8
    assert bluffs
    assert all(value == bluff for value, bluff in bluffs)


def test_one_heart_is_no_flush_in_omaha():
    def answers(cards):
        return kinds(river([cards, "KsKdQsQd"], "Kh9h7h 2h Js", OMAHA).play("p1 checks, p2 bets 300"))

    assert answers("Ah5c4d3s")[Call] == 0
    assert set(answers("Ah5h4d3s")) == {Raise}


def test_wild_cards_count():
    def answers(game):
        return kinds(river(["2c2d", "KsQd"], "KhKd7c Qs Js", game).play("p1 checks, p2 bets 2000"))

    assert answers(HOLDEM)[Fold] > TRIES * 0.8
    assert answers(DEUCES_WILD)[Fold] == 0


@pytest.mark.parametrize("style", Style)
def test_a_stud_hand_that_is_beaten_by_the_cards_showing_never_calls(style):
    table = Table(FIVE_CARD_STUD, DEEP, holding=["Kc Kd 9s 4h 2c", "3d As Ah 7c 8d"])
    assert kinds(table.check_round().check_round().check_round().play("p2 bets 50"), style)[Call] == 0


def test_a_down_card_of_the_followed_rank_is_played_as_wild():
    def answers(down):
        table = Table(FOLLOW_THE_QUEEN, DEEP, holding=["2c Qs 9c 4h Jc", f"{down} 7h Kd 8c 3s"])
        return kinds(table.check_round().check_round().check_round().play("p2 checks, p1 bets 300"))

    assert answers("7d")[Fold] == 0
    assert answers("6d")[Fold] > TRIES * 0.8


@pytest.mark.parametrize("style", Style)
def test_a_short_stack_in_a_tournament_pushes_or_folds(style):
    def opening(cards):
        table = Table(stacks=[5000, 5000, 500, 5000], holding=["2c3d", "2d3c", cards, "2h3s"])
        return set(moves(table, style, is_tournament=True))

    assert opening("AsQd") == opening("7s7h") == {Raise(2, 500)}
    assert opening("7c2s") == {Fold(2)}
    assert opening("Ks9h") <= {Raise(2, 500), Fold(2)}


def test_a_player_who_is_always_all_in_is_called_lightly():
    table = Table(stacks=DEEP, holding=["Kc9d", "7s2h"]).play("p2 raises 5000")
    assert set(kinds(table)) == {Fold}
    assert set(kinds(table, habits=[STRANGER, habits_of("max-bet", hands=12)])) == {Call}


def test_a_player_who_always_folds_is_raised_with_anything():
    table = Table(stacks=DEEP, holding=["KcKd", "7s2h"])
    assert set(kinds(table)) == {Fold}
    assert set(kinds(table, habits=[habits_of("fold"), STRANGER])) == {Raise}


def test_a_player_who_always_calls_is_never_bluffed():
    table = river(["3c3d", "5c4d"], "Kh9h7c 2s Js").play("p1 checks")
    assert set(kinds(table, habits=[habits_of("call", hands=60), STRANGER])) == {Check}


@pytest.mark.parametrize(("cards", "swaps"), [("As2d", {Swap(2, parse_cards("2d")[0])}), ("QsQd", set())])
def test_a_swap_mends_a_half_good_hand_and_leaves_a_good_one(cards, swaps):
    table = naiko("peek swap anchor", holding=["7c3d", "8c3h", cards])
    assert {move for move in moves(table) if isinstance(move, Swap)} == swaps


@pytest.mark.parametrize(("turn", "folds"), [("2h", 0), ("2s", TRIES)])
def test_a_draw_peeks_and_then_acts_on_what_it_saw(turn, folds):
    table = naiko("peek anchor shield", (1, 1), stacks=DEEP, holding=["6h5h", "AsAd"], board=f"KhQh9c {turn}")
    table.play("p2 raises 150, p1 calls, p1 checks, p2 bets 400")
    assert set(kinds(table)) == {Peek}
    assert kinds(table.play("p1 peeks"))[Fold] == pytest.approx(folds, abs=4)


def test_a_middling_hand_anchors_a_player_who_makes_large_bets():
    table = naiko("swap anchor shield", (2, 2), stacks=DEEP, holding=["9s8s", "AsAd"], board="Kh9h2c")
    table.play("p2 raises 150, p1 calls")
    overbettor = habits_of("random", NAIKO, hands=100)
    assert kinds(table)[Anchor] == 0
    assert set(moves(table, habits=[STRANGER, overbettor])) == {Anchor(0, 1)}


def test_a_middling_hand_anchors_a_stranger_rather_than_lose_a_glimmer():
    table = naiko("swap anchor shield", (3, 3), stacks=DEEP, holding=["9s8s", "AsAd"], board="Kh9h2c")
    assert set(moves(table.play("p2 raises 150, p1 calls"))) == {Anchor(0, 1)}


@pytest.mark.parametrize(("cards", "answer"), [("AsAh", Shield), ("7c2d", Pass)])
def test_a_good_hand_shields_and_a_bad_one_lets_itself_be_anchored(cards, answer):
    table = naiko("peek anchor shield", holding=[cards, "KsKh", "QsQh"]).play("p3 anchors p1")
    assert set(kinds(table)) == {answer}
