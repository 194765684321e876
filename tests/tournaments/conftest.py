from functools import partial

import pytest

from tests.tournaments.event import Event


@pytest.fixture
def event(committed_db, time):
    """Schedules an event: `event(players=4)`. Commits are real, so tables signal it, and an audit ends the test."""
    return partial(Event.scheduled, time=time)
