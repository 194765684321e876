"""The 30 seconds to decide on re-entry, and the warning of a late registration that closes at once."""

from datetime import timedelta

import pytest

from accounts.refusal import Refused
from tables.play import heartbeat
from tests.support.vocabulary import client_of
from tests.tournaments.event import director, gain, user
from tests.tournaments.forms import friday_form
from tournaments.running import change, directing, registration

OPEN = {"players": 3, "late_levels": 2, "re_entries": 1}


def re_enter(event, name):
    registration.re_enter(tournament_id=event.id, user=user(name))


def test_when_two_of_three_go_out_together_the_event_waits_and_one_re_enters(event):
    friday = event(**OPEN).start()
    level_ends_at = friday.row.level_ends_at
    friday.showdown("P1", "P2", "P3")
    assert (friday.row.status, friday.row.prizes) == ("running", None)
    page = client_of(user("P2")).get(f"{friday.row.get_absolute_url()}standing/").text
    assert "Re-enter for 100" in page and 'data-countdown="30000"' in page
    friday.time.passes(29)
    change.advance(friday.id)
    re_enter(friday, "P2")
    (felt,) = friday.felts
    assert felt.stacks == {"P1": 3000, "P2": 1000} and felt.live.under_way
    assert friday.row.level_ends_at == level_ends_at + timedelta(seconds=29)
    friday.showdown("P1", "P2")
    assert friday.results == {"P1": (1, 400), "P2": (2, 0), "P3": (3, 0)}


def test_after_30_seconds_it_ends_and_is_paid(event):
    friday = event(**OPEN).start()
    friday.showdown("P1", "P2", "P3")
    assert friday.row.due_at == friday.time.now + timedelta(seconds=30) and gain("P1") == -100
    friday.time.move_to(friday.row.due_at)
    with pytest.raises(Refused, match="Re-entry has closed"):
        re_enter(friday, "P2")
    friday.fire()
    assert (friday.row.status, gain("P1")) == ("finished", 200)


def test_the_prizes_are_not_fixed_nor_a_hand_dealt_until_all_have_decided(event):
    friday = event(**OPEN | {"players": 4}, table_size=4, shares=(7000, 3000)).start()
    friday.showdown("P1", "P3", "P4")
    (felt,) = friday.felts
    for name in ("P3", "P4"):
        assert friday.row.prizes is None and "decide on re-entry" in felt.banner.waiting
        client_of(user(name)).post(f"{friday.row.get_absolute_url()}stay-out/")
    assert friday.row.prizes == [280, 120] and felt.live.under_way


@pytest.mark.exhaustive
def test_the_30_seconds_begin_when_the_player_can_first_re_enter(event):
    friday = event(**OPEN).start()
    friday.showdown("P1", "P2", "P3", read=False)
    change.advance(friday.id)
    friday.felts[0].fire()
    assert friday.row.due_at == friday.time.now + timedelta(seconds=30)


@pytest.mark.exhaustive
def test_an_outage_does_not_use_up_the_time_to_decide(event):
    friday = event(**OPEN).start()
    friday.showdown("P1", "P2", "P3")
    friday.time.passes(10)
    friday.time.jump(600)
    change.advance(friday.id)
    heartbeat.beat("web_at"), heartbeat.beat("sweep_at")
    change.advance(friday.id)
    assert friday.row.due_at == friday.time.now + timedelta(seconds=20)


@pytest.mark.exhaustive
def test_nobody_waits_for_a_removed_player_or_once_the_last_late_level_is_over(event):
    duel = event(**OPEN | {"players": 2}).start()
    duel.direct(directing.remove_player, entry_id=duel.entry("P2").pk, void_hand=True)
    friday = event(**OPEN).start()
    friday.direct(directing.change_level, level=3)
    friday.showdown("P1", "P2", "P3")
    assert (duel.row.status, friday.row.status) == ("finished", "finished")


@pytest.mark.parametrize(
    ("typed", "is_warned"),
    [
        ({}, True),
        ({"least_players": "3"}, True),
        ({"least_players": "4"}, False),
        ({"late_levels": "0"}, False),
        ({"shares": ""}, False),
        ({"bots_fill": "on"}, False),
    ],
)
def test_the_form_warns_when_late_registration_could_close_at_once(felt, typed, is_warned):
    dee = client_of(director())
    form = friday_form(dee, **{"late_levels": "2", "shares": "50/30/20"} | typed)
    warning = "With 3 entrants or fewer at the start, every place is paid"
    assert (warning in form.send(tool="warn").text) == is_warned
    page = dee.get(form.save().get_absolute_url()).text
    assert (warning in page) == ("With 3 entrants or fewer, that is at the start" in page) == is_warned
