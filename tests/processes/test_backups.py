"""`backup` and `restore` as an operator runs them, around a site in processes of its own."""

import json
import signal
import stat
from contextlib import contextmanager

import pytest
from django.db import connection

from tests.support import programs
from tests.support.programs import eventually
from tests.support.site import manage
from tests.support.vocabulary import Felt, known
from tests.support.wire import Wire


def command(site, *arguments, **settings):
    return manage(*arguments, **site.environment | settings)


def result(site, *arguments):
    done = command(site, *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@contextmanager
def moved(site, folder):
    """To an empty data folder, and on PostgreSQL an empty database."""
    before = site.environment
    site.environment = before | {"FIFTHSTREET_DATA": str(folder)}
    if connection.vendor == "postgresql":
        name = f"{connection.settings_dict['NAME']}_new"
        programs.administer(connection.settings_dict["PORT"], f"CREATE DATABASE {name}")
        site.environment["DATABASE_URL"] += "_new"
    yield
    site.environment = before


@pytest.mark.parametrize(
    "database",
    [
        pytest.param("sqlite", marks=pytest.mark.once),
        pytest.param("postgresql", marks=[pytest.mark.postgresql, pytest.mark.exhaustive]),
    ],
)
def test_a_site_backed_up_in_mid_hand_plays_on_in_an_empty_folder_and_over_a_used_one(
    database, site, tmp_path
):
    # The key is the folder's, so a session works after a restore only if the key came too.
    (tmp_path / "secret-key").write_text(site.environment["SECRET_KEY"])
    site.serve(SECRET_KEY="")
    felt = Felt.opened("Zoë", "Ben", turn_seconds=300)
    eventually(lambda: felt.to_act)
    felt.check_or_call()
    table, name, decision = felt.table, felt.to_act, felt.live.current.decision
    wire = Wire(site.url, table, known(name))
    cookie, file = wire.cookie["Cookie"], tmp_path / "friday.zip"

    def play_on():
        wire = Wire(site.url, table, cookie=cookie)
        assert eventually(lambda: wire.decision) == decision
        wire.send("check", decision=decision)
        eventually(lambda: wire.decision not in (None, decision))
        wire.send("fold", decision=wire.decision)
        wire.sees("Hand 2<")

    assert result(site, "backup", file)["bytes"] == file.stat().st_size
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    play_on()
    refused = command(site, "restore", file)
    assert refused.returncode == 1 and "a site is running" in refused.stderr
    if connection.vendor == "postgresql":
        # As from another host. A frozen process has no heartbeat, but is still connected.
        site.processes[0].send_signal(signal.SIGSTOP)
        refused = command(site, "restore", file, FIFTHSTREET_DATA=str(tmp_path / "elsewhere"))
        assert refused.returncode == 1 and "still running" in refused.stderr
    # Killed, so that SQLite's log is left behind with the later hand in it.
    connection.close()
    site.stop()

    with moved(site, tmp_path / "empty"):
        assert result(site, "restore", file)["kept"] is None
        site.serve()
        play_on()
        assert result(site, "audit") == {"faults": []}
        site.stop()

    restored = result(site, "restore", file)
    assert restored["faults"] == [] and restored["kept"].startswith(str(tmp_path / "before-restore-"))
    assert felt.table.hands.count() == 0
    site.serve()
    play_on()
    assert felt.table.hands.count() == 1
