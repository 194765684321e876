"""Pauses and hold-ups: which clocks stand still, and for how long a host can stop play."""

from datetime import timedelta
from unittest.mock import patch

import pytest

from accounts.refusal import Refused
from engine.tournament.levels import Break, Level
from tables.models import Table
from tables.play import heartbeat, repair
from tests.support.vocabulary import client_of
from tests.tournaments.event import gain, user
from tournaments import tasks
from tournaments.running import change, directing

pytestmark = pytest.mark.light

HOUR = timedelta(hours=1)


@pytest.fixture
def private(event):
    return lambda **changes: event(**{"players": 3, "by": user("Host"), "is_private": True} | changes).start()


def host(event, step, **arguments):
    event.direct(step, by=user("Host"), **arguments)


def wait(event, time):
    event.time.move_to(event.time.now + time)
    change.advance(event.id)


def sweep():
    with patch.object(tasks.advance, "delay", tasks.advance):
        tasks.sweep()


def test_a_private_event_that_stands_paused_for_24_hours_is_cancelled_and_all_see_it_coming(private):
    friday = private()
    host(friday, directing.pause)
    assert friday.row.due_at == friday.time.now + 24 * HOUR
    friday.fold_round(felt := friday.felts[0])
    url, deadline = (
        friday.row.get_absolute_url(),
        "Sat 6 Mar 2027, 19:10 UTC</time>, the tournament is cancelled",
    )
    assert deadline in client_of(user("P1")).get(url).text
    assert deadline in client_of(user("Host")).get(f"{url}console/").text
    assert (felt.banner.countdown, felt.banner.ends_at) == ("Cancelled in", friday.row.due_at.isoformat())
    friday.fire()
    assert (friday.row.status, gain("P1"), gain("P2"), gain("P3")) == ("cancelled", 0, 0, 0)
    assert (
        "It stood paused for 24 hours. You have your 100 credits back." in client_of(user("P1")).get("/").text
    )


@pytest.mark.parametrize("changes", [{"entry": 0}, {"is_private": False, "by": None}])
@pytest.mark.exhaustive
def test_a_free_or_public_event_can_stand_paused(private, changes):
    friday = private(**changes)
    friday.direct(directing.pause, by=friday.row.creator)
    wait(friday, 25 * HOUR)
    assert (friday.row.status, friday.row.due_at) == ("running", None)


@pytest.mark.parametrize(("minutes_played", "hours_left"), [(59, 4), (60, 24)])
def test_pauses_add_up_until_there_has_been_an_hour_of_play(private, minutes_played, hours_left):
    friday = private()
    host(friday, directing.pause)
    wait(friday, 20 * HOUR)
    host(friday, directing.resume)
    wait(friday, timedelta(minutes=minutes_played))
    console = client_of(user("Host")).get(f"{friday.row.get_absolute_url()}console/").text
    assert f"after {hours_left} h it is cancelled" in console
    host(friday, directing.pause)
    assert friday.row.due_at == friday.time.now + hours_left * HOUR


def test_the_hosts_breaks_count_as_pauses(private):
    friday = private()
    host(friday, directing.call_break, minutes=20 * 60)
    friday.fold_round(friday.felts[0])
    with pytest.raises(Refused, match="add up to 24 hours"):
        host(friday, directing.add_time, minutes=4 * 60)
    friday.fire()
    with pytest.raises(Refused, match="add up to 24 hours"):
        host(friday, directing.call_break, minutes=4 * 60)
    host(friday, directing.pause)
    assert 3.9 * HOUR < friday.row.due_at - friday.time.now <= 4 * HOUR


@pytest.mark.exhaustive
def test_a_break_that_the_structure_lists_is_no_pause(private):
    friday = private(structure=(Level(10, 20, 0, 1), Break(24 * 60), Level(20, 40, 0, 60)))
    friday.fire()
    friday.fold_round(friday.felts[0])
    friday.fire()
    assert friday.felts[0].table.hand_number == 2


@pytest.mark.exhaustive
def test_an_outage_is_not_counted_against_a_pause(private):
    friday = private()
    host(friday, directing.pause)
    wait(friday, 23 * HOUR)
    friday.time.jump(2 * 3600)
    change.advance(friday.id)
    heartbeat.beat("web_at"), heartbeat.beat("sweep_at")
    change.advance(friday.id)
    assert friday.row.due_at == friday.time.now + HOUR


def test_a_pause_stops_a_break_which_goes_on_from_there(event, client):
    friday = event(players=3).start()
    friday.direct(directing.call_break, minutes=5)
    friday.fold_round(felt := friday.felts[0])
    wait(friday, timedelta(minutes=2))
    friday.direct(directing.pause)
    wait(friday, HOUR)
    for page in ("", "clock/"):
        text = client.get(friday.row.get_absolute_url() + page).text
        assert "Break paused at" in text and "<span>3:00</span>" in text and "data-countdown" not in text
    assert felt.banner.ends_at is None
    friday.direct(directing.resume)
    assert friday.row.due_at == friday.time.now + timedelta(minutes=3) and not felt.live.under_way


@pytest.mark.parametrize(
    ("changes", "is_held_up"),
    [
        ({"players": 4, "shares": (5000, 3000, 2000)}, True),
        ({"players": 3}, True),
        ({"players": 6}, False),
    ],
    ids=["hand-for-hand", "the only table", "the others play on"],
)
def test_the_level_stands_still_while_an_error_holds_up_every_table(event, changes, is_held_up):
    friday = event(**changes).start()
    ends_at, faulty = friday.row.level_ends_at, friday.felts[-1]
    Table.objects.filter(pk=faulty.id).update(status="faulty")
    sweep()
    wait(friday, HOUR / 2)
    repair.resume(table_id=faulty.id)
    assert friday.row.level_ends_at == ends_at + is_held_up * HOUR / 2
