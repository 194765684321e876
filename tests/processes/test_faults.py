"""A few rounds of the fault benchmark, and the load benchmark in small."""

import json
import subprocess
import sys

import pytest

from tests.support.programs import postgresql_program, require
from tests.support.site import ROOT

pytestmark = pytest.mark.postgresql

SMALL_LOAD = ("--players", 12, "--seconds", 4, "--warm-up", 0, "--think", 0.1, "--webs", 1)


def bench(name, *arguments):
    postgresql_program("postgres"), require("redis-server", "redis-server")
    command = [sys.executable, "-m", f"tests.bench.{name}", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout, done.stderr
    report = json.loads(done.stdout.splitlines()[-1])
    assert done.returncode == bool(report["failures"]), done.stderr
    return report


@pytest.mark.exhaustive
def test_crashes_cost_no_action_no_chip_and_no_table():
    # The tests share their cores, so a table gets longer to move than it does in the benchmark.
    kinds = ("kill_daphne", "restart_redis", "crash_postgresql")
    report = bench("faults", "--rounds", 3, "--patience", 60, "--only", *kinds)
    assert report["rounds"] == 3 and report["confirmed_actions"] and report["hands"]
    assert [report[key] for key in ("lost_actions", "lost_chips", "stuck_tables", "audit")] == [0, 0, 0, []]


@pytest.mark.exhaustive
def test_planted_faults_are_reported():
    report = bench("faults", "--rounds", 1, "--patience", 3, "--only", "drop_sockets", "--plant")
    assert report["lost_actions"] and report["lost_chips"] == 1 and report["stuck_tables"] and report["audit"]
    assert {"lost_actions", "lost_chips", "stuck_tables", "audit"} <= set(report["failures"])


@pytest.mark.exhaustive
def test_clock_steps_and_stalls_stop_no_table():
    kinds = ("clock_back", "clock_forward", "lock_tournament", "abandon_requests")
    report = bench("faults", "--rounds", 4, "--patience", 60, "--only", *kinds)
    assert (report["rounds"], report["failures"]) == (4, [])


@pytest.mark.exhaustive
def test_the_load_benchmark_plays_real_hands():
    report = bench("load", *SMALL_LOAD)
    assert (report["players"], report["failures"]) == (12, [])
    assert report["bytes"] and report["p99_ms"] and report["queries"] <= 4


@pytest.mark.exhaustive
def test_the_load_benchmark_reports_planted_faults():
    assert {"wrong actions", "the audit failed"} <= set(bench("load", *SMALL_LOAD, "--plant")["failures"])
