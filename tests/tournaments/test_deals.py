"""Deals: who may propose one, the wait for answers, and what is paid then and afterwards."""

from datetime import timedelta

import pytest

from accounts.refusal import Refused
from tables.models import Seat
from tables.play import heartbeat
from tests.tournaments.event import gain
from tournaments.running import change, deals, directing, maintenance

pytestmark = pytest.mark.light

ALL = ("P1", "P2", "P3")


@pytest.fixture
def friday(event):
    """Paused between hands, with prizes of 150, 90 and 60. By ICM the stacks are worth 115.18, 98.25 and 86.57."""
    friday = event(players=3, shares=(5000, 3000, 2000)).start()
    friday.rearrange(P1=1500, P2=900, P3=600, resume=False)
    return friday


def test_by_icm_shares_are_rounded_down_the_rest_goes_to_the_largest_stack_and_places_go_by_chips(friday):
    friday.propose("P3")
    friday.answer("P1")
    assert friday.row.is_running and gain("P1") == -100
    friday.answer("P2", "P2")
    assert friday.results == {"P1": (1, 116), "P2": (2, 98), "P3": (3, 86)}
    assert (friday.row.status, gain("P1"), friday.felts) == ("finished", 16, [])
    assert friday.log[-2:] == ["A deal is made: P1 116, P2 98, P3 86. Places go by chips.", "Won by P1."]


def test_typed_amounts_add_up_to_the_unpaid_prizes_exactly(friday):
    for amounts, cause in (
        ({"P1": 100, "P2": 100, "P3": 99}, "299, which is 1 less than the 300"),
        ({"P1": 100, "P2": 100, "P3": 100, "for_winner": 5}, "305, which is 5 more"),
        ({"P1": 301, "P2": 0, "P3": -1}, "below 0"),
        ({"P1": 200, "P2": 100}, "Give each of them a share"),
        ({"for_winner": 151}, "at most 150"),
    ):
        with pytest.raises(Refused, match=cause):
            friday.propose("P1", **amounts)
    friday.propose("P1", P1=90, P2=100, P3=110)
    friday.answer("P2", "P3")
    assert friday.results == {"P1": (1, 90), "P2": (2, 100), "P3": (3, 110)}


def test_with_a_part_left_for_the_winner_shares_are_paid_at_once_and_play_goes_on(friday):
    friday.propose("P1", for_winner=30)
    friday.answer("P2", "P3")
    assert [gain(name) + 100 for name in ALL] == [101, 89, 80]
    friday.direct(directing.resume)
    friday.showdown("P2", "P3")
    assert friday.results == {"P1": (None, None), "P2": (None, None), "P3": (3, 80)}
    friday.rearrange(P1=1500, P2=1500)
    friday.showdown("P2", "P1")
    assert friday.results == {"P1": (2, 101), "P2": (1, 119), "P3": (3, 80)} and gain("P2") == 19


@pytest.mark.exhaustive
def test_the_winners_part_can_be_shared_by_a_second_deal(friday):
    friday.propose("P1", for_winner=30, P1=90, P2=90, P3=90)
    friday.answer("P2", "P3")
    friday.propose("P2")
    friday.answer("P1", "P3")
    assert friday.results == {"P1": (1, 105), "P2": (2, 99), "P3": (3, 96)}


def test_cancelled_after_a_deal_only_the_winners_part_is_shared_by_chips(event):
    friday = event(players=3).start()
    friday.rearrange(P1=1500, P2=900, P3=600, resume=False)
    friday.propose("P1", for_winner=31, P1=89, P2=90, P3=90)
    friday.answer("P2", "P3")
    friday.propose("P2")
    friday.direct(directing.cancel)
    assert friday.results == {"P1": (1, 105), "P2": (2, 99), "P3": (3, 96)} and friday.deal.state == "void"


@pytest.mark.exhaustive
def test_only_unpaid_prizes_are_shared_equal_stacks_share_a_place_and_all_take_their_own_bounty(event):
    friday = event(players=4, table_size=4, shares=(4000, 3000, 2000, 1000), bounty=25).start()
    friday.showdown("P1", "P4")
    friday.direct(directing.remove_player, entry_id=friday.entry("P3").pk, void_hand=True)
    half, odd = divmod(sum(friday.stacks.values()), 2)
    friday.rearrange(P1=half, P2=half + odd, resume=False)
    friday.propose("P2")
    friday.answer("P1")
    assert friday.results == {"P1": (1, 105), "P2": (1, 105), "P3": (3, 60), "P4": (4, 30)}
    assert friday.bounties_won == {"P1": 25 + 13 + 25, "P2": 12 + 25}


@pytest.mark.exhaustive
def test_it_needs_fixed_prizes_one_table_something_to_share_and_a_player_who_is_in(event):
    for terms, cause in (
        ({"players": 3, "late_levels": 1}, "once the prizes are fixed"),
        ({"players": 4}, "sit at one table"),
        ({"players": 2, "entry": 0}, "no prizes to share"),
    ):
        with pytest.raises(Refused, match=cause):
            event(**terms).start().propose("P1")
    friday = event(players=3).start()
    friday.showdown("P2", "P1")
    with pytest.raises(Refused, match="still in"):
        friday.propose("P1")


def test_one_no_ends_it_and_each_player_proposes_once_a_level(friday):
    friday.propose("P1")
    friday.propose("P1")
    with pytest.raises(Refused, match="proposed already"):
        friday.propose("P2")
    friday.answer("P2")
    friday.answer("P2", accepts=False)
    assert "No deal: declined by P2." in friday.log
    with pytest.raises(Refused, match="That deal is off"):
        friday.answer("P3")
    with pytest.raises(Refused, match="in this level"):
        friday.propose("P1")
    friday.propose("P2")
    friday.answer("P3", accepts=False)
    friday.direct(directing.change_level, level=2)
    friday.propose("P1")
    assert friday.row.deals.count() == 3


def test_proposed_in_a_hand_it_waits_for_its_end_and_then_play_and_the_clock_wait_two_minutes(friday):
    friday.direct(directing.resume)
    (felt,), level_ends_at = friday.felts, friday.row.level_ends_at
    friday.propose("P1")
    with pytest.raises(Refused, match="when this hand has ended"):
        friday.answer("P2")
    assert friday.row.level_ends_at == level_ends_at
    friday.fold_round(felt)
    assert {share.entry.name: share.chips for share in friday.deal.shares.all()} == friday.stacks
    friday.answer("P2", "P3")
    assert not felt.live.under_way and friday.row.due_at == friday.time.now + timedelta(minutes=2)
    friday.time.move_to(friday.row.due_at)
    with pytest.raises(Refused, match="That deal is off"):
        friday.answer("P1")
    friday.fire()
    assert friday.deal.state == "expired" and felt.live.under_way
    assert friday.row.level_ends_at == level_ends_at + timedelta(minutes=2)


@pytest.mark.exhaustive
def test_it_is_void_if_somebody_goes_out_first_and_can_then_be_proposed_again(friday):
    friday.direct(directing.resume)
    friday.propose("P1", P1=100, P2=100, P3=100)
    friday.showdown("P1", "P3")
    assert friday.deal.state == "void" and friday.felts[0].live.under_way
    friday.propose("P1", P1=140, P2=100)


@pytest.mark.exhaustive
def test_a_removal_voids_a_deal_that_the_others_have_accepted(friday):
    friday.propose("P1")
    friday.answer("P2")
    friday.direct(directing.remove_player, entry_id=friday.entry("P3").pk)
    assert (friday.deal.state, friday.results["P3"], gain("P1")) == ("void", (3, 60), -100)


@pytest.mark.exhaustive
def test_a_pause_maintenance_and_an_outage_use_up_none_of_the_two_minutes(friday, monkeypatch):
    friday.propose("P1")
    friday.time.passes(600)
    friday.direct(directing.resume)
    friday.time.passes(10)
    for is_on in (True, False):
        monkeypatch.setattr(maintenance.site, "is_in_maintenance", lambda believed=False, on=is_on: on)
        change.advance(friday.id)
        friday.time.passes(600 if is_on else 10)
    friday.time.jump(600)
    change.advance(friday.id)
    heartbeat.beat("web_at"), heartbeat.beat("sweep_at")
    change.advance(friday.id)
    assert friday.deal.is_open and friday.row.due_at == friday.time.now + timedelta(seconds=100)


@pytest.mark.parametrize(("offered", "state"), [(49, "declined"), (50, "agreed"), (51, "agreed")])
def test_a_bot_accepts_its_icm_share_or_more(event, offered, state):
    friday = event(players=1).add_bots(1)
    friday.fire()
    for is_bot, stack in ((True, 500), (False, 1500)):
        Seat.objects.filter(user__isnull=is_bot).update(stack=stack, bought_in=stack)
    bot = friday.row.entries.get(user=None)
    assert deals.icm_shares(friday.row)[bot] == 50
    friday.propose("P1", **{"P1": 200 - offered, bot.name: offered})
    assert friday.deal.state == state
