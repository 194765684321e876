"""A wake-up may come a little before its time. All that reads its deadline must then agree that it has come."""

import pytest

from accounts.plumbing.wake_ups import CLOCK_SLACK
from tournaments.running import change

pytestmark = pytest.mark.light


def test_one_who_was_deciding_on_a_rebuy_is_knocked_out_before_the_prizes_are_fixed(event, time):
    friday = event(players=3, rebuy_levels=1, rebuys=1, entry=141, bounty=41, shares=(6500, 3500)).start()
    friday.showdown("P1", "P2")
    time.move_to(friday.entry("P2").decides_by - CLOCK_SLACK / 2)
    change.advance(friday.id)
    assert friday.row.prizes == [195, 105]
    assert friday.bounties_won == {"P1": 41} and "P2" not in friday.stacks
