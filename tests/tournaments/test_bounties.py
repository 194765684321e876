"""Flat and progressive bounties: who takes them, and what becomes of those still on a head."""

import json

import pytest

from config.privacy import download
from tests.tournaments.event import gain, user
from tournaments import audit, history
from tournaments.models import Entry
from tournaments.models.totals import totals_of
from tournaments.running import directing, prizes, registration

pytestmark = pytest.mark.light

BOUNTY = {"players": 3, "bounty": 25}
FOUR = BOUNTY | {"players": 4, "table_size": 4}
TIED = ("Qs Qh", "Qd Qc")


def gains(friday):
    return {name: gain(name) for name in friday.results}


def remove(friday, name):
    friday.direct(directing.remove_player, entry_id=friday.entry(name).pk, void_hand=True)


def test_a_bounty_lies_outside_the_pool_is_paid_at_the_knock_out_and_the_winner_takes_their_own(event):
    friday = event(**BOUNTY).start()
    assert (friday.row.prizes, friday.heads) == ([225], {"P1": 25, "P2": 25, "P3": 25})
    friday.showdown("P1", "P2")
    assert (gain("P1"), friday.heads) == (-75, {"P1": 25, "P3": 25})
    assert friday.log[-1] == "P1 knocks out P2, and wins a bounty of 25."
    friday.showdown("P1", "P3")
    assert gains(friday) == {"P1": 200, "P2": -100, "P3": -100} and not friday.heads


def test_half_of_a_progressive_one_is_paid_rounded_up_and_the_rest_goes_on_the_winners_head(event):
    friday = event(**BOUNTY, is_progressive=True).start()
    friday.rearrange(P1=500, P2=500, P3=2000)
    friday.showdown("P1", "P2")
    assert (friday.bounties_won, friday.heads) == ({"P1": 13}, {"P1": 37, "P3": 25})
    assert friday.log[-1] == "P1 knocks out P2, and wins a bounty of 13. Their own goes up by 12."
    friday.showdown("P3", "P1")
    assert friday.bounties_won == {"P1": 13, "P3": 19 + 43}


@pytest.mark.exhaustive
def test_it_goes_to_the_winner_of_the_pot_with_their_last_chips_not_of_the_main_pot(event):
    friday = event(**BOUNTY).start()
    friday.rearrange(P1=200, P2=2000, P3=800)
    friday.showdown("P1", "P2", "P3")
    assert friday.bounties_won == {"P2": 25}


def test_equal_hands_share_it_with_the_odd_credit_left_of_the_button(event):
    friday = event(**BOUNTY, is_progressive=True).start()
    first, out, second = friday.felts[0].dealt_in
    friday.showdown(second, first, out, **{first: TIED[0], second: TIED[1], out: "5s 5h"})
    assert (friday.bounties_won, friday.heads) == ({first: 7, second: 6}, {first: 31, second: 31})


@pytest.mark.exhaustive
def test_each_re_entry_brings_a_fresh_one(event):
    friday = event(**BOUNTY, is_progressive=True, late_levels=1, re_entries=1).start()
    friday.showdown("P1", "P2")
    friday.re_enter("P2")
    assert friday.heads == {"P1": 37, "P2": 25, "P3": 25}
    assert prizes.prizes_of(friday.row, prizes.field_of(friday.row)) == (300,)


@pytest.mark.exhaustive
def test_a_guarantee_is_of_the_pool_and_a_default_prize_is_at_least_what_an_entry_puts_in_it(event):
    assert event(**BOUNTY, guarantee=280).start().row.prizes == [280]
    field = prizes.Field(players=20, entries=20, left=20)
    assert prizes.prizes_of(event(bounty=90).row, field) == (103, 57, 40)


def test_a_removed_players_goes_to_first_place(event):
    friday = event(**BOUNTY, is_progressive=True).start()
    friday.showdown("P2", "P3")
    remove(friday, "P2")
    assert friday.bounties_won == {"P1": 25 + 37, "P2": 13}


@pytest.mark.exhaustive
def test_a_removed_player_who_runs_out_in_their_last_hand_was_knocked_out(event):
    friday = event(**BOUNTY).start()
    friday.showdown("P1", "P2", read=False)
    assert friday.entry("P2").state == "in"
    Entry.objects.filter(pk=friday.entry("P2").pk).update(was_removed=True)
    friday.felts[0].fire()
    assert friday.bounties_won == {"P1": 25}


def test_cancelled_before_the_prizes_the_pool_is_refunded_bounties_stand_and_the_removed_get_theirs(event):
    friday = event(**FOUR, is_progressive=True).start()
    friday.showdown("P1", "P2")
    remove(friday, "P3")
    friday.direct(directing.cancel)
    assert gains(friday) == {"P1": 25, "P2": -25, "P3": 0, "P4": 0}


@pytest.mark.exhaustive
def test_cancelled_after_the_prizes_those_left_take_their_own_too(event):
    friday = event(**BOUNTY, shares=(6000, 4000)).start()
    friday.rearrange(P1=1000, P2=1000, P3=1000)
    friday.showdown("P1", "P2")
    friday.rearrange(P1=2000, P3=1000)
    friday.direct(directing.cancel)
    assert gains(friday) == {"P1": 90 + 30 + 50 - 100, "P2": -100, "P3": 90 + 15 + 25 - 100}


@pytest.mark.exhaustive
def test_before_the_start_the_whole_entry_is_refunded(event):
    friday = event(**BOUNTY)
    registration.unregister(tournament_id=friday.id, user=user("P1"))
    friday.direct(directing.cancel)
    assert (gain("P1"), gain("P2"), friday.bounties_won) == (0, 0, {})


def test_totals_and_leaderboards_count_rebuys_and_bounties(event, django_assert_num_queries):
    friday = event(**BOUNTY, rebuy_levels=1, rebuys=1, rebuy_price=80).start()
    friday.showdown("P1", "P2", "P3")
    friday.rebuy("P2")
    friday.stay_out("P3")
    friday.showdown("P1", "P2")
    row = friday.row
    with django_assert_num_queries(2):
        totals = [(it.entry.name, it.paid_in, it.won, it.knock_outs) for it in totals_of(row).values()]
    assert totals == [("P1", 100, 380, 2), ("P2", 180, 0, 0), ("P3", 100, 0, 0)]
    nets = {finish.user_id: finish.net for finish in history.ranked_finishes([friday.id])[friday.id]}
    assert nets == {user(name).pk: gain(name) for name in friday.results}


@pytest.mark.exhaustive
def test_a_players_download_has_their_purchases_bounties_and_deals(event):
    friday = event(**BOUNTY, rebuy_levels=1, rebuys=1, rebuy_price=80).start()
    friday.rearrange(P1=1000, P2=1000, P3=1000, resume=False)
    friday.rebuy("P1")
    friday.direct(directing.change_level, level=2)
    friday.propose("P1", P1=105, P2=100, P3=100)
    friday.answer("P2", "P3")
    data = json.loads("".join(download.own_data(user("P1"))))
    assert [(row["kind"], row["price"]) for row in data["purchases"]] == [("rebuy", 80)]
    assert [(row["kind"], row["amount"]) for row in data["payouts"]] == [("deal", 105), ("own bounty", 25)]
    assert [(row["amount"], row["accepts"]) for row in data["deals"]] == [(105, True)]


@pytest.mark.parametrize(
    ("column", "fault"),
    [
        ("bounty", "took 75 in bounties, and 51 are paid or on heads"),
        ("bounties_won", "counts 1 in bounties, and has 0 on record"),
        ("times_rebought", "gave out 4,000 chips, and 3,000 are on record"),
        ("has_added_on", "disagree on whether it took the add-on"),
        ("deal_share", "counts 1 in shares of deals, and has 0 on record"),
    ],
)
@pytest.mark.exhaustive
def test_the_audit_finds_what_does_not_add_up(event, column, fault):
    entry = event(**BOUNTY).start().entry("P1")
    Entry.objects.filter(pk=entry.pk).update(**{column: 1})
    assert fault in " ".join(audit.tournament_faults())
    entry.save()
