"""The table says what it did to a player, and why."""

import pytest
from django.conf import settings

from accounts.refusal import Refused
from tables.models import SeatNotice
from tables.play import seat_actions, staff_controls
from tables.play.host_controls import Host
from tests.support.vocabulary import client_of, known
from tests.tables.drawing import whole_table


def shown_to(table, name):
    return whole_table(table.id, known(name).pk).html


def lobby_of(name):
    return client_of(known(name)).get("/").text


def test_a_fold_by_the_clock_is_told_until_their_next_move(felt):
    table = felt("Ada", "Ben")
    table.deal(button="Ben")
    table.fire()
    table.deal()
    assert "Your time ran out, so you folded. Once more, and you sit out." in shown_to(table, "Ben")
    assert "Your time ran out" not in shown_to(table, "Ada")
    table.act("Ada", "call")
    table.act("Ben", "check")
    assert "Your time ran out" not in shown_to(table, "Ben")


def test_sitting_out_by_the_clock_is_told_apart_from_choosing_to(felt):
    table = felt("Ada", "Ben")
    table.deal(button="Ada")
    table.act("Ada", "call")
    table.fire()
    assert "Your time ran out, so you checked." in shown_to(table, "Ben")
    table.fire()
    assert "Your time ran out twice in a row, so you are sitting out." in shown_to(table, "Ben")
    table.call_down()
    seat_actions.come_back(**table.by("Ben"))
    seat_actions.sit_out(**table.by("Ben"))
    assert "You are sitting out." in shown_to(table, "Ben")
    assert "Your time ran out" not in shown_to(table, "Ben")


def test_a_seat_from_the_waiting_list_says_why_it_sits_out(felt):
    table = felt("Ada", "Ben", size=2)
    table.join("Cy", may_wait=True)
    seat_actions.leave(**table.by("Ben"))
    assert "Your seat is ready. You sit out until you ask" in shown_to(table, "Cy")


def test_a_removed_player_is_told_on_every_page_until_they_dismiss_it(felt):
    table, client = felt("Ada", "Ben", title="{table} night"), client_of(known("Ben"))
    Host(**table.by("Ada")).remove(table.seat("Ben").pk)
    for path in ("/", table.table.get_absolute_url()):
        assert "The host removed you from {table} night." in client.get(path).text
    dismiss = f"/notices/seats/{SeatNotice.objects.get().pk}/dismiss/"
    client_of(known("Ada")).post(dismiss)
    assert "removed you" in lobby_of("Ben")
    client.post(dismiss)
    assert "removed you" not in lobby_of("Ben")


@pytest.mark.parametrize(
    ("step", "told"),
    [
        (lambda host: host.decline(known("Cy").pk), "The host declined your request to sit at Ada’s table."),
        (Host.renew_code, "The host changed the link to Ada’s table, which emptied its waiting list."),
        (Host.close, "Ada’s table closed before you got a seat."),
    ],
)
def test_one_who_loses_their_place_on_the_list_is_told_for_a_day(felt, step, told):
    table = felt("Ada", size=2)
    host = Host(**table.by("Ada"))
    host.require_approval(True)
    table.join("Cy")
    step(host)
    table.time.passes(1)
    assert told in lobby_of("Cy") and table.table.code not in lobby_of("Cy")
    table.time.passes(24 * 3600)
    assert told not in lobby_of("Cy")


def test_one_who_could_not_pay_for_the_seat_that_came_free_is_told(felt):
    table = felt("Ada", "Ben", size=2)
    table.join("Cy", may_wait=True)
    felt("Cy", buy_in=9_000)
    seat_actions.leave(**table.by("Ben"))
    assert "you no longer had the buy-in" in lobby_of("Cy")


def test_one_who_is_cashed_out_is_told_why_until_they_sit_again(felt):
    table = felt("Ada", "Ben", "Cy")
    for name in ("Ben", "Cy"):
        seat_actions.sit_out(**table.by(name))
    table.time.offline.add(known("Cy").pk)
    table.time.passes(settings.RECONNECT_SECONDS)
    table.time.passes(15 * 60)
    assert "by not playing for too long" in lobby_of("Ben")
    assert "by being offline for too long" in lobby_of("Cy")
    table.join("Ben")
    assert "lost your seat" not in lobby_of("Ben")


@pytest.mark.parametrize(
    ("step", "told"),
    [
        (lambda table: Host(**table.by("Ada")).pause(True), "The game pauses after this hand."),
        (lambda table: staff_controls.pause(table_id=table.id), "The game pauses after this hand."),
        (lambda table: Host(**table.by("Ada")).close(), "The table closes after this hand."),
        (lambda table: staff_controls.close(table_id=table.id), "The table closes after this hand."),
    ],
)
def test_everybody_sees_that_the_table_is_about_to_stop(felt, step, told):
    table = felt("Ada", "Ben")
    table.deal()
    step(table)
    assert [told in shown_to(table, name) for name in ("Ada", "Ben", "Watcher")] == [True] * 3


def test_a_closing_table_takes_no_player_and_no_credits(felt):
    table = felt("Ada", "Ben")
    table.give(Ben=500)
    table.deal()
    Host(**table.by("Ada")).close()
    with pytest.raises(Refused, match="This table is closing"):
        table.join("Cy")
    with pytest.raises(Refused, match="This table is closing"):
        seat_actions.add_chips(**table.by("Ben"), amount=100, bought_in=500)
    page = shown_to(table, "Cy")
    assert "The table is closing" in page and "Sit in seat" not in page
