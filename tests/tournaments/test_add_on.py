"""The add-on and its break, and the purchases of bots."""

from datetime import timedelta

import pytest

from accounts.models import Transfer
from accounts.refusal import Refused
from engine.tournament.levels import Break, Level
from tests.tournaments.event import STEADY, gain
from tournaments.models import Purchase
from tournaments.running import change, directing

pytestmark = pytest.mark.light

ADD_ON = {"players": 3, "rebuy_levels": 1, "add_on_chips": 1500, "add_on_price": 60}


def to_the_break(friday):
    friday.fire()
    for felt in friday.felts:
        friday.fold_round(felt)
    return friday


def test_it_is_offered_once_to_all_in_a_break_that_is_made_for_it(event):
    friday = event(**ADD_ON).start()
    friday.rearrange(P1=2500, P2=300, P3=200)
    with pytest.raises(Refused, match="in the break after level 1"):
        friday.add_on("P1")
    before = to_the_break(friday).stacks
    assert friday.row.hold_ends_at == friday.time.now + timedelta(minutes=3)
    for name in ("P1", "P1", "P2"):
        friday.add_on(name)
    assert friday.stacks == before | {"P1": before["P1"] + 1500, "P2": before["P2"] + 1500}
    assert (gain("P1"), friday.row.prizes) == (-160, None)
    friday.fire()
    assert friday.row.prizes == [420] and sum(friday.felts[0].hand.opening.stacks) == 6000
    assert friday.row.level_ends_at == friday.time.now + timedelta(minutes=60)
    with pytest.raises(Refused, match="The add-on has closed"):
        friday.add_on("P3")


@pytest.mark.exhaustive
def test_the_structures_own_break_serves_and_an_earlier_or_later_one_offers_nothing(event):
    structure = (STEADY[0], Break(5), STEADY[1], Break(10), STEADY[1], Break(2), STEADY[1])
    friday = event(**ADD_ON | {"rebuy_levels": 2}, structure=structure).start()
    for minutes, is_offered in ((5, False), (10, True), (2, False)):
        row = to_the_break(friday).row
        assert (row.hold_ends_at - friday.time.now, row.is_add_on_open) == (
            timedelta(minutes=minutes),
            is_offered,
        )
        friday.fire()


@pytest.mark.exhaustive
def test_levels_that_are_noticed_late_or_skipped_still_bring_the_break(event):
    friday = event(**ADD_ON).start()
    friday.time.move_to(friday.time.now + timedelta(hours=5))
    change.advance(friday.id)
    saturday = event(**ADD_ON).start()
    saturday.direct(directing.change_level, level=5)
    assert [(it.row.level_number, it.row.is_add_on_open) for it in (friday, saturday)] == [
        (2, True),
        (5, True),
    ]


def test_asked_for_in_the_last_hand_it_saves_nobody_who_runs_out_unless_they_rebuy(event):
    friday = event(**ADD_ON | {"players": 4}, table_size=4, rebuys=1, rebuy_price=80).start()
    friday.fire()
    friday.add_on("P2")
    friday.add_on("P3")
    friday.showdown("P1", "P2", "P3")
    assert (friday.stacks["P2"], gain("P2")) == (0, -100)
    friday.rebuy("P2")
    friday.stay_out("P3")
    assert (friday.stacks["P2"], gain("P2"), gain("P3")) == (2500, -240, -100)
    friday.fire()
    assert friday.row.prizes == [540]


@pytest.mark.exhaustive
def test_the_director_cannot_end_its_break_on_anybody_but_can_make_a_last_call(event):
    friday = to_the_break(event(**ADD_ON).start())
    friday.add_on("P1")
    friday.direct(directing.resume)
    assert friday.row.hold_ends_at == friday.time.now + timedelta(seconds=30)
    with pytest.raises(Refused, match="offered to all"):
        friday.direct(directing.resume)
    friday.add_on("P2")
    friday.add_on("P3")
    friday.direct(directing.resume)
    assert friday.row.prizes == [480] and friday.felts[0].live.under_way


@pytest.mark.exhaustive
def test_a_pause_keeps_it_open(event):
    friday = to_the_break(event(**ADD_ON).start())
    friday.direct(directing.pause)
    friday.time.passes(3600)
    friday.direct(directing.resume)
    assert friday.row.is_add_on_open and friday.row.due_at == friday.time.now + timedelta(minutes=3)


@pytest.mark.exhaustive
def test_there_is_no_break_for_it_once_only_prize_places_are_left(event):
    friday = event(**ADD_ON, shares=(7000, 3000)).start()
    friday.showdown("P1", "P2")
    friday.fire()
    assert (friday.row.prizes, friday.row.level_number, friday.row.is_on_break) == ([210, 90], 2, False)


@pytest.mark.exhaustive
def test_bots_take_it_however_small_so_that_a_free_one_gives_a_person_no_lead(event):
    terms = {"players": 1, "add_on_chips": 150, "add_on_price": 0, "bots_fill": True}
    friday = event(**ADD_ON | terms)
    friday.fire()
    friday.direct(directing.change_level, level=2)
    friday.add_on("P1")
    assert set(friday.stacks.values()) == {1150}


def test_bots_rebuy_however_high_the_blinds(event):
    terms = {"rebuy_levels": 1, "rebuys": 2, "structure": (Level(500, 1000, 0, 600),)}
    friday = event(**terms).add_bots(2).start()
    friday.play_out()
    assert friday.row.entries.get(place=2).times_rebought == 2


def test_a_bot_that_is_being_removed_does_not_take_it(event):
    friday = event(**ADD_ON | {"players": 2}, table_size=4).add_bots(2).start()
    (felt,) = friday.felts
    removed, other = friday.row.entries.filter(user=None)
    friday.direct(directing.remove_player, entry_id=removed.pk)
    friday.direct(directing.change_level, level=2)
    while felt.live.under_way:
        if felt.to_act in ("P1", "P2"):
            felt.act(felt.to_act, "fold")
        else:
            felt.fire()
    felt.fire()
    assert felt.table.status == "open"
    friday.fire()
    assert friday.row.prizes == [460] and Purchase.objects.get().entry == other


@pytest.mark.exhaustive
def test_the_house_pays_for_the_rebuys_and_add_ons_of_bots_and_takes_their_bounties(event):
    terms = ADD_ON | {"players": 0, "rebuys": 2, "rebuy_price": 80, "bounty": 25, "is_progressive": True}
    structure = (Level(150, 300, 0, 4), Level(500, 1000, 0, 1))
    friday = event(**terms, structure=structure, table_size=4).add_bots(7).start()
    friday.play_out()
    entries = friday.row.entries.all()
    assert set(Purchase.objects.values_list("kind", flat=True)) == {"rebuy", "add-on"}
    assert sum(entry.won for entry in entries) == sum(entry.paid_in for entry in entries)
    assert sum(friday.bounties_won.values()) == 7 * 25
    assert set(Transfer.objects.filter(reason="rebuy").values_list("source__kind", flat=True)) == {"house"}
    assert set(Transfer.objects.filter(reason="bounty").values_list("target__kind", flat=True)) == {"house"}
