import json
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tables.models import Table
from tests.support.programs import eventually, free_port
from tests.support.vocabulary import Felt
from tests.support.wire import Wire


def wired(felt, *urls):
    return {
        seat.name: Wire(url, felt.table, seat.user) for seat, url in zip(felt.live.people, urls, strict=True)
    }


def test_bad_messages_get_a_plain_answer_and_change_nothing(site):
    site.serve()
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    wires = wired(felt, site.url, site.url)
    mover = wires.pop(eventually(lambda: felt.to_act))
    (other,) = wires.values()
    decision, before = eventually(lambda: mover.decision), felt.table

    def says(wire, do, **fields):
        return wire.refusal_of(json.dumps({"do": do, "decision": decision, **fields}))

    for junk in ("", "{", "[]", "null", '{"do": "dance"}', '{"do": "fold"}', "[" * 1500, b"\xff"):
        assert "did not understand" in mover.refusal_of(junk)
    assert "takes 2,000 characters" in mover.refusal_of("x" * 5000)
    assert says(mover, "check") == "You cannot check: it is 10 to call."
    assert says(mover, "raise", amount=39) == "The minimum raise is to 40."
    assert says(mover, "raise", amount="2,001") == "The most that you can raise to is 2,000."
    assert says(mover, "raise", amount="<b>\ud800") == "“&lt;b&gt;?” is not a whole number of chips."
    assert says(mover, "peek") == "You cannot use Sneak Peek: this game has no powers."
    assert says(mover, "call", decision="1.0") == "That came too late: the hand has moved on."
    assert says(other, "fold") == "It is not your turn."
    assert says(Wire(site.url, felt.table), "fold") == "Take a seat to play."
    after = felt.table
    assert (after.hand, after.version, after.due_at) == (before.hand, before.version, before.due_at)


def test_a_socket_from_another_site_or_to_no_table_is_refused(site):
    site.serve()
    felt = Felt.opened("Ada")
    with pytest.raises(InvalidStatus, match="403"):
        Wire(site.url, felt.table, felt.seat("Ada").user, origin="http://elsewhere.example")
    with pytest.raises(InvalidStatus, match="403"):
        Wire(site.url, Table(code="K7M4QX"))


def test_a_lost_push_is_noticed_by_the_heartbeat(site):
    site.serve()
    felt = Felt.opened("Ada")
    wire = Wire(site.url, felt.table)
    wire.sees("Ada")
    # This process shares no channel layer with the site, so its push goes nowhere.
    felt.join("Ben")
    assert wire.sees("Ben")


def test_two_daphnes_redis_and_a_worker_that_times_a_turn_out(redis_url, site):
    site.environment["REDIS_URL"] = redis_url
    ports = [free_port(), free_port()]
    site.start("-m", "celery", "-A", "config", "worker")
    site.start("-m", "celery", "-A", "config", "beat")
    for port in ports:
        site.start("-m", "daphne", "-v", 0, "-p", port, "config.asgi:application", port=port)
    felt = Felt.opened("Ada", "Ben", turn_seconds=5)
    wires = wired(felt, *(f"http://127.0.0.1:{port}" for port in ports))
    first = eventually(lambda: next((name for name, wire in wires.items() if wire.decision), None))
    (second,) = wires.keys() - {first}
    wires[first].send("raise", decision=wires[first].decision, amount=60)
    for wire in wires.values():
        wire.sees(f"{first} raises to 60")
        # Only a push carries this line: a table that is fetched afresh has the hand's own lines alone.
        wire.sees(f"{second} runs out of time")
    assert felt.table.hands.get(number=1).players.get(user__name=first).net == 20


def test_logging_out_closes_that_sessions_sockets(redis_url, site):
    site.serve(REDIS_URL=redis_url)
    felt = Felt.opened("Ada")
    leaving, staying = (Wire(site.url, felt.table, felt.seat("Ada").user) for _ in range(2))
    leaving.sees("Ada")
    log_out(site.url, leaving.cookie["Cookie"])
    with pytest.raises(ConnectionClosed):
        eventually(lambda: leaving.read() and False)
    staying.send("sit_out")
    assert staying.sees("You are sitting out.")


def log_out(url, cookie):
    token = "a" * 32
    headers = {"Cookie": f"{cookie}; csrftoken={token}", "X-CSRFToken": token}
    build_opener(ProxyHandler({})).open(Request(f"{url}/account/log-out/", b"", headers))
