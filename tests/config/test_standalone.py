"""Commands that need no database load none of the site, and are otherwise as any other command."""

import json
import os
import subprocess
import sys

import pytest
from django.core.management import get_commands, load_command_class

from config.cli import STANDALONE
from tests.config.test_commands import HAND
from tests.support.site import ROOT

LISTING_MODULES = """
import atexit, json, sys
atexit.register(lambda: print(json.dumps(list(sys.modules)), file=sys.stderr))
from config.cli import main
main()
"""
SITE = (
    *("celery", "channels", "daphne", "twisted", "psycopg", "redis", "jinja2", "django.db.models"),
    *("config.settings", "config.apps", "accounts.models", "tables", "tournaments"),
)


@pytest.fixture
def python(tmp_path):
    """A new interpreter, with a data folder that does not exist."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")}
    environment |= {"FIFTHSTREET_DATA": str(tmp_path / "data"), "PYTHONPATH": str(ROOT)}
    (tmp_path / "one.phh").write_text(HAND.format('"p2 f"'))
    (tmp_path / "levels.csv").write_text("Small blind,Big blind,Minutes\n25,50,10\n50,100,10\n")

    def run(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    ("command", "status", "uses_numpy"),
    [
        ("replay one.phh", 0, False),
        ("replay --json --no-color -v 0 --pythonpath . one.phh", 0, False),
        ("replay missing.phh", 1, False),
        ("replay", 2, False),
        ("help replay", 0, False),
        ("levels levels.csv", 0, False),
        ("verify one.phh", 1, False),
        ("review one.phh", 0, True),
        ("odds --board 7c6c2d AsAh 9c8c", 0, True),
        ("arena --hands 1", 0, True),
        ("holdem_matchups --help", 0, True),
        ("holdem_starts --version", 0, True),
        ("train_expert --boards 1 file", 1, True),
    ],
)
def test_a_command_without_a_database_loads_none_of_the_site(python, tmp_path, command, status, uses_numpy):
    done = python("-c", LISTING_MODULES, *command.split())
    modules = set(json.loads(done.stderr.splitlines()[-1]))
    assert done.returncode == status and "Traceback" not in done.stderr
    assert not modules & set(SITE)
    assert uses_numpy or "numpy" not in modules
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("words", ["one.phh", "--json one.phh", "--json missing.phh one.phh levels.csv"])
def test_a_plain_replay_is_as_the_command(python, words):
    plain, parsed = (
        python(ROOT / "manage.py", "replay", *words.split(), *more) for more in ([], ["-v", "1"])
    )
    assert (plain.returncode, plain.stdout, plain.stderr) == (parsed.returncode, parsed.stdout, parsed.stderr)
    assert "one" in plain.stdout


def test_a_plain_replay_loads_nothing_of_django(python):
    assert "django" not in json.loads(python("-c", LISTING_MODULES, "replay", "one.phh").stderr)


def test_every_command_that_says_it_needs_no_database_stands_alone():
    ours = [name for name, app in get_commands().items() if app == "config"]
    assert {name for name in ours if "no database" in load_command_class("config", name).help} == STANDALONE


def test_help_is_as_django_would_give_it(python):
    usual = python(ROOT / "manage.py", "replay", "--settings", "config.settings", "--help").stdout
    assert usual.startswith("usage: manage.py replay") and "--force-color" in usual
    assert python(ROOT / "manage.py", "replay", "--help").stdout == usual
    assert python(ROOT / "manage.py", "help", "replay").stdout == usual


def test_settings_that_are_named_are_loaded(python, tmp_path):
    (tmp_path / "mine.py").write_text("print('Loaded')\nfrom config.settings import *")
    done = python(ROOT / "manage.py", "replay", "--settings=mine", "--pythonpath=.", "--json", "one.phh")
    assert done.stdout.splitlines() == ["Loaded", '{"hand": "one", "stacks": [2025, 1975]}']


def test_an_error_has_its_traceback_when_asked(python):
    assert "Traceback" in python(ROOT / "manage.py", "replay", "--traceback", "missing.phh").stderr


@pytest.mark.parametrize(
    "finding",
    [
        "from config import celery_app as app",
        "from celery.app.utils import find_app; app = find_app('config')",
        "import config, django; django.setup(); from tables.tasks import sweep; app = sweep.app",
    ],
)
def test_the_celery_app_is_found_in_every_way(python, finding):
    done = python("-c", f"{finding}; print(app.main, app.conf.worker_pool)")
    assert done.stdout == "fifthstreet threads\n", done.stderr
