"""What lets a crowd connect at once. tests.bench.restart times it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts import clock
from accounts.models import User
from accounts.plumbing.batches import Batches
from accounts.sockets import crowding
from config.guards import handshake_queue, request_queue
from config.guards.socket_users import SocketUser, users_of
from tables.sockets import redrawing
from tests.support.vocabulary import person, session_of


def run(scenario):
    """The browser tests leave an event loop running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(scenario(), 30)).result()


async def until(condition):
    while not condition():
        await asyncio.sleep(0.001)


def test_questions_asked_together_share_a_call_and_one_whose_asker_has_gone_is_still_passed_on():
    calls = []

    def double(numbers):
        calls.append(numbers)
        return [2 * number for number in numbers]

    async def scenario():
        batches = Batches(double)
        first, gone, last = map(batches.ask, (1, 2, 3))
        gone.cancel()
        return await first, await last, await batches.ask(4)

    assert run(scenario) == (2, 6, 8)
    assert calls == [[1, 2, 3], [4]]


def test_a_batch_that_fails_fails_each_of_its_askers_and_no_later_one():
    async def scenario():
        batches = Batches(lambda numbers: [1 / number for number in numbers])
        failed = await asyncio.gather(batches.ask(0), batches.ask(1), return_exceptions=True)
        return list(map(type, failed)), await batches.ask(2)

    assert run(scenario) == ([ZeroDivisionError] * 2, 0.5)


def test_two_queries_find_who_is_still_logged_in_with_each_session(db, django_assert_num_queries):
    users = ada, expired, changed, suspended, banned, forged = [person(name) for name in "ABCDEF"]
    keys = [session_of(user) for user in users]
    Session.objects.filter(pk=keys[users.index(expired)]).update(expire_date=timezone.now())
    User.objects.filter(pk=changed.pk).update(password="another")
    User.objects.filter(pk=suspended.pk).update(suspended_until=clock.now() + timedelta(days=1))
    User.objects.filter(pk=banned.pk).update(is_active=False)
    Session.objects.filter(pk=keys[users.index(forged)]).update(session_data="e30:unsigned")
    with django_assert_num_queries(2):
        assert users_of([*keys, "unknown0", keys[0]]) == [ada, *[None] * 6, ada]


@pytest.mark.parametrize("cookie", [b"", b'sessionid="abcdefgh\\000"', b"sessionid=\xff"])
def test_a_cookie_that_can_be_no_sessions_makes_a_visitor_with_no_query(cookie):
    scopes = []

    async def application(scope, receive, send):
        scopes.append(scope)

    run(lambda: SocketUser(application)({"headers": [(b"cookie", cookie)]}, None, None))
    assert (scopes[0]["user"].pk, scopes[0]["session"].session_key) == (None, None)


@pytest.mark.parametrize(
    ("answer", "last"), [("websocket.accept", "websocket.send"), ("websocket.close", "websocket.close")]
)
def test_a_socket_that_has_to_wait_is_accepted_once_and_kept_alive(monkeypatch, answer, last):
    monkeypatch.setattr(handshake_queue, "AT_ONCE", 1)
    monkeypatch.setattr(handshake_queue, "ACCEPTED_AFTER_SECONDS", 0)
    sent = {"first": [], "second": []}

    async def application(scope, receive, send):
        await until(lambda: len(sent["second"]) >= 2)
        await send({"type": answer})

    async def connect(queue, name):
        async def send(message):
            sent[name].append(message["type"])

        await queue({}, None, send)

    async def scenario():
        queue = handshake_queue.HandshakeQueue(application)
        await asyncio.gather(connect(queue, "first"), connect(queue, "second"))
        return queue.places.locked()

    assert not run(scenario)
    assert sent["first"] == [answer]
    assert (sent["second"][0], sent["second"][-1]) == ("websocket.accept", last)
    assert sent["second"].count("websocket.accept") == 1


@pytest.mark.parametrize(("hold_seconds", "inside"), [(60, request_queue.AT_ONCE), (0, 10)])
def test_requests_go_in_a_few_at_a_time_but_a_slow_one_gives_up_its_place(monkeypatch, hold_seconds, inside):
    monkeypatch.setattr(request_queue, "MAX_HOLD_SECONDS", hold_seconds)
    paths = []

    async def scenario():
        async def application(scope, receive, send):
            paths.append(scope["path"])
            await may_end.wait()

        queue, may_end = request_queue.RequestQueue(application), asyncio.Event()
        requests = asyncio.gather(*(queue({"path": path}, None, None) for path in ["/"] * 10 + ["/healthz"]))
        await until(lambda: "/healthz" in paths and paths.count("/") >= inside)
        at_once = paths.count("/")
        may_end.set()
        await requests
        return at_once

    assert (run(scenario), len(paths)) == (inside, 11)


def test_a_crowd_is_waited_for_and_a_few_sockets_are_not(monkeypatch):
    now = [0]
    monkeypatch.setattr(crowding, "monotonic", lambda: now[0])
    monkeypatch.setattr(crowding, "_steps", type(crowding._steps)(maxlen=crowding.CROWD))

    async def scenario():
        for _ in range(crowding.CROWD - 1):
            crowding.note_handshake()
        of_a_few = await crowding.has_passed(within=0)
        crowding.note_handshake()
        of_a_crowd = await crowding.has_passed(within=0)
        now[0] += 1
        return of_a_few, of_a_crowd, await crowding.has_passed(within=20)

    assert run(scenario) == (True, False, True)


def test_a_table_is_read_once_for_all_who_wait_together_and_not_for_one_who_has_gone(monkeypatch):
    readings, left_waiting = [], []

    def greet(table_id, asking):
        readings.append((table_id, {reader.user_id for reader in asking}))
        return {reader: reader.user_id for reader in asking}

    async def scenario():
        monkeypatch.setattr(redrawing, "_turns", turns := asyncio.Semaphore(0))
        asked = [
            asyncio.create_task(redrawing.whole_table(*each)) for each in ((1, 7), (1, 8), (1, 9), (2, 6))
        ]
        await until(lambda: len(redrawing._waiting) == 2)
        for gone in asked[2:]:
            gone.cancel()
        await asyncio.wait(asked[2:])
        redrawing.after_the_queue(lambda: left_waiting.append(len(redrawing._waiting)))
        turns.release()
        await until(lambda: not redrawing._waiting)
        return await asyncio.gather(*asked[:2])

    monkeypatch.setattr(redrawing, "_greet", greet)
    assert (run(scenario), readings) == ([7, 8], [(1, {7, 8})])
    assert left_waiting == [0]
