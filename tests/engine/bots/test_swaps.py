"""A bot that pays for a Sleeve Swap plays the hand. Blinds are 25/50."""

from itertools import pairwise
from random import Random

import pytest

from engine.actions import Call, Fold, Raise, Swap
from engine.arena.match import Match
from engine.bots.player import decide
from engine.bots.styles import Style
from engine.games import NAIKO
from tests.engine.table import naiko

STYLES = ["tight", "solid", "loose", "aggressive", "wild", "solid"]


def move(table, style=Style.SOLID):
    return decide(table.seen_by(table.to_act), style, Random(0))


def six(cards, seat, stack=5000, drawn=""):
    holding = [cards if at == seat else "????" for at in range(1, 7)]
    return naiko("peek swap anchor", (3,) * 6, stacks=[stack] * 6, holding=holding, drawn=drawn)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("lineup", "depth", "hands"),
    [
        (["solid", "tight"], 100, 100),
        (["aggressive", "loose"], 100, 100),
        (["solid", "wild"], 10, 300),
        (STYLES, 100, 180),
        (STYLES, 12, 300),
    ],
)
def test_fewer_than_one_swap_in_ten_is_followed_by_a_fold(lineup, depth, hands):
    records = [record for record, _ in Match(NAIKO, lineup, seed=1, depth=depth).play(hands)]
    after = [then for each in records for first, then in pairwise(each.actions) if isinstance(first, Swap)]
    assert len(after) >= 40
    assert sum(isinstance(action, Fold) for action in after) < len(after) / 10


@pytest.mark.parametrize("style", Style)
def test_a_swap_that_misses_is_played_all_the_same(style):
    table = six("Ks2d", 1, drawn="3h").play("p3 folds, p4 folds, p5 folds, p6 folds")
    assert isinstance(move(table.play("p1 swaps 2d"), style), (Call, Raise))


def test_a_hand_that_would_seldom_be_mended_is_folded_without_paying():
    assert move(six("Js2d", 3)) == Fold(2)


def test_the_big_blind_swaps_the_same_hand_when_it_can_check():
    assert isinstance(move(six("Js2d", 2).play("p3 calls, p4 folds, p5 folds, p6 folds, p1 folds")), Swap)


def test_no_swap_is_made_against_an_all_in_and_none_binds_a_bot_to_call_one():
    folds = "p3 folds, p4 folds, p5 folds, p6 folds"
    assert move(six("As2d", 2).play(f"{folds}, p1 raises 5000")) == Fold(1)
    table = six("Ks2d", 1, drawn="3h").play(f"{folds}, p1 swaps 2d, p1 calls, p2 raises 5000")
    assert move(table) == Fold(0)


def test_a_short_stack_swaps_when_it_would_push_whatever_comes():
    folds = "p3 folds, p4 folds, p5 folds, p6 folds"
    assert isinstance(move(six("Ks2d", 1, stack=400).play(folds)), Swap)
    assert move(six("8s2d", 1, stack=400).play(folds)) == Fold(0)
