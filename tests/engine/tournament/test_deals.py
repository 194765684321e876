"""A deal's shares in whole credits."""

from random import Random

import pytest

from engine.errors import Malformed
from engine.tournament import icm
from engine.tournament.deals import check_typed_deal, icm_deal, least_fair_shares


def test_shares_are_rounded_down_and_the_remainder_goes_from_the_largest_stack_down():
    assert least_fair_shares([2000, 5000, 3000], [50, 30, 20]) == (28, 38, 32)
    assert icm_deal([2000, 5000, 3000], [50, 30, 20]) == (28, 39, 33)


def test_among_equal_stacks_the_remainder_goes_by_order_of_registration():
    assert icm_deal([7, 7, 7], [101]) == (34, 34, 33)


@pytest.mark.parametrize("players", range(2, 11))
def test_a_share_that_is_a_whole_number_is_not_rounded_below_it(players):
    assert least_fair_shares([1] * players, [players * 10**12] * 2) == (2 * 10**12,) * players


def test_the_winners_part_comes_out_of_the_first_prize():
    assert icm_deal([3000, 1000], [700, 300], for_winner=200) == (450, 350)


def test_any_deal_by_icm_adds_up_and_is_within_a_credit_of_fair():
    random = Random(1)
    for _ in range(100):
        stacks = [random.randint(1, 10**6) for _ in range(random.randint(2, 7))]
        unpaid = sorted(
            (random.randint(1, 10**5) for _ in range(random.randint(1, len(stacks)))), reverse=True
        )
        for_winner = random.randrange(unpaid[0])
        amounts = icm_deal(stacks, unpaid, for_winner)
        check_typed_deal(amounts, unpaid, for_winner)
        expected = [
            amount + for_winner * stack / sum(stacks) for amount, stack in zip(amounts, stacks, strict=True)
        ]
        assert expected == pytest.approx(icm.shares(stacks, unpaid), abs=1)


@pytest.mark.parametrize(("for_winner", "cause"), [(-1, "below 0"), (100, "nothing to share")])
def test_the_winners_part_is_only_a_part(for_winner, cause):
    with pytest.raises(Malformed, match=cause):
        check_typed_deal([100 - for_winner, 0], [70, 30], for_winner)
