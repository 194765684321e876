"""What each stack is worth by ICM, against PokerKit and against figures worked by hand."""

from random import Random

import pytest
from pokerkit import calculate_icm

from engine.errors import Malformed
from engine.tournament import icm


def test_three_stacks_worked_by_hand():
    assert icm.shares([5000, 3000, 2000], [50, 30, 20]) == pytest.approx([38 + 11 / 28, 32.75, 28 + 6 / 7])


@pytest.mark.parametrize("players", range(1, 11))
def test_it_agrees_with_pokerkit(players):
    random = Random(players)
    # PokerKit tries every order of the paid places.
    for paid in range(1, min(players, 7 if players < 8 else 4) + 1):
        stacks = [random.randint(1, 10 ** random.randint(1, 9)) for _ in range(players)]
        prizes = sorted((random.randint(0, 10**6) for _ in range(paid)), reverse=True)
        assert icm.shares(stacks, prizes) == pytest.approx(calculate_icm(prizes, stacks), rel=1e-6)


def test_ten_players_share_every_prize_and_a_larger_stack_is_worth_more():
    worth = icm.shares(range(100, 1100, 100), range(100, 0, -10))
    assert sum(worth) == pytest.approx(550) and list(worth) == sorted(set(worth))


def test_prizes_beyond_the_players_are_not_shared_and_empty_stacks_share_the_last_places():
    assert icm.shares([1, 1], [50, 30, 20]) == (40, 40)
    assert icm.shares([0, 7, 0], [50, 30, 20]) == (25, 50, 25)
    assert icm.shares([], [50]) == () and icm.shares([3, 4], []) == (0, 0)


@pytest.mark.parametrize(("stacks", "cause"), [([5, -1], "below 0"), ([1] * 40, "too many")])
def test_what_cannot_be_worked_out_is_refused(stacks, cause):
    with pytest.raises(Malformed, match=cause):
        icm.shares(stacks, [1] * 40)
