"""A resting site meets a backup that is put back, Redis's own snapshot, a locked seat, and a damaged database."""

from threading import current_thread
from types import SimpleNamespace

import pytest
from django.db import DatabaseError

from accounts.plumbing import redis
from config.celery import app
from config.startup import upkeep
from tables.models import Heartbeat, Table
from tables.play import heartbeat, pulses, rest
from tests.config.test_rest import HOUR, MINUTE, empty_table, running  # noqa: F401
from tests.support.stalls import locked

# ruff: noqa: F811


def test_a_backup_gets_its_time_back_although_its_rest_went_on(
    running, empty_table, settings, redis_url, monkeypatch
):
    settings.REDIS_URL = redis_url
    monkeypatch.setattr(rest, "LENGTH", rest.LENGTH / 5)
    running.settles()
    backup, left = [Heartbeat.objects.get(), Table.objects.get()], empty_table.seconds_left
    running.runs(5 * MINUTE)
    for row in backup:
        row.save()
    pulses._heard.clear()
    running.time.jump(HOUR)
    running.start()
    running.runs(2)
    assert heartbeat.is_up() and left <= empty_table.seconds_left <= left + rest.LENGTH.total_seconds()


def test_pulses_that_redis_loads_from_its_snapshot_are_no_outage(running, settings, redis_url, caplog):
    settings.REDIS_URL = redis_url
    running.settles()
    (snapshot,) = redis.run(lambda pipe: pipe.hgetall("pulses"))
    running.runs(MINUTE)
    redis.run(lambda pipe: pipe.hset("pulses", mapping=snapshot))
    running.runs(6)
    assert running.is_resting and not caplog.text


@pytest.mark.postgresql
def test_a_seat_that_is_locked_as_its_tab_closes_still_goes_away(running):
    felt = running.seat("Ada")
    running.settles()
    running.seated.clear()
    with locked(felt.seat("Ada")):
        running.runs(2)
    running.runs(24)
    assert felt.seat("Ada").is_away


@pytest.fixture
def beat(running, monkeypatch):
    """`serve`'s, with the times at which it sent a task."""
    scheduler, sent = upkeep.OneProcessScheduler(app, worker=current_thread()), []
    running.settles()
    monkeypatch.setattr(upkeep, "_upkeep", running.upkeep)
    monkeypatch.setattr(
        upkeep, "sleep", lambda seconds: (running.time.jump(seconds), heartbeat.beat("web_at", "web"))
    )
    monkeypatch.setattr(scheduler, "apply_async", lambda *args, **kwargs: sent.append(running.time.now))
    return SimpleNamespace(
        ticks=lambda: scheduler.apply_entry(scheduler.schedule[upkeep.run.name]), sent=sent
    )


def test_beat_outlives_any_error_in_an_idle_round(beat, monkeypatch):
    def damaged():
        raise DatabaseError("database disk image is malformed")

    monkeypatch.setattr(upkeep.last_commit, "mark", damaged)
    beat.ticks()
    assert len(beat.sent) == 1


def test_beat_turns_to_the_rest_of_its_schedule_with_a_fresh_pulse(beat, time):
    """It may sleep for another round there."""
    beat.ticks()
    assert not beat.sent and pulses.heard()[pulses.SWEEP].at == time.now.timestamp()
