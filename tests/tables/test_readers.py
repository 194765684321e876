"""A push is drawn in the languages that its table is read in, and in no other."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from accounts.plumbing import broadcast, db_threads, hub
from tables.models import Table
from tables.play import opening
from tables.pushing import changes, readers
from tables.pushing.whole import whole_tables
from tables.sockets.consumer import TableConsumer
from tests.support.vocabulary import Felt, known


@pytest.fixture
def pushed(django_capture_on_commit_callbacks):
    def of(step):
        with patch.object(broadcast, "send") as send, django_capture_on_commit_callbacks(execute=True):
            step()
        messages = [call.args[1] for call in send.call_args_list]
        (push,) = [message for message in messages if message["type"] == "push"]
        return push["languages"]

    return of


def reads(table, name, language):
    user_id = known(name).pk
    with translation.override(language):
        return whole_tables(table.id, [user_id], will_follow=True)[user_id]


def test_a_table_that_all_read_in_greek_is_drawn_once_with_the_same_statements(felt, pushed):
    costs = {}
    for language in ("en", "el"):
        table = felt("Ada", "Ben")
        for name in ("Ada", "Ben", "Watcher"):
            reads(table, name, language)
        pushed(lambda: table.deal(button="Ada"))  # noqa: B023
        with (
            CaptureQueriesContext(connection) as queries,
            patch.object(changes, "scene_on", wraps=changes.scene_on) as scene,
        ):
            assert pushed(table.check_or_call).keys() == {language}
        costs[language] = len(queries), scene.call_count
    assert costs["el"] == costs["en"] and costs["el"][1] == 1


def test_each_language_has_the_parts_of_its_own_readers_whatever_the_actors(felt, pushed):
    table = felt("Ada", "Ben")
    table.deal(button="Ada")
    reads(table, "Ada", "en"), reads(table, "Ben", "el")
    with translation.override("es"):
        messages = pushed(lambda: table.act("Ada", "raise", 1500))
        assert translation.get_language() == "es"
    ada, ben = (str(known(name).pk) for name in ("Ada", "Ben"))
    assert {key: set(it["private"]) for key, it in messages.items()} == {"en": {ada}, "el": {ben}}
    assert "1,500" in messages["en"]["public"] and "1.500" not in messages["en"]["public"]
    assert "1.500" in messages["el"]["public"] and "1,500" not in messages["el"]["public"]


def test_a_language_lapses_unless_it_is_renewed(felt, pushed, time):
    table = felt("Ada", "Ben")
    reads(table, "Watcher", "es"), reads(table, "Ada", "el")
    time.jump(readers.LEASE_SECONDS - 1)
    reads(table, "Ada", "el")
    assert pushed(lambda: table.host("pause on")).keys() == {"es", "el"}
    time.jump(2)
    assert pushed(lambda: table.host("pause off")).keys() == {"el"}


def test_a_reader_who_comes_back_writes_nothing(felt):
    table = felt("Ada", "Ben")
    version = reads(table, "Ada", "el").version
    with CaptureQueriesContext(connection) as queries:
        assert reads(table, "Ada", "el").version == version == table.table.version
    assert not [query for query in queries if "UPDATE" in query["sql"]]


def test_a_table_is_still_drawn_when_the_lease_cannot_be_written(felt):
    table = felt("Ada", "Ben")
    with patch.object(readers, "_lease", side_effect=OperationalError("disk full")):
        assert "2.000" in reads(table, "Watcher", "es").html
    assert table.table.readers == {}


def test_titles_are_stored_in_english_whoever_opens_the_table(felt):
    with translation.override("el"):
        felt("Ada")
        opening.open_practice(user=known("Ada"), bots=1)
    assert {table.title for table in Table.objects.all()} == {"Ada’s table", "Practice"}
    assert {table.shown_title for table in Table.objects.all()} == {"Ada’s table", "Practice"}


def test_an_open_socket_renews_its_lease(committed_db, time):
    table = Felt.opened("Ada", "Ben", time=time)
    socket = TableConsumer()
    socket.table_id, socket.place, socket.renews_at = table.id, reads(table, "Ben", "el").place, 0
    socket.language, (first,) = "el", table.table.readers["el"].values()
    time.jump(readers.RENEWAL_SECONDS)
    socket.keep_alive({}), socket.keep_alive({})
    assert socket.inbox.qsize() == 1

    # The browser tests leave an event loop running in this thread.
    with (
        ThreadPoolExecutor(1) as thread,
        patch.object(db_threads, "_threads", db_threads.Threads(1, "test")),
    ):
        thread.submit(asyncio.run, socket.on_lease_due(socket.inbox.get_nowait())).result()
    ends = first + readers.RENEWAL_SECONDS
    assert table.table.readers == {"el": {socket.place: ends}, "processes": {hub.PROCESS: ends}}


@pytest.mark.parametrize(("redis", "messages"), [("", []), ("redis://127.0.0.1", ["lease_due"])])
def test_at_rest_a_lease_lapses_only_where_no_other_process_can_push(settings, time, redis, messages):
    settings.REDIS_URL, socket = redis, TableConsumer()
    socket.renews_at = 0
    with patch("tables.play.heartbeat.rests_until", return_value=time.now):
        socket.keep_alive({})
    assert [socket.inbox.get_nowait()["type"] for _ in range(socket.inbox.qsize())] == messages
