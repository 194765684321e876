import logging
import os
import subprocess
import sys

import pytest

from config.logs import WithoutCards
from engine.cards import parse_cards
from tests.support.site import ROOT, manage, procfile


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("FIFTHSTREET_STARTING_CREDIT", "500", "Did you mean FIFTHSTREET_STARTING_CREDITS?"),
        ("FIFTHSTREET_URL", "https://example.org/poker", "no path"),
        ("FIFTHSTREET_METRICS", "yes", "must be a port"),
        ("REDIS_URL", "redis://localhost:port", "cannot be read"),
        ("DATABASE_URL", "mysql://localhost/poker", "must start with postgres://"),
    ],
)
def test_a_wrong_setting_stops_the_start_by_name(name, value, cause):
    done = manage("check", **{name: value})
    assert done.returncode == 1 and name in done.stderr and cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("line", ["web", "worker"])
def test_separate_processes_do_not_start_without_redis(line):
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    done = subprocess.run(
        [sys.executable, *procfile(line)],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert done.returncode == 1 and "REDIS_URL must be set" in done.stderr


def test_a_log_line_has_no_card_however_it_is_spelt():
    (card,) = parse_cards("Td")
    try:
        raise KeyError(card, f"deck 2c{card}As", card.name, "10♦")
    except KeyError:
        record = logging.makeLogRecord({"msg": "Table 7, hand 12", "exc_info": sys.exc_info()})
    line = WithoutCards().format(record)
    assert line.startswith("Table 7, hand 12") and line.endswith("KeyError: (??, 'deck ??', '??', '??')")
