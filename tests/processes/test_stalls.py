"""Stalls that only the real server shows."""

import json
import time

import pytest

from accounts import clock
from tables.models import Table
from tests.processes.test_health import get
from tests.support.programs import eventually
from tests.support.site import procfile
from tests.support.stalls import CANCELLING_SECONDS, holding, locked, requests_to_abandon, waiters
from tests.support.system_clock import SystemClock
from tests.support.vocabulary import Felt
from tests.support.wire import Wire


def daphne(site, redis_url, *options, **environment):
    site.environment |= {"REDIS_URL": redis_url, **environment}
    *usual, application = procfile("web", site.port)
    site.start(*usual, *options, application, port=site.port)


@pytest.mark.postgresql
def test_abandoned_requests_return_their_connections(redis_url, site):
    daphne(site, redis_url, "--application-close-timeout", 0, FIFTHSTREET_DATABASE_CONNECTIONS="3")
    assert get(f"{site.url}/tournaments/").status == 200
    with holding("LOCK TABLE tournaments_tournament") as session:
        with requests_to_abandon(site.port, "/tournaments/", 3):
            eventually(lambda: waiters(session) == 3)
        eventually(lambda: site.log.read_text().count("took too long to shut down") >= 3)
        time.sleep(CANCELLING_SECONDS)
    assert get(f"{site.url}/tournaments/").status == 200


@pytest.mark.postgresql
def test_commands_to_a_locked_table_leave_threads_for_the_other_tables(redis_url, site):
    daphne(site, redis_url)
    stuck, free = Felt.opened(*(f"P{number}" for number in range(6))), Felt.opened("Ada")
    ada, *others = (Wire(site.url, seat.table, seat.user) for seat in free.live.seats + stuck.live.seats)
    with locked(stuck.table) as session:
        for wire in others:
            wire.send("sit_out")
        eventually(lambda: waiters(session))
        ada.send("sit_out")
        ada.sees("You are sitting out.")
        assert waiters(session) <= 1
    others[-1].sees("You are sitting out.")


@pytest.mark.exhaustive
@pytest.mark.once
def test_serve_deals_on_after_the_clock_is_set_back_and_forward(site, tmp_path):
    system_clock = SystemClock(tmp_path)
    site.serve(**system_clock.environment)
    with clock.replaced_by(system_clock.now):
        felt = Felt.opened("Ada", "Ben")
        wires = [Wire(site.url, felt.table, seat.user) for seat in felt.live.seats]
        for hand, step in enumerate([-3600, 48 * 3600], 1):
            eventually(lambda: felt.table.hand_number == hand)  # noqa: B023
            mover = eventually(
                lambda: next((wire for wire in wires if wire.decision == felt.live.current.decision), None)
            )
            mover.send("fold", decision=mover.decision)
            eventually(lambda: felt.table.due_for == Table.Due.NEXT_HAND)
            system_clock.step(step)
        for wire in wires:
            wire.sees("Hand 3")
        eventually(lambda: all(json.load(get(f"{site.url}/healthz")).values()))
