"""Real processes of a site that has gone to rest, which takes it 20 seconds."""

import signal

import pytest

from tables.models import Heartbeat
from tables.play import seat_actions
from tests.bench.quiet import is_healthy
from tests.support.programs import eventually, stop
from tests.support.site import procfile
from tests.support.vocabulary import Felt
from tests.support.wire import Wire

pytestmark = pytest.mark.exhaustive


def is_resting():
    return Heartbeat.objects.filter(rests_until__isnull=False).exists()


@pytest.mark.once
def test_serve_wakes_for_a_hand_that_another_process_sets_up(site):
    site.serve()
    felt = Felt.opened("Ada")
    ada = Wire(site.url, felt.table, felt.seat("Ada").user)
    eventually(is_resting, 60)
    eventually(lambda: felt.seat("Ada").seen_at == Heartbeat.objects.get().rests_until, 20)
    assert is_healthy(site.url)
    felt.join("Ben")
    ada.sees('data-hand="1"')
    eventually(lambda: not is_resting())
    assert is_healthy(site.url) and "was down" not in site.log.read_text()


@pytest.mark.once
def test_serve_gives_time_back_after_it_is_killed_at_rest(site):
    felt = Felt.opened("Ada")
    seat_actions.leave(**felt.by("Ada"))
    site.serve()
    eventually(is_resting, 60)
    due_at, rested_at = felt.table.due_at, Heartbeat.objects.get().up_at
    site.stop()
    eventually(lambda: felt.seconds_left < (due_at - rested_at).total_seconds() - 6, 20)
    site.serve()
    eventually(lambda: "was down for at most" in site.log.read_text() and is_healthy(site.url), 20)
    assert felt.table.due_at > due_at


@pytest.mark.postgresql
def test_healthz_tells_of_a_worker_that_dies_at_rest(redis_url, site):
    site.environment["REDIS_URL"] = redis_url
    site.start(*procfile("web", site.port), port=site.port)
    worker = site.start(*procfile("worker"))
    site.start(*procfile("beat"))
    eventually(is_resting, 60)
    assert is_healthy(site.url)
    stop(worker, signal.SIGKILL)
    eventually(lambda: not is_healthy(site.url), 20)
    site.start(*procfile("worker"))
    eventually(lambda: is_healthy(site.url), 30)
    assert "was down for" in site.log.read_text() and "at most" not in site.log.read_text()
    # Each 503 is logged as an error.
    site.stop()
    site.log.unlink()
