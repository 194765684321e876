"""Dividing a bounty."""

from itertools import product

import pytest

from engine.tournament.bounties import BountyShare, share_bounty


@pytest.mark.parametrize(
    ("bounty", "winners", "is_progressive", "shares"),
    [
        (50, 1, False, [(50, 0)]),
        (50, 3, False, [(17, 0), (17, 0), (16, 0)]),
        (25, 1, True, [(13, 12)]),
        (50, 3, True, [(9, 8), (9, 8), (8, 8)]),
        (1, 2, True, [(1, 0), (0, 0)]),
    ],
)
def test_it_is_shared_like_a_pot_and_of_a_progressive_share_half_is_paid(
    bounty, winners, is_progressive, shares
):
    assert share_bounty(bounty, winners, is_progressive=is_progressive) == tuple(
        BountyShare(*it) for it in shares
    )


def test_no_credit_is_lost_or_made():
    for bounty, winners, is_progressive in product(range(40), range(1, 10), (False, True)):
        shares = share_bounty(bounty, winners, is_progressive=is_progressive)
        assert sum(share.paid + share.to_head for share in shares) == bounty
