"""Fixed limit, at 50/100. named_mixed.phhs has more cases."""

import pytest

from engine.games import LIMIT_HOLDEM, LIMIT_STUD
from engine.notation.flavour import read_game
from tests.engine.table import Table

LIMIT_DRAW = read_game({"private": 5, "draw": True, "limit": "fixed"}, seats=6)


def on_the_flop(*behind):
    return Table(LIMIT_HOLDEM, [50 + chips for chips in behind]).check_round()


def sizes(table):
    found = []
    while not table.hand.is_over:
        found.append(table.raise_to[0] - table.hand.full_bet)
        table.check_round()
    return found


@pytest.mark.parametrize(
    ("table", "bets"),
    [
        (Table(LIMIT_HOLDEM), [50, 50, 100, 100]),
        (Table(LIMIT_STUD), [50, 50, 100, 100, 100]),
        (Table(LIMIT_DRAW), [50, 100]),
        (Table(LIMIT_HOLDEM, bomb_pot=200), [50, 100, 100]),
    ],
    ids=["hold'em", "stud", "draw", "bomb pot"],
)
def test_the_first_half_of_the_rounds_rounded_down_use_the_small_bet(table, bets):
    assert sizes(table) == bets


def test_a_pair_showing_changes_nothing():
    table = Table(LIMIT_STUD, [2000] * 2, holding=["2c3cAsAh", "2d3dKsQh"]).check_round()
    assert (table.to_act, table.raise_to) == ("p1", (50, 50))


@pytest.mark.parametrize("to", [99, 101, 2000])
def test_any_other_size_is_refused(to):
    assert Table(LIMIT_HOLDEM).refusal(f"p3 raises {to}") == "At fixed limit, the bet can only go to 100."


def test_a_round_has_at_most_four_bets_heads_up_too():
    table = on_the_flop(2000, 2000).play("p1 bets 50, p2 raises 100, p1 raises 150, p2 raises 200")
    assert (table.call, table.raise_to) == (50, None)
    assert "capped" in table.refusal("p1 raises 250")


def test_a_short_big_blind_is_still_the_first_bet():
    table = Table(LIMIT_HOLDEM, [2000, 10, 2000])
    assert (table.call, table.raise_to) == (50, (100, 100))
    assert table.play("p3 raises 100, p1 raises 150, p3 raises 200").raise_to is None


def test_an_all_in_of_half_a_bet_counts_toward_the_cap():
    table = on_the_flop(2000, 75, 2000).play("p1 bets 50, p2 raises 75, p3 raises 125, p1 raises 175")
    assert table.raise_to is None


def test_a_smaller_all_in_does_not():
    table = on_the_flop(2000, 74, 2000).play("p1 bets 50, p2 raises 74, p3 raises 100, p1 raises 150")
    assert table.raise_to == (200, 200)


def test_a_player_who_checked_cannot_raise_an_all_in_of_less_than_half_a_bet():
    table = on_the_flop(2000, 24, 2000).play("p1 checks, p2 bets 24")
    assert table.raise_to == (50, 50)
    assert (table.play("p3 calls").call, table.raise_to) == (24, None)


def test_completing_such_an_all_in_reopens_the_betting():
    assert on_the_flop(2000, 24, 2000).play("p1 checks, p2 bets 24, p3 raises 50").raise_to == (100, 100)


def test_two_small_all_ins_count_once_they_are_half_a_bet_over_the_last_full_one():
    table = on_the_flop(2000, 60, 75, 2000).play("p1 bets 50, p2 raises 60, p3 raises 75, p4 calls")
    assert table.raise_to == (125, 125)
