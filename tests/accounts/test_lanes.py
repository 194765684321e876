"""The worker's extra threads: no job is lost or doubled, and a failure stops nothing."""

from queue import SimpleQueue
from threading import Event
from types import SimpleNamespace

import pytest

from accounts.plumbing import lanes

PATIENCE = 10


@pytest.fixture
def in_a_worker(monkeypatch):
    monkeypatch.setattr(lanes, "current_app", SimpleNamespace(current_worker_task=object()))


def held(lane, key):
    """Start a job that runs until the event that this returns is set."""
    has_begun, may_end = Event(), Event()
    lane.run(key, lambda: (has_begun.set(), may_end.wait(PATIENCE)))
    assert has_begun.wait(PATIENCE)
    return may_end


def test_what_is_asked_for_while_its_key_runs_is_done_once_afterwards_and_holds_up_no_other(in_a_worker):
    lane, done = lanes.Lane("test", threads=2), SimpleQueue()
    may_end = held(lane, "slow")
    for _ in range(3):
        lane.run("slow", lambda: done.put("again"))
    lane.run("other", lambda: done.put("other"))
    assert done.get(timeout=PATIENCE) == "other"
    may_end.set()
    assert done.get(timeout=PATIENCE) == "again"
    lane.run("slow", lambda: done.put("last"))
    assert done.get(timeout=PATIENCE) == "last"


def test_keys_take_their_turns_in_order_however_often_one_asks(in_a_worker):
    lane, done = lanes.Lane("test", threads=1), SimpleQueue()
    may_end = held(lane, "a")
    for key in "bcbab":
        lane.run(key, lambda key=key: done.put(key))
    may_end.set()
    assert [done.get(timeout=PATIENCE) for _ in range(3)] == ["b", "c", "a"]


def test_a_failure_is_logged_and_gives_back_its_connection_its_thread_and_its_key(
    in_a_worker, caplog, monkeypatch
):
    lane, done = lanes.Lane("test", threads=1), SimpleQueue()
    monkeypatch.setattr(lanes, "release_connection", lambda: done.put("released"))
    lane.run("key", lambda: 1 / 0)
    assert done.get(timeout=PATIENCE) == "released"
    lane.run("key", lambda: done.put("next"))
    assert [done.get(timeout=PATIENCE) for _ in range(2)] == ["next", "released"]
    assert "A job in the test lane failed" in caplog.text and "ZeroDivisionError" in caplog.text
