from datetime import UTC, datetime

import pytest

from tests.clubs.club import club_of
from tournaments.clubs.signals import evening_news


@pytest.fixture
def club(db, time):
    """On Friday 20 March 2026. Ann owns it."""
    time.now = datetime(2026, 3, 20, 15, tzinfo=UTC)
    return club_of("Ann", "Bob", "Zoë")


@pytest.fixture
def announced():
    heard = []

    def hear(evening, news, **kwargs):
        heard.append((evening.title, news))

    evening_news.connect(hear)
    yield heard
    evening_news.disconnect(hear)
