"""Nobody's credits are staked on terms that they did not accept, and winnings stay on a public table."""

import json
import re

import pytest

from accounts.refusal import Refused
from engine.bots.styles import Style
from tables.play import seat_actions
from tables.play.host_controls import Host
from tables.sockets import commands
from tests.support.vocabulary import client_of, credits, known
from tests.tables.drawing import whole_table


def set_stakes(table, min_bet, buy_in):
    Host(**table.by("Ada")).change_stakes(min_bet=min_bet, buy_in=buy_in, turn_seconds=30, bank_seconds=0)


def shown_to(table, name):
    return whole_table(table.id, known(name).pk).html


def hidden_fields(html, form):
    inside = re.search(f'<form id="{form}".*?</form>', html, re.DOTALL)[0]
    return dict(re.findall('type="hidden" name="(.*?)" value="(.*?)"', inside))


def accept(table, name, html=None):
    fields = hidden_fields(html or shown_to(table, name), "alerts")
    commands.run(json.dumps({"do": "accept_stakes", **fields}), **table.by(name))


def test_nobody_is_dealt_in_at_raised_blinds_until_they_accept(felt):
    table = felt("Ada", "Ben", "Cy", buy_in=10_000, is_private=False)
    set_stakes(table, 5_000, 10_000)
    table.time.passes(120)
    assert (table.table.hand_number, table.stacks["Ben"]) == (0, 10_000)
    assert "The host raises the stakes from the next hand: blinds 2,500/5,000." in shown_to(table, "Ben")
    assert "raises the stakes" not in shown_to(table, "Ada")
    seat_actions.come_back(**table.by("Cy"))
    accept(table, "Ben")
    table.deal()
    assert set(table.dealt_in) == {"Ada", "Ben"}


def test_the_hand_under_way_is_played_out_and_accepting_in_it_misses_none(felt):
    table = felt("Ada", "Ben", game="five-card-stud")
    table.deal()
    set_stakes(table, 100, 2_000)
    assert "from the next hand: ante 100." in shown_to(table, "Ben")
    accept(table, "Ben")
    table.call_down()
    table.deal()
    assert table.hand.opening.stakes.ante == 100


def test_accepting_one_rise_does_not_accept_the_next(felt):
    table = felt("Ada", "Ben")
    set_stakes(table, 40, 2_000)
    page = shown_to(table, "Ben")
    set_stakes(table, 1_000, 2_000)
    with pytest.raises(Refused, match="just raised the stakes: blinds 500/1,000"):
        accept(table, "Ben", page)
    assert table.seat("Ben").must_accept


@pytest.mark.parametrize(
    ("bets", "is_asked"), [([10], False), ([100, 20], False), ([100, 30], True), ([10, 20], True)]
)
def test_only_a_rise_over_what_they_last_played_for_is_asked_about(felt, bets, is_asked):
    table = felt("Ada", "Ben", bots=[Style.SOLID])
    for min_bet in bets:
        set_stakes(table, min_bet, 9_000)
    assert [seat.name for seat in table.live.seats if seat.must_accept] == ["Ben"] * is_asked


def test_one_who_never_accepts_gets_their_chips_back(felt):
    table = felt("Ada", "Ben")
    set_stakes(table, 1_000, 2_000)
    table.time.passes(15 * 60)
    assert (table.seat("Ben"), credits(known("Ben"))) == (None, 10_000)


@pytest.mark.parametrize(("min_bet", "buy_in"), [(20, 9_000), (500, 1_000)])
def test_those_waiting_are_asked_again_and_keep_their_place(felt, min_bet, buy_in):
    table = felt("Ada", "Ben", size=2, buy_in=1_000)
    table.join("Cy", may_wait=True)
    set_stakes(table, min_bet, buy_in)
    seat_actions.leave(**table.by("Ben"))
    assert (table.seat("Cy"), credits(known("Cy"))) == (None, 10_000)
    assert "The stakes have risen at Ada’s table" in client_of(known("Cy")).get("/").text
    accept(table, "Cy")
    assert (table.stacks["Cy"], table.seat("Cy").must_accept) == (buy_in, False)
    assert "stakes have risen" not in client_of(known("Cy")).get("/").text


def test_the_hosts_approval_does_not_accept_for_them(felt):
    table = felt("Ada", buy_in=1_000)
    host = Host(**table.by("Ada"))
    host.require_approval(True)
    table.join("Ben")
    set_stakes(table, 20, 9_000)
    host.approve(known("Ben").pk)
    assert (table.seat("Ben"), credits(known("Ben"))) == (None, 10_000)


@pytest.mark.parametrize(("min_bet", "buy_in"), [(20, 9_000), (500, 1_000)])
def test_a_page_that_showed_lower_stakes_seats_nobody(felt, min_bet, buy_in):
    table, client = felt("Ada", buy_in=1_000), client_of(known("Ben"))
    path = table.table.get_absolute_url()
    fields = hidden_fields(client.get(path).text, "sit")
    set_stakes(table, min_bet, buy_in)
    page = client.post(path, fields).text
    assert "just raised the stakes" in page and table.seat("Ben") is None
    client.post(path, hidden_fields(page, "sit"))
    assert table.stacks["Ben"] == buy_in


def ben_wins_and_leaves(felt, **terms):
    table = felt("Ada", "Ben", **terms)
    table.deal("As 7c Ah 2d 3c Kd 9h 4s 3d Jc 3h 8s", button="Ada")
    table.act("Ada", "raise", 1_500)
    table.call_down()
    seat_actions.leave(**table.by("Ben"))
    Host(**table.by("Ada")).pause(True)
    return table


@pytest.mark.parametrize(
    ("is_private", "minutes", "chips"), [(False, 29, 3_500), (False, 31, 2_000), (True, 0, 2_000)]
)
def test_a_winner_brings_their_stack_back_to_a_public_table(felt, is_private, minutes, chips):
    table = ben_wins_and_leaves(felt, is_private=is_private)
    table.time.passes(minutes * 60)
    table.join("Ben")
    assert (table.stacks["Ben"], credits(known("Ben"))) == (chips, 11_500 - chips)


def test_a_loser_brings_the_buy_in_and_the_waiting_list_is_no_way_round(felt):
    table = ben_wins_and_leaves(felt, is_private=False, size=2)
    table.join("Cy")
    table.join("Ben", may_wait=True)
    seat_actions.leave(**table.by("Ada"))
    seat_actions.leave(**table.by("Cy"))
    table.join("Ada")
    assert table.stacks == {"Ada": 2_000, "Ben": 3_500}


def test_the_stack_to_bring_back_is_shown_before_it_is_taken(felt):
    table, client = ben_wins_and_leaves(felt, is_private=False), client_of(known("Ben"))
    path = table.table.get_absolute_url()
    assert "You left with 3,500" in client.get(path).text
    page = client.post(path, {"min_bet": 20, "buy_in": 2_000}).text
    assert "for 30 more minutes you bring that much back" in page and table.seat("Ben") is None
    client.post(path, hidden_fields(page, "sit"))
    assert table.stacks["Ben"] == 3_500


def test_one_who_has_spent_the_stack_is_told_how_long_to_wait(felt):
    table = ben_wins_and_leaves(felt, is_private=False)
    felt("Ben", buy_in=9_000)
    table.time.passes(10 * 60)
    with pytest.raises(Refused, match=r"left with 3,500, so for 20 more minutes .* You have 2,500 credits"):
        table.join("Ben")
