import logging
import sqlite3
from contextlib import closing
from io import StringIO
from types import SimpleNamespace

import pytest
from django.conf import settings

from config.logs.formatter import Formatter
from config.logs.rate_limit import BURST, RepeatFilter


@pytest.fixture
def log():
    log = SimpleNamespace(now=0, text=StringIO(), logger=logging.Logger("test"))
    handler = logging.StreamHandler(log.text)
    handler.setFormatter(Formatter())
    handler.addFilter(RepeatFilter(lambda: log.now))
    log.logger.addHandler(handler)
    return log


def fail(log, error, table=1):
    try:
        raise error
    except Exception:
        log.logger.exception("Table %s failed.", table)


def test_a_fault_that_lasts_a_week_is_logged_a_few_dozen_times_with_a_count(log):
    for log.now in range(0, 7 * 24 * 3600, 30):
        fail(log, OSError(), table=log.now)
    text = log.text.getvalue()
    assert BURST < text.count("failed.") < 40
    assert text.count("This keeps happening") == 1 and "2,879 more like it were left out" in text


def test_another_fault_is_not_hidden_by_it_and_nor_is_its_return(log):
    for _ in range(BURST + 5):
        fail(log, OSError())
    fail(log, KeyError(), table=2)
    log.now += 3600
    fail(log, OSError(), table=3)
    fail(log, OSError(), table=4)
    text = log.text.getvalue()
    assert text.count("Table 1") == BURST and "5 more like it" in text
    assert all(f"Table {table}" in text for table in (2, 3, 4))


def test_the_sites_own_log_is_limited():
    handler = next(each for each in logging.getLogger().handlers if each.name in settings.LOGGING["handlers"])
    passed = [handler.filter(logging.makeLogRecord({"name": __name__})) for _ in range(1000)]
    assert sum(map(bool, passed)) == BURST


def test_a_full_disk_takes_one_line(log):
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as caught:
        database.executescript("PRAGMA max_page_count = 1; CREATE TABLE hands (record)")
    fail(log, caught.value)
    assert log.text.getvalue() == "The disk is full, or cannot be written: database or disk is full\n"
