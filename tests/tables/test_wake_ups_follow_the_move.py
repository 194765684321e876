"""A move without a lock has no transaction, but what it sets off must still wait for its row."""

from unittest.mock import patch

import pytest
from django.db import OperationalError

from accounts.plumbing import wake_ups
from tables.play.live import LiveTable
from tests.support.vocabulary import Felt


@pytest.fixture
def table(committed_db, time, settings):
    table = Felt.opened("Ada", "Ben", time=time)
    table.deal(button="Ada")
    table.act("Ada", "raise", 2000)
    settings.QUEUES_WAKE_UPS = True
    return table


def test_a_wake_up_that_runs_at_once_finds_its_deadline(table):
    found = []
    with patch.object(wake_ups, "send", lambda task, pk, at: found.append(table.table.due_at == at)):
        table.act("Ben", "call")
    assert found == [True]


def test_a_move_that_is_not_saved_wakes_nobody(table):
    with (
        patch.object(wake_ups, "send") as send,
        patch.object(LiveTable, "save_if_still_true", side_effect=OperationalError),
        pytest.raises(OperationalError),
    ):
        table.act("Ben", "call")
    assert not send.called
