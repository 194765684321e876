"""Rebuys: who may buy, when it is judged and charged, and the 30 seconds of one who has run out."""

from datetime import timedelta

import pytest

from accounts.credits.ledger import Payment, house_wallet, pay, wallet_of
from accounts.models import Transfer
from accounts.refusal import Refused
from config.sanctions.out_of_play import take_out_of_play
from tables.models import Table
from tables.play import heartbeat
from tests.tournaments.event import gain, user
from tournaments.models import Entry, KnockOut, Purchase
from tournaments.running import change, directing, player_requests, purchases, registration

pytestmark = pytest.mark.light

REBUYS = {"players": 3, "rebuy_levels": 1, "rebuys": 2, "rebuy_price": 80}


def spend(name, *, down_to):
    amount = 10_000 + gain(name) - down_to
    pay(
        [
            Payment(
                key=name,
                source=wallet_of(user(name).pk),
                target=house_wallet(),
                amount=amount,
                reason="taken",
            )
        ]
    )


def test_with_at_most_the_starting_stack_a_player_buys_another_which_goes_into_the_pool(event):
    friday = event(**REBUYS).start()
    friday.rearrange(P1=1000, P2=1001, P3=999, resume=False)
    friday.rebuy("P1")
    with pytest.raises(Refused, match="only with 1,000 chips or fewer"):
        friday.rebuy("P2")
    assert friday.stacks == {"P1": 2000, "P2": 1001, "P3": 999} and gain("P1") == -180
    assert Transfer.objects.get(reason="rebuy").amount == 80
    assert registration.credits_in_entries(user("P1").pk) == 180
    assert friday.log[-1] == "P1 rebuys, for 1,000 more chips."
    friday.direct(directing.change_level, level=2)
    assert friday.row.prizes == [380]
    with pytest.raises(Refused, match="Rebuys have closed"):
        friday.rebuy("P3")


def test_a_double_tap_buys_once_and_nobody_buys_more_than_the_stated_number(event):
    friday = event(**REBUYS).start()
    friday.showdown("P1", "P2")
    friday.direct(directing.pause)
    friday.rebuy("P2", rebuys_shown=0)
    friday.rebuy("P2", rebuys_shown=0)
    assert friday.stacks["P2"] == 1000
    friday.rebuy("P2", rebuys_shown=1)
    friday.direct(directing.resume)
    friday.showdown("P1", "P2")
    assert friday.entry("P2").knocked_out_by == ["P1"] and gain("P2") == -260
    with pytest.raises(Refused, match="You are out"):
        friday.rebuy("P2")


def test_asked_for_during_a_hand_it_is_charged_when_that_ends_and_plays_from_the_next(event):
    friday = event(**REBUYS).start()
    (felt,) = friday.felts
    button = felt.dealt_in[-1]
    friday.rebuy(button)
    friday.rebuy(button)
    assert (felt.stacks[button], gain(button), friday.entry(button).wants_rebuy) == (1000, -100, True)
    friday.fold_round(felt)
    assert (felt.hand.opening.stacks[felt.dealt_in.index(button)], gain(button)) == (2000, -180)


@pytest.mark.exhaustive
def test_it_is_judged_by_the_stack_after_the_hand(event):
    friday = event(**REBUYS).start()
    friday.rearrange(P1=600, P2=1400, P3=1000)
    friday.rebuy("P1")
    friday.rebuy("P2")
    friday.showdown("P1", "P2")
    assert (gain("P1"), friday.entry("P1").missed_purchase) == (-100, Entry.Missed.STACK)
    assert (gain("P2"), friday.stacks["P2"]) == (-180, 1800)


@pytest.mark.exhaustive
def test_a_request_can_be_taken_back_and_one_that_cannot_be_paid_for_holds_nobody_up(event):
    friday = event(**REBUYS).start()
    (felt,) = friday.felts
    small_blind, _, button = felt.dealt_in
    friday.rebuy(small_blind)
    friday.rebuy(button)
    player_requests.take_back_purchases(tournament_id=friday.id, user=user(small_blind))
    spend(button, down_to=79)
    friday.fold_round(felt)
    assert felt.live.under_way and not Purchase.objects.exists()
    assert friday.entry(button).missed_purchase == Entry.Missed.REBUY_CREDITS
    with pytest.raises(Refused, match="That takes 80 credits, and you have 79"):
        friday.rebuy(button)


def test_one_who_runs_out_and_rebuys_keeps_the_seat_misses_no_hand_and_is_not_knocked_out(event):
    friday = event(**REBUYS, bounty=20).start()
    (felt,), seat_id = friday.felts, friday.entry("P2").seat_id
    friday.showdown("P1", "P2")
    assert not felt.live.under_way and friday.row.due_at == friday.time.now + timedelta(seconds=30)
    friday.time.passes(29)
    friday.rebuy("P2")
    assert "P2" in felt.dealt_in and felt.table.hand_number == 2
    assert (friday.entry("P2").seat_id, friday.results["P2"]) == (seat_id, (None, None))
    assert not KnockOut.objects.exists() and friday.heads == {"P1": 20, "P2": 20, "P3": 20}


def test_after_30_seconds_they_are_knocked_out_and_play_goes_on(event):
    friday = event(**REBUYS, bounty=20).start()
    friday.showdown("P1", "P2")
    assert not friday.bounties_won
    friday.time.move_to(friday.row.due_at)
    with pytest.raises(Refused, match="You are out"):
        friday.rebuy("P2")
    friday.fire()
    assert (friday.results["P2"], friday.bounties_won) == ((3, None), {"P1": 20})
    assert set(friday.felts[0].dealt_in) == set(friday.stacks) == {"P1", "P3"}


def test_the_event_neither_ends_nor_fixes_its_prizes_until_all_have_decided(event):
    friday = event(**REBUYS).start()
    friday.showdown("P1", "P2", "P3")
    friday.stay_out("P3")
    assert (friday.row.status, friday.row.prizes, friday.row.level_ends_at) == ("running", None, None)
    friday.rebuy("P2")
    assert friday.results == {"P1": (None, None), "P2": (None, None), "P3": (3, None)}
    friday.showdown("P1", "P2")
    friday.fire()
    assert friday.results == {"P1": (1, 380), "P2": (2, 0), "P3": (3, 0)}


def test_a_hand_that_leaves_only_prize_places_closes_rebuys_even_to_one_who_had_asked(event):
    friday = event(**REBUYS, shares=(7000, 3000)).start()
    friday.rebuy("P3")
    friday.direct(directing.remove_player, entry_id=friday.entry("P2").pk, void_hand=True)
    assert (friday.row.prizes, gain("P3")) == ([210, 90], -100)
    assert friday.entry("P3").missed_purchase == Entry.Missed.CLOSED


def test_a_hand_belongs_to_the_level_in_which_it_was_dealt(event):
    friday = event(**REBUYS | {"players": 4}, table_size=4).start()
    friday.rebuy("P3")
    friday.fire()
    with pytest.raises(Refused, match="Rebuys have closed"):
        friday.rebuy("P4")
    friday.showdown("P1", "P2", "P3")
    assert friday.row.prizes is None and friday.stacks["P3"] == 1000
    friday.rebuy("P2")
    assert friday.row.prizes == [560]
    friday.showdown("P1", "P2")
    assert friday.results["P2"] == (4, 0)


@pytest.mark.exhaustive
def test_late_registration_closes_by_its_own_level_and_the_prizes_wait_for_the_later_of_the_two(event):
    friday = event(**REBUYS | {"rebuy_levels": 2}, late_levels=1, table_size=4).start()
    friday.rest()
    friday.direct(directing.change_level, level=2)
    friday.direct(directing.change_level, level=1)
    with pytest.raises(Refused, match="Registration has closed"):
        friday.register("P4")
    assert friday.row.prizes is None and friday.row.is_rebuy_open

    saturday = event(**REBUYS, late_levels=2, table_size=4).start()
    saturday.rest()
    saturday.direct(directing.change_level, level=2)
    saturday.direct(directing.change_level, level=1)
    saturday.register("P4")
    assert saturday.row.prizes is None and not saturday.row.is_rebuy_open
    saturday.direct(directing.change_level, level=3)
    assert saturday.row.prizes == [400]


@pytest.mark.exhaustive
def test_one_who_is_deciding_may_re_enter_instead_and_has_30_seconds_for_both(event):
    friday = event(**REBUYS, late_levels=1, re_entries=1, bounty=20).start()
    friday.showdown("P1", "P2", "P3")
    friday.re_enter("P2")
    assert friday.bounties_won == {"P1": 20} and friday.heads == {"P1": 20, "P2": 20, "P3": 20}
    friday.fire()
    assert friday.stacks == {"P1": 3000, "P2": 1000}
    friday.showdown("P1", "P2")
    friday.fire()
    assert (friday.row.status, friday.results["P1"], friday.bounties_won) == (
        "finished",
        (1, 320),
        {"P1": 80},
    )


@pytest.mark.exhaustive
def test_other_tables_play_on_and_whoever_ran_out_first_places_lower(event):
    friday = event(**REBUYS | {"players": 6}).start()
    first, second = friday.felts
    a, b, _ = first.dealt_in
    friday.showdown(a, b)
    friday.fold_round(second)
    d, _, c = sorted(second.stacks, key=second.stacks.get)
    assert second.live.under_way and not first.live.under_way
    friday.showdown(c, d)
    friday.stay_out(d)
    friday.stay_out(b)
    assert (friday.results[b], friday.results[d]) == ((6, None), (5, None))


@pytest.mark.exhaustive
def test_hand_for_hand_every_table_waits_and_a_rebuy_gives_back_its_place(event):
    friday = event(**REBUYS | {"players": 6}, shares=(3000, 2500, 2000, 1500, 1000)).start()
    first, second = friday.felts
    (a, b, _), (c, d, _) = first.dealt_in, second.dealt_in
    friday.showdown(a, b)
    friday.showdown(c, d)
    friday.rebuy(b)
    assert friday.results[d] == (6, None) and not any(felt.live.under_way for felt in friday.felts)
    friday.stay_out(d)
    assert friday.row.prizes == [204, 170, 136, 102, 68] and friday.results[d] == (6, 0)


@pytest.mark.exhaustive
def test_a_void_hand_leaves_a_request_standing_but_a_removal_ends_it(event):
    friday = event(**REBUYS).start()
    friday.rebuy("P1")
    friday.rebuy("P2")
    friday.direct(directing.remove_player, entry_id=friday.entry("P2").pk, void_hand=True)
    assert (friday.stacks, gain("P2")) == ({"P1": 2000, "P3": 1000}, -100)
    assert "removed you" in purchases.why_no_rebuy(friday.row, friday.entry("P2"))


@pytest.mark.exhaustive
def test_one_who_is_suspended_is_not_charged_for_what_they_had_asked_for(event):
    friday = event(**REBUYS).start()
    (felt,) = friday.felts
    friday.rebuy(button := felt.dealt_in[-1])
    take_out_of_play(user(button).pk)
    friday.fold_round(felt)
    assert (felt.stacks[button], gain(button)) == (1000, -100)


@pytest.mark.exhaustive
def test_a_pause_and_an_outage_use_up_none_of_the_30_seconds(event):
    friday = event(**REBUYS).start()
    friday.showdown("P1", "P2")
    friday.time.passes(5)
    friday.direct(directing.pause)
    friday.time.passes(600)
    change.advance(friday.id)
    assert friday.row.time_until(friday.entry("P2").decides_by, friday.time.now) == timedelta(seconds=25)
    friday.direct(directing.resume)
    friday.time.passes(5)
    friday.time.jump(600)
    change.advance(friday.id)
    heartbeat.beat("web_at"), heartbeat.beat("sweep_at")
    change.advance(friday.id)
    assert friday.entry("P2").is_deciding and friday.row.due_at == friday.time.now + timedelta(seconds=20)


@pytest.mark.exhaustive(but=["rebuy"])
@pytest.mark.parametrize(
    "terms", [REBUYS, {"players": 3, "late_levels": 1, "re_entries": 1}], ids=["rebuy", "re-entry"]
)
def test_30_seconds_that_begin_in_an_outage_are_no_longer_for_it(event, terms):
    friday = event(**terms).start()
    friday.showdown("P1", "P2", "P3", read=False)
    friday.time.jump(8 * 3600)
    change.advance(friday.id)
    heartbeat.beat("web_at"), heartbeat.beat("sweep_at")
    assert friday.row.due_at == friday.entry("P2").decides_by == friday.time.now + timedelta(seconds=30)


@pytest.mark.exhaustive
def test_one_who_asks_in_time_is_not_knocked_out_by_an_error_at_their_table(event):
    friday = event(**REBUYS, bounty=20).start()
    friday.showdown("P1", "P2")
    Table.objects.update(status=Table.Status.FAULTY)
    friday.rebuy("P2")
    friday.fire()
    assert friday.row.due_at > friday.time.now
    friday.direct(directing.resume_tables)
    assert (friday.stacks["P2"], gain("P2"), friday.bounties_won) == (1000, -180, {})


@pytest.mark.exhaustive
def test_rebuys_count_toward_a_guarantee_and_a_cancellation_refunds_them(event):
    friday = event(**REBUYS, guarantee=400).start()
    friday.rearrange(P1=1000, P2=1000, P3=1000, resume=False)
    friday.rebuy("P1")
    friday.direct(directing.change_level, level=2)
    assert friday.row.prizes == [400] and Transfer.objects.get(reason="pool").amount == 20
    friday.direct(directing.cancel)
    assert [gain(name) for name in ("P1", "P2", "P3")] == [0, 0, 0]


def test_cancelled_while_it_waits_for_a_decision_the_prizes_were_never_reached(event):
    friday = event(**REBUYS, shares=(7000, 3000), bounty=20).start()
    friday.showdown("P1", "P2")
    friday.direct(directing.cancel)
    assert [gain(name) for name in ("P1", "P2", "P3")] == [20, -20, 0]


@pytest.mark.exhaustive
def test_a_rebuy_alone_puts_credits_at_stake_and_for_chips_only_none_move(event):
    assert event(**REBUYS, entry=0).row.has_credits_at_stake
    friday = event(**REBUYS | {"rebuy_price": 50_000}, is_private=True, is_for_chips=True).start()
    friday.showdown("P1", "P2")
    friday.rebuy("P2")
    assert (gain("P2"), friday.entry("P2").paid_in) == (0, 50_100)


@pytest.mark.exhaustive
def test_a_tournament_without_rebuys_or_that_has_not_started_says_so(event):
    with pytest.raises(Refused, match="has not started"):
        event(**REBUYS).rebuy("P1")
    with pytest.raises(Refused, match="has no rebuys"):
        event(players=2).start().rebuy("P1")
