import json

import pytest

from engine.bots.betting_history import BettingHistory
from engine.bots.frequencies import usual
from engine.bots.habits import STRANGER, bluffing, dump, expected, large_share, learn, load
from tests.engine.table import Table

SPOT = BettingHistory(Table(stacks=[5000] * 2).seen_by("p2")).spot(1)


def after(hands, moves, habits=STRANGER, **cards):
    """The button's habits."""
    seen = Table(stacks=[5000] * 2, **cards).play(moves).check_down().seen_by(None)
    for _ in range(hands):
        habits = learn([STRANGER, habits], seen)[1]
    return habits


def on_the_button(habits):
    return expected(habits, SPOT, usual(SPOT))


def test_a_stranger_is_expected_to_play_soundly_and_one_hand_changes_little():
    assert on_the_button(STRANGER) == usual(SPOT)
    assert on_the_button(after(1, "p2 folds")).fold < usual(SPOT).fold + 0.2


def test_a_few_hands_show_who_always_folds_and_who_is_always_all_in():
    assert on_the_button(after(10, "p2 folds")).fold > 0.9
    assert large_share(after(5, "p2 raises 5000, p1 folds"), SPOT) > 0.85


def test_old_hands_fade():
    reformed = after(100, "p2 raises 125, p1 folds", after(1000, "p2 folds"))
    assert on_the_button(reformed).fold < 0.2


def test_showdowns_tell_a_bluffer_from_an_honest_player():
    def holding(cards):
        moves = "p2 calls, p1 checks" + ", p1 checks, p2 bets 100, p1 calls" * 3
        return bluffing(after(10, moves, holding=["9c9d", cards], board="Kh8s2d 5c Js"))

    assert holding("AsAh") < 0.3 < 1.3 < holding("4s3h")


def test_habits_are_small_and_survive_json():
    habits = after(500, "p2 raises 125, p1 raises 400, p2 calls")
    text = json.dumps(dump(habits))
    assert len(text) < 400
    assert sum(load(json.loads(text)), ()) == pytest.approx(sum(habits, ()), abs=0.01)


@pytest.mark.parametrize("stored", [None, [], [[1, 1, 1]]])
def test_missing_or_outdated_counts_make_a_stranger(stored):
    assert load(stored) == STRANGER
