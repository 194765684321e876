import pytest

from tables.models import Table
from tables.play.host_controls import Host
from tests.staff.desk import Desk
from tests.support.vocabulary import credits, known

pytestmark = pytest.mark.once


def test_a_paused_table_finishes_its_hand_and_only_staff_can_resume_it(felt, desk, time):
    table = felt("Ada", "Ben")
    table.deal()
    desk.take(table.table, "pause")
    table.call_down()
    Host(**table.by("Ada")).pause(False)
    time.passes(3600)
    assert (table.table.hand_number, len(table.stacks)) == (1, 2)
    assert "Paused by staff" in desk.read(table.table.get_absolute_url())
    desk.take(table.table, "resume")
    table.deal()


def test_closing_lets_the_hand_finish_and_pays_everybody_out(felt, desk, time):
    table = felt("Ada", "Ben")
    table.deal(button="Ada")
    desk.take(table.table, "close")
    table.fold_round()
    time.passes(60)
    assert (table.table.status, credits(known("Ada")), credits(known("Ben"))) == ("closed", 9_990, 10_010)


def test_closing_a_faulty_table_voids_its_hand(felt, desk, time):
    table = felt("Ada", "Ben")
    table.deal()
    Table.objects.update(status="faulty")
    desk.take(table.table, "close")
    time.passes(60)
    assert (table.table.status, credits(known("Ada")), credits(known("Ben"))) == ("closed", 10_000, 10_000)


def test_a_tournaments_table_is_left_to_its_console(event, desk):
    (table,) = event(players=2).start().felts
    for step in ("pause", "close"):
        desk.send(table.table, step)
    assert (table.table.held_for, table.table.is_closing) == ("", False)


def test_staff_cannot_void_a_hand_of_a_tournament_that_they_are_playing_in(event, desk):
    running = event(players=1)
    running.register(desk.user.name)
    (table,) = running.start().felts
    Table.objects.update(status="faulty")
    assert "so you cannot void a hand" in desk.send(table.table, "void").text
    assert table.table.status == "faulty"
    Desk("Support").take(table.table, "void")
    assert table.table.status == "open"
