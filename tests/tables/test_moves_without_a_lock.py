"""A move is first tried on the table as its process remembers it. Whatever has happened since, the database wins."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import OperationalError, connection, transaction
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from accounts.plumbing import broadcast, row_locks
from accounts.plumbing.changed_columns import column_values
from accounts.plumbing.latest import Latest
from accounts.refusal import Refused
from engine.games import GAMES
from tables.models import Table
from tables.play import flow, moves, remembered, seat_actions
from tables.pushing.whole import whole_tables
from tests.support.vocabulary import Felt, known

pytestmark = pytest.mark.both


@pytest.fixture
def table(committed_db, time):
    table = Felt.opened("Ada", "Ben", "Cy", time=time)
    table.deal(button="Ada")
    return table


@contextmanager
def in_another_process(table):
    known_here = remembered.recall(table.id)
    yield
    remembered.keep(known_here)


def statements_of(table, name, word, number=0):
    mover, decision = table.by(name), table.live.current.decision
    with CaptureQueriesContext(connection) as queries:
        moves.act(**mover, decision=decision, choice=moves.Choice(word, number))
    return [query["sql"].split()[0] for query in queries if query["sql"]]


def test_a_move_that_ends_no_hand_is_one_statement(table):
    assert statements_of(table, "Ada", "raise", 60) == statements_of(table, "Ben", "fold") == ["UPDATE"]
    assert statements_of(table, "Cy", "call") == ["UPDATE"]
    assert (len(table.hand.board), table.to_act, table.seconds_left) == (3, "Cy", 30)


def test_the_move_that_ends_a_hand_stores_it_once(table):
    table.act("Ada", "fold")
    assert "BEGIN" in statements_of(table, "Ben", "fold")
    assert (table.table.hands.count(), table.stacks) == (1, {"Ada": 2000, "Ben": 1990, "Cy": 2010})


def test_a_move_that_another_process_made_is_not_made_again(table):
    decision = table.live.current.decision
    with in_another_process(table):
        table.act("Ada", "call")
    before = column_values(table.table)
    with pytest.raises(Refused, match="too late"):
        table.act("Ada", "raise", 500, decision)
    assert column_values(table.table) == before


def test_a_move_that_follows_another_processs_is_not_refused(table):
    with in_another_process(table):
        table.act("Ada", "call")
    table.act("Ben", "call")
    assert table.to_act == "Cy"


def test_somebody_who_left_through_another_process_is_not_waited_for(table):
    with in_another_process(table):
        seat_actions.leave(**table.by("Ben"))
    table.act("Ada", "call")
    assert table.to_act == "Cy"


def test_a_database_that_was_put_back_and_reached_the_same_version_wins(table):
    with in_another_process(table):
        table.act("Ada", "raise", 100)
    Table.objects.update(version=F("version") - 1, due_at=F("due_at") + timedelta(seconds=1))
    with pytest.raises(Refused, match="too late"):
        table.act("Ada", "fold", decision=remembered.recall(table.id).current.decision)


def test_a_reader_who_has_just_come_gets_the_move_in_their_language(table):
    with translation.override("el"):
        whole_tables(table.id, [known("Ben").pk], will_follow=True)
    with patch.object(broadcast, "send") as send:
        table.act("Ada", "raise", 1500)
    assert "1.500" in str(send.call_args_list)


def test_a_move_that_changes_a_seat_saves_that_too(table):
    table.act("Ada", "call"), table.act("Ben", "call")
    table.fire()
    table.act("Ben", "check")
    assert table.live.seat_to_act.timeouts == 1
    table.act("Cy", "check")
    assert [seat.timeouts for seat in table.live.seats] == [0, 0, 0]


def test_a_fault_pauses_the_table(table):
    with (
        patch.object(flow, "carry_on", side_effect=KeyError),
        pytest.raises(Refused, match="paused by an error"),
    ):
        table.act("Ada", "call")
    assert table.table.status == "faulty"


@pytest.mark.postgresql
def test_a_move_waits_no_longer_for_a_locked_table_than_any_change(table, monkeypatch):
    monkeypatch.setattr(row_locks, "MAX_WAIT_SECONDS", 0.05)

    def call():
        try:
            table.act("Ada", "call")
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        Table.objects.select_for_update().get()
        assert isinstance(thread.submit(call).exception(10), OperationalError)
    assert table.to_act == "Ada"


@pytest.mark.parametrize("game", ["NT", "F7S", "N2L1D", "XNK"])
def test_what_is_remembered_is_what_is_stored(committed_db, time, game):
    table = Felt.opened("Ada", "Ben", "Cy", time=time, game=GAMES[game])
    for _ in range(40):
        if table.live.seat_to_act:
            table.check_or_call()
        else:
            table.fire()
        if kept := remembered.recall(table.id):
            stored = table.live
            assert stored.table.hand == stored.current.dump()
            assert (kept.current, column_values(kept.table)) == (stored.current, column_values(stored.table))
    assert table.table.hands.count()


def test_only_so_many_tables_are_remembered(committed_db, time, monkeypatch):
    monkeypatch.setattr(remembered, "_tables", Latest(2))
    tables = [Felt.opened(f"A{number}", f"B{number}", time=time) for number in range(3)]
    for table in tables:
        table.deal()
    assert [bool(remembered.recall(table.id)) for table in tables] == [False, True, True]
