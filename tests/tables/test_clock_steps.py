"""The system's clock is set back or forward while people play."""

from datetime import timedelta
from unittest.mock import patch

import pytest

from accounts.friends import online
from config.celery import app
from config.startup.celery_classes import Scheduler
from tables.chat import pace, sending
from tables.play import heartbeat, outage, presence, timers

HOUR = 3600
either_way = pytest.mark.parametrize("step", [-HOUR, HOUR], ids=["back", "forward"])


def both_halves_beat():
    for half in ("web_at", "sweep_at", "web_at", "sweep_at"):
        heartbeat.beat(half)


@either_way
def test_a_turn_keeps_its_time_and_nobody_loses_their_seat(felt, step):
    table = felt("Ada", "Ben")
    table.deal()
    table.time.passes(3)
    table.time.jump(step)
    assert not heartbeat.is_up()
    timers.wake(table.id)
    presence.review(table.id)
    both_halves_beat()
    assert heartbeat.is_up() and table.seconds_left == 27
    assert [(seat.seen_at, seat.state) for seat in table.live.seats] == [(table.time.now, "playing")] * 2


@either_way
def test_what_happens_before_the_heartbeat_notices_is_not_moved_twice(felt, step):
    table = felt("Ada", "Ben")
    table.deal()
    table.time.jump(step)
    table.act(table.to_act, "call")
    presence.renew({(table.id, table.seat("Ada").user_id)})
    both_halves_beat()
    assert (table.seconds_left, table.seat("Ada").seen_at) == (30, table.time.now)


def test_what_happens_while_the_time_is_being_given_back_is_not_moved_twice(felt):
    table = felt("Ada", "Ben")
    table.deal()
    ada, before = table.seat("Ada").user, table.time.now
    table.time.jump(-HOUR)
    noticed_at = table.time.now
    table.time.jump(3)
    table.act(table.to_act, "call")
    presence.renew({(table.id, ada.pk)})
    online.renew([ada.pk])
    outage.give_back(since=before, now=noticed_at)
    assert (table.seconds_left, table.seat("Ada").seen_at) == (30, table.time.now)
    assert table.seat("Ben").seen_at == noticed_at and online.among([ada.pk])


def test_leases_run_out_as_usual_after_a_step_back(felt):
    table = felt("Ada")
    ada = table.seat("Ada").user
    online.renew([ada.pk])
    table.time.passes(0)
    table.time.offline.add(ada)
    table.time.jump(-HOUR)
    both_halves_beat()
    assert online.among([ada.pk])
    table.time.passes(21)
    assert table.seat("Ada").is_away and not online.among([ada.pk])


def test_cards_shown_before_the_heartbeat_notices_do_not_put_off_the_next_hand(felt):
    table = felt("Ada", "Ben")
    table.deal()
    (winner,) = {"Ada", "Ben"} - {table.to_act}
    table.fold_round()
    table.time.jump(-HOUR)
    table.act(winner, "show")
    both_halves_beat()
    assert table.seconds_left < 10


def test_what_was_said_before_a_step_back_silences_nobody(felt):
    table = felt("Ada")
    ada = table.seat("Ada").user
    for _ in range(pace.MAX_BURST):
        sending.say(table=table.table, user=ada, text="Hello")
    table.time.jump(-HOUR)
    assert sending.say(table=table.table, user=ada, text="Still here").text == "Still here"


def test_a_worker_that_dies_after_a_step_back_is_missed(felt):
    table = felt("Ada")
    table.time.passes(0)
    table.time.jump(-HOUR)
    for _ in range(7):
        heartbeat.beat("web_at")
        table.time.jump(1)
    assert not heartbeat.is_up()


def test_a_host_whose_clock_is_a_second_behind_moves_no_deadline(felt):
    table = felt("Ada", "Ben")
    table.deal()
    due_at = table.table.due_at
    table.time.jump(-1)
    both_halves_beat()
    assert heartbeat.is_up() and table.table.due_at == due_at


@either_way
def test_beat_goes_on_sending_the_sweep(time, step):
    with patch.object(app, "now", lambda: time.now), patch.object(Scheduler, "apply_entry") as send:
        scheduler = Scheduler(app)
        time.jump(5)
        scheduler.tick()
        time.jump(step)
        send.reset_mock()
        until = time.now + timedelta(seconds=9)
        while time.now < until:
            time.jump(max(0.01, scheduler.tick()))
    assert [call.args[0].name for call in send.call_args_list].count("config.startup.upkeep.run") in (4, 5)
