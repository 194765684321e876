from urllib.parse import urlsplit

import pytest

from accounts.plumbing.rate_limits import local_counts
from tests.clubs.club import club_of
from tests.support.webhook_server import webhook_server
from tournaments.clubs.news.webhooks import transport


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Whatever the code under test gets wrong, no post leaves this computer."""
    post_all = transport.post_all

    def checked(requests):
        assert {urlsplit(each.url).hostname for each in requests} == {"127.0.0.1"}
        return post_all(requests)

    monkeypatch.setattr(transport, "post_all", checked)
    local_counts.clear()


@pytest.fixture
def club(db, time, settings):
    return _club(time, settings)


@pytest.fixture
def committed_club(committed_db, time, settings):
    """A game ends, and a race is run, only with real commits."""
    return _club(time, settings)


def _club(time, settings):
    settings.SITE_URL = "http://poker.test"
    time.move_to(time.now)
    return club_of("Ada", "Ben", "Cy", time_zone="America/New_York")


@pytest.fixture
def chat(tmp_path, monkeypatch):
    with webhook_server(tmp_path) as server:
        monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        # Loading the system's certificates would be most of each test.
        monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
        yield server
