"""A move is committed before anything is drawn, so an error in drawing cannot undo it."""

from functools import partial
from unittest.mock import patch

import pytest

from tables.display import middle
from tables.models import Table
from tables.play import repair
from tests.support.vocabulary import Felt
from tests.tables.drawing import whole_table


@pytest.fixture
def felt(committed_db, time):
    return partial(Felt.opened, time=time)


def test_a_move_stands_although_its_push_fails_and_the_next_whole_table_shows_it(felt, caplog):
    table = felt("Ada", "Ben")
    table.deal(button="Ada")
    with patch.object(middle, "pots", side_effect=ZeroDivisionError):
        table.act("Ada", "raise", 60)
    assert "ZeroDivisionError" in caplog.text
    assert (table.to_act, table.hand.bet, table.table.status) == ("Ben", 60, Table.Status.OPEN)
    assert 'data-event="raise" data-chair="0" data-amount="60"' in whole_table(table.id, 0).html


def test_a_table_that_cannot_be_drawn_at_all_is_paused_with_its_moves_kept(felt):
    table = felt("Ada", "Ben")
    table.deal(button="Ada")
    with patch.object(middle, "pots", side_effect=lambda seen: 1 / 0 if seen else middle.Pots()):
        table.act("Ada", "raise", 60)
        assert "Paused by an error" in whole_table(table.id, 0).html
    repair.resume(table_id=table.id)
    assert (table.to_act, table.hand.bet) == ("Ben", 60)
