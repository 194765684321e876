"""A range of buy-ins, and tables for chips only."""

import pytest

from accounts.models import Transfer
from accounts.refusal import Refused
from tables.models import Table
from tables.play import cashier, seat_actions, stakes
from tables.results import results_of
from tests.support.vocabulary import client_of, credits, known
from tests.tables.test_stakes import accept, shown_to

TERMS = {
    "game": "holdem",
    "size": 6,
    "min_bet": 20,
    "buy_in": "2,000",
    "turn_seconds": 30,
    "access": "private",
}


def test_a_player_brings_what_they_choose_from_the_range_or_else_the_most(felt):
    table = felt("Ada", "Ben", min_buy_in=500)
    client_of(known("Cy")).post(table.table.get_absolute_url(), {"chips": "1.2k"})
    assert table.stacks == {"Ada": 2000, "Ben": 2000, "Cy": 1200} and credits(known("Cy")) == 8800
    for chips in (499, 2001):
        with pytest.raises(Refused, match="The buy-in is 500 to 2,000"):
            table.join("Di", chips=chips)


def test_a_rebuy_is_at_least_the_bottom_of_the_range(felt):
    table = felt("Ada", "Ben", min_buy_in=500)
    table.give(Ben=0)
    with pytest.raises(Refused, match="from 500 to 2,000"):
        seat_actions.add_chips(**table.by("Ben"), amount=499, bought_in=0)


def test_one_who_waits_gets_their_own_choice_and_is_asked_again_only_if_that_rises(felt):
    table = felt("Ada", "Ben", size=2, min_buy_in=500)
    table.join("Cy", may_wait=True, chips=800)
    table.host("stakes", min_bet=20, buy_in=3000, min_buy_in=800, turn_seconds=30)
    assert not any(table.table.queue[0][key] for key in ("agreed_buy_in", "has_new_terms"))
    table.host("stakes", min_bet=20, buy_in=3000, min_buy_in=900, turn_seconds=30)
    seat_actions.leave(**table.by("Ben"))
    assert not table.seat("Cy")
    seat_actions.accept_stakes(**table.by("Cy"), shown=stakes.NOT_SHOWN)
    assert table.stacks["Cy"] == 900


def test_one_who_returns_to_a_public_table_cannot_choose_less_than_they_left_with(felt):
    table = felt("Ada", "Ben", is_private=False, min_buy_in=500)
    table.give(Ben=1500)
    seat_actions.leave(**table.by("Ben"))
    with pytest.raises(Refused, match="You left with 1,500"):
        table.join("Ben", chips=500, shown=stakes.Shown(20, 2000))
    table.join("Ben", chips=500, shown=stakes.Shown(20, 2000, returning_stack=1500))
    assert table.stacks["Ben"] == 1500


@pytest.mark.parametrize(("least", "reason"), [("3000", "more than the buy-in"), ("39", "at least 40")])
def test_a_range_that_cannot_be_is_refused(felt, least, reason):
    assert reason in client_of(known("Ada")).post("/open/", TERMS | {"min_buy_in": least}).text
    assert not Table.objects.exists()


def test_a_table_for_chips_only_needs_and_moves_no_credits_and_keeps_its_results(felt):
    names = ("Ada", "Ben", "Cy")
    users = [known(name) for name in names]
    transfers = Transfer.objects.count()
    table = felt("Ada", "Ben", size=3, buy_in=1_000_000, is_for_chips=True)
    table.host("add_bot solid")
    table.join("Cy", may_wait=True)
    table.host(f"remove {next(seat.pk for seat in table.live.seats if seat.is_bot)}")
    assert table.stacks["Cy"] == 1_000_000 and cashier.credits_at_tables(users[0].pk) == 0
    table.host("stakes", min_bet=200, buy_in=2_000_000, turn_seconds=30)
    table.deal()
    table.fold_round()
    seat_actions.add_chips(**table.by("Ben"), amount=500, bought_in=1_000_000)
    table.host("close")
    table.time.passes(10)
    assert [result.net for result in results_of(table.table)] == [100, 0, 0, -100]
    assert Transfer.objects.count() == transfers and list(map(credits, users)) == [10_000] * 3


def test_the_form_opens_a_private_table_for_chips_with_house_rules(felt):
    rules = {"straddler": "button", "bomb_ante": "50", "two_boards": "on", "runs_twice": "on"}
    page = client_of(known("Ada")).post(
        "/open/", TERMS | rules | {"access": "chips", "buy_in": "50k", "bot_1": "solid"}, follow=True
    )
    table = Table.objects.get()
    assert table.is_private and table.is_for_chips and table.rules.bomb_boards == 2
    assert (
        "straddles on the button; two-board bomb pots of 50 each, when the host calls one; running it twice"
        in page.text
    )


def test_an_amount_that_was_typed_before_the_range_ended_does_not_keep_them_out(felt):
    table = felt("Ada", "Ben")
    page = client_of(known("Cy")).post(table.table.get_absolute_url(), {"chips": "500"}).text
    assert "so you cannot bring 500" in page and 'name="chips" value=""' in page


def test_one_who_waits_accepts_no_more_than_the_least_buy_in_that_they_were_shown(felt):
    table = felt("Ada", "Ben", size=2, min_buy_in=500)
    table.join("Cy", may_wait=True, chips=500)
    table.host("stakes", min_bet=20, buy_in=2000, min_buy_in=600, turn_seconds=30)
    stale = shown_to(table, "Cy")
    table.host("stakes", min_bet=20, buy_in=2000, min_buy_in=1900, turn_seconds=30)
    with pytest.raises(Refused, match="buy-in 1,900 to 2,000"):
        accept(table, "Cy", stale)
    accept(table, "Cy")
    seat_actions.leave(**table.by("Ben"))
    assert table.stacks["Cy"] == 1900
