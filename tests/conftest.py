import gc
import os
from contextlib import nullcontext
from functools import partial

import pytest
from django.conf import settings

from accounts import clock
from config.checks.audit import audit
from tests.languages import pseudo
from tests.support import databases, programs, sizes
from tests.support.site import Site
from tests.support.vocabulary import Felt, Time

ON_POSTGRESQL = "postgresql" in settings.DATABASES["default"]["ENGINE"]


def pytest_addoption(parser):
    about = "the quick pass: one database for most tests, no exhaustive test, and smaller samples"
    parser.addoption("--brief", action="store_true", help=about)


def pytest_configure(config):
    sizes.is_brief = config.getoption("brief")


def pytest_collection_modifyitems(config, items):
    """The suite runs once on each database. A test that only needs one runs in just that pass."""

    is_brief = config.getoption("brief")

    def belongs(item):
        if is_brief and is_exhaustive(item):
            return False
        if item.get_closest_marker("postgresql"):
            return ON_POSTGRESQL
        uses_database = "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db")
        if uses_database and not item.get_closest_marker("once"):
            if not is_brief or item.get_closest_marker("both"):
                return True
            # Locks and races need real commits. The other tests cost half as much on SQLite.
            if "committed_db" in item.fixturenames and not item.get_closest_marker("light"):
                return ON_POSTGRESQL
        return not ON_POSTGRESQL

    config.hook.pytest_deselected(items=[item for item in items if not belongs(item)])
    items[:] = sorted(filter(belongs, items), key=slow_ones_first)


def is_exhaustive(item):
    """`exhaustive(but=["holdem"])` keeps the cases with those ids in the quick pass."""
    case = item.name.partition("[")[2].removesuffix("]")
    return any(case not in mark.kwargs.get("but", ()) for mark in item.iter_markers("exhaustive"))


def slow_ones_first(item):
    """A long test that began last would leave the other workers idle. The engine's short ones fill the end."""
    return {"processes": 0, "browser": 1, "safety": 2, "engine": 4}.get(item.path.parent.name, 3)


def pytest_collection_finish():
    """As the site's own processes do: what is loaded by now is no garbage."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    with programs.postgresql() if ON_POSTGRESQL else nullcontext() as port:
        if port:
            settings.DATABASES["default"]["PORT"] = port
        yield


@pytest.fixture(scope="session")
def django_db_setup(
    django_test_environment, django_db_modify_db_settings, django_db_blocker, tmp_path_factory
):
    """pytest-django's own would migrate in every worker, and not at all if every test uses `committed_db`."""
    own = tmp_path_factory.getbasetemp()
    with django_db_blocker.unblock():
        databases.create(shared_folder=own.parent if "PYTEST_XDIST_WORKER" in os.environ else own)


@pytest.fixture
def committed_db(django_db_setup, django_db_blocker, tmp_path):
    """A database of the test's own, with real commits. Flushing a shared one would meet the ledger's triggers."""
    with django_db_blocker.unblock(), databases.own_copy(tmp_path):
        yield
        assert audit() == []


@pytest.fixture
def time():
    time = Time()
    with clock.replaced_by(lambda: time.now):
        yield time


@pytest.fixture
def felt(db, time):
    """Opens a table: `felt("Ada", "Ben")`. The test must leave a clean audit."""
    yield partial(Felt.opened, time=time)
    assert audit() == []


@pytest.fixture
def site(committed_db, tmp_path):
    """Not started yet: call `site.serve()`. The test must leave no error in the log, and a clean audit."""
    site = Site(tmp_path)
    yield site
    site.stop()
    log = site.log.read_text() if site.log.exists() else ""
    assert "Traceback" not in log and " ERROR " not in log, log


@pytest.fixture(scope="session")
def pseudo_catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    pseudo.write_catalogues(folder)
    return folder


@pytest.fixture
def redis_url():
    with programs.redis() as url:
        yield url
