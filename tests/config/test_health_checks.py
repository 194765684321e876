"""/healthz goes red for a stall that the heartbeat does not show."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection

from accounts.plumbing import failed_writes
from accounts.plumbing.failed_writes import DATABASE_FAILURES
from config.startup import periodic_jobs
from tables.play import heartbeat
from tests.support.vocabulary import Felt
from tests.tournaments.event import Event


@pytest.fixture
def health(client, monkeypatch):
    monkeypatch.setattr(failed_writes, "_failed_at", float("-inf"))
    return lambda key: client.get("/healthz").json()[key]


@contextmanager
def refusing_writes():
    """SQLite's file may not grow. PostgreSQL has no such setting, and is made read-only."""
    on, off = {
        "sqlite": ("PRAGMA max_page_count = 1", "PRAGMA max_page_count = 1000000"),
        "postgresql": ("SET default_transaction_read_only = on", "RESET default_transaction_read_only"),
    }[connection.vendor]
    if connection.vendor == "sqlite":
        connection.cursor().execute("VACUUM")
    connection.cursor().execute(on)
    try:
        yield
    finally:
        connection.cursor().execute(off)


def test_an_action_that_cannot_be_saved_turns_database_false_for_a_while(
    committed_db, time, health, monkeypatch
):
    table = Felt.opened("Ada", "Ben", time=time)
    table.deal()
    assert health("database")
    with refusing_writes(), pytest.raises(DATABASE_FAILURES):
        for _ in range(50):
            table.fold_round()
            table.deal()
    assert not health("database") and table.table.status == "open"
    monkeypatch.setattr(failed_writes, "REMEMBERED_SECONDS", 0)
    assert health("database")


def test_so_does_a_request(committed_db, client, health):
    client.raise_request_exception = False
    with refusing_writes():
        assert any(client.post("/practice/", {"bots": 5}).status_code == 500 for _ in range(20))
    assert not health("database")


@pytest.mark.once
def test_so_does_a_full_disk_before_any_write_fails(db, health, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
    assert not health("database")


@pytest.mark.once
def test_so_does_a_heartbeat_that_is_never_written(db, health, monkeypatch):
    def fail(*arguments):
        raise OperationalError("database is locked")

    monkeypatch.setattr(periodic_jobs, "_succeeded_at", {})
    monkeypatch.setattr(heartbeat, "beat", fail)
    with ThreadPoolExecutor() as thread:
        thread.submit(periodic_jobs._beat).result()
        assert health("database")
        later = monotonic() + heartbeat.STALLED.total_seconds()
        monkeypatch.setattr(periodic_jobs, "monotonic", lambda: later)
        thread.submit(periodic_jobs._beat).result()
    assert not health("database")


@pytest.mark.parametrize("what", ["table", "tournament"])
def test_a_deadline_that_does_not_fire_turns_timers_false(felt, time, health, what):
    due_at = felt("Ada", "Ben").table.due_at if what == "table" else Event.scheduled(time=time).row.due_at
    time.move_to(due_at + timedelta(seconds=9))
    assert health("timers")
    time.move_to(due_at + timedelta(seconds=11))
    assert not health("timers")
