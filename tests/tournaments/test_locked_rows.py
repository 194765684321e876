"""One tournament or table stays locked. The others must go on, and /healthz must say so."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest
from django.conf import settings
from django.db import OperationalError, connection

from accounts.credits.ledger import house_wallet
from accounts.models import Wallet
from accounts.plumbing import row_locks
from tables import tasks as table_tasks
from tables.history import tasks as history_tasks
from tests.support.programs import eventually
from tests.support.stalls import holding, locked, waiters
from tests.support.vocabulary import Felt
from tournaments import tasks

pytestmark = pytest.mark.postgresql


@pytest.fixture
def worker():
    """Runs a task on as few threads as a worker has."""

    def run(task, *arguments):
        try:
            task(*arguments)
        finally:
            connection.close()

    with ThreadPoolExecutor(settings.CELERY_WORKER_CONCURRENCY) as threads:
        yield partial(threads.submit, run)


def due_to_deal(time, count):
    felts = [Felt.opened(f"Ada {number}", f"Ben {number}", time=time) for number in range(count)]
    time.move_to(felts[-1].table.due_at)
    return felts


@pytest.mark.parametrize("what", ["a tournament", "a table", "its presence", "four tables"])
def test_wake_ups_for_what_is_locked_leave_threads_for_the_rest(event, worker, monkeypatch, what):
    monkeypatch.setattr(row_locks, "MAX_BACKGROUND_WAIT_SECONDS", 60)
    friday = event()
    free, *stuck = due_to_deal(friday.time, 5)
    task, rows = {
        "a tournament": (tasks.advance, [friday.row]),
        "a table": (table_tasks.wake, [stuck[0].table]),
        "its presence": (table_tasks.review_presence, [stuck[0].table]),
        "four tables": (table_tasks.wake, [felt.table for felt in stuck]),
    }[what]
    with ExitStack() as held:
        for row in rows:
            held.enter_context(locked(row))
        wake_ups = [worker(task, row.pk) for row in rows * 4]
        worker(table_tasks.wake, free.id).result(10)
        assert free.table.hand_number == 1
    assert [wake_up.exception(10) for wake_up in wake_ups] == [None] * len(wake_ups)
    assert stuck[0].table.hand_number == (task is table_tasks.wake) or what == "four tables"


def test_the_last_action_of_a_hand_does_not_wait_for_its_locked_tournament(event, worker, monkeypatch):
    monkeypatch.setattr(row_locks, "MAX_BACKGROUND_WAIT_SECONDS", 0.05)
    friday = event(players=2).start()
    (felt,) = friday.felts
    with locked(friday.row):
        felt.act(felt.to_act, "fold")
        friday.time.move_to(felt.table.due_at)
        worker(table_tasks.wake, felt.id).result(10)
    assert felt.table.hand_number == 1
    tasks.advance(friday.id)
    assert felt.table.hand_number == 2


def test_a_wake_up_gives_up_on_a_locked_wallet_and_pauses_nothing(event, worker, monkeypatch):
    monkeypatch.setattr(row_locks, "MAX_BACKGROUND_WAIT_SECONDS", 0.05)
    friday = event().add_bots(1)
    friday.time.move_to(friday.row.due_at)
    with locked(Wallet.objects.get(pk=house_wallet())):
        worker(tasks.advance, friday.id).result(10)
    assert friday.row.status == "registering"
    tasks.advance(friday.id)
    assert friday.row.status == "cancelled"


def test_a_person_waits_only_so_long_and_nobody_queues_behind_a_stall(event, worker, monkeypatch):
    friday = event()
    with locked(friday.row) as session:
        monkeypatch.setattr(row_locks, "MAX_WAIT_SECONDS", 0.05)
        assert isinstance(worker(friday.register, "Ada").exception(10), OperationalError)
        monkeypatch.setattr(row_locks, "MAX_WAIT_SECONDS", 60)
        monkeypatch.setattr(row_locks, "STALLED_SECONDS", 0)
        first = worker(friday.register, "Ben")
        eventually(lambda: waiters(session))
        assert isinstance(worker(friday.register, "Cy").exception(10), row_locks.Busy)
    first.result(10)
    assert list(friday.results) == ["Ben"]


def test_a_turn_that_ran_out_while_its_table_was_locked_gets_five_seconds_more(
    committed_db, time, monkeypatch
):
    monkeypatch.setattr(row_locks, "MAX_BACKGROUND_WAIT_SECONDS", 0.01)
    felt = Felt.opened("Ada", "Ben", time=time)
    felt.deal()
    mover, version = felt.to_act, felt.table.version
    time.move_to(felt.table.due_at)
    with locked(felt.table):
        table_tasks.wake(felt.id)
    time.jump(2)
    table_tasks.wake(felt.id)
    assert (felt.to_act, felt.seconds_left, felt.table.version) == (mover, 5, version + 1)
    felt.fire()
    assert felt.seat(mover).timeouts == 1


def test_a_periodic_task_that_is_stuck_holds_one_thread(committed_db, time, worker):
    (free,) = due_to_deal(time, 1)
    with holding("LOCK TABLE tables_uncountedhand"):
        for _ in range(4):
            worker(history_tasks.count)
        worker(table_tasks.wake, free.id).result(10)
    assert free.table.hand_number == 1


def test_healthz_is_red_while_a_lock_lasts_although_nothing_is_overdue(event, client, monkeypatch):
    monkeypatch.setattr(row_locks, "MAX_BACKGROUND_WAIT_SECONDS", 0.01)
    friday, seen = event(), []
    with locked(friday.row):
        for _ in range(6):
            friday.time.passes(2)
            tasks.advance(friday.id)
            seen.append(client.get("/healthz").json()["timers"])
    friday.time.passes(6)
    assert (seen, client.get("/healthz").json()["timers"]) == ([True] * 5 + [False], True)
