"""What a web process does for its own tables without Redis or Celery, and how the others still take part."""

import re
import signal
from secrets import token_hex

import pytest
from django.db import transaction
from redis import Redis

from engine.proof.hashes import digest
from tables.models import Seat, Table
from tests.support.programs import eventually, free_port, stop
from tests.support.vocabulary import Felt
from tests.support.wire import Wire

pytestmark = pytest.mark.postgresql


@pytest.fixture
def webs(redis_url, site):
    site.environment["REDIS_URL"] = redis_url
    site.start("-m", "celery", "-A", "config", "worker")
    site.start("-m", "celery", "-A", "config", "beat")

    def start():
        port = free_port()
        process = site.start("-m", "daphne", "-v", 0, "-p", port, "config.asgi:application", port=port)
        return f"http://127.0.0.1:{port}", process

    return start


def dealt(url):
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    wires = {seat.name: Wire(url, felt.table, seat.user) for seat in felt.live.people}
    eventually(lambda: felt.to_act and wires[felt.to_act].decision)
    return felt, wires


def plays(felt, wires, word):
    wire, decision = wires[felt.to_act], felt.live.current.decision
    eventually(lambda: wire.decision == decision)
    wire.send(word, decision=decision)
    eventually(lambda: felt.live.current.decision != decision)


def test_a_hand_and_the_next_deal_need_no_redis_until_another_process_has_a_socket(redis_url, webs):
    (here, _), (elsewhere, _) = webs(), webs()
    felt, wires = dealt(here)
    with Redis.from_url(redis_url) as redis, redis.monitor() as monitor:

        def commands_so_far():
            redis.echo("that is all")
            return "\n".join(iter(lambda: monitor.next_command()["command"], "ECHO that is all"))

        plays(felt, wires, "fold")
        eventually(lambda: felt.to_act)
        assert all(wire.sees('data-event="win"') for wire in wires.values())
        assert not re.search(rf"tables\.tasks\.wake|PUBLISH \S*table\.{felt.id}", commands_so_far())

        watcher = Wire(elsewhere, felt.table)
        watcher.sees("Ada")
        plays(felt, wires, "call")
        assert watcher.sees('data-event="call"')
        assert re.search(rf"PUBLISH \S*table\.{felt.id}", commands_so_far())
    assert watcher.read().count('id="felt"') == 1


def test_a_pause_ends_though_the_process_that_timed_it_is_killed(webs, site):
    site.environment["FIFTHSTREET_PACE"] = "1"
    (url, process), _ = webs(), webs()
    felt, wires = dealt(url)
    plays(felt, wires, "fold")
    stop(process, signal.SIGKILL)
    assert (felt.table.hand_number, felt.table.due_for) == (1, Table.Due.NEXT_HAND)
    eventually(lambda: felt.table.hand_number == 2, 30)


def test_seeds_reach_their_seats_though_one_is_locked_for_a_moment(webs):
    felt, wires = dealt(webs()[0])
    hashes = {name: digest(token_hex(16)) for name in wires}

    def stored():
        return {seat.name: seat.seed_hash for seat in felt.live.seats if seat.seed_hash}

    with transaction.atomic():
        Seat.objects.select_for_update(of=["self"]).get(user__name="Ada")
        for name, wire in wires.items():
            wire.send("seed", hand=2, hash=hashes[name], seed="")
        assert eventually(stored) == {"Ben": hashes["Ben"]}
    eventually(lambda: stored() == hashes)
