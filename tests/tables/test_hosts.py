import json

import pytest

from accounts.credits.ledger import Payment, house_wallet, pay, wallet_of
from accounts.refusal import Refused
from engine.bots.styles import Style
from tables.play import seat_actions
from tables.sockets import commands
from tests.support.vocabulary import client_of, credits, known
from tests.tables.drawing import whole_table

STAKES = {"min_bet": "100", "buy_in": "5k", "turn_seconds": "15", "bank_seconds": "0"}
EVERY_STEP = [
    *("pause on", "pause off", "spectators off", "approval on", "waiting off", "add_bot wild", "stakes"),
    *("approve {user}", "decline {user}", "remove {seat}", "hand_over {seat}", "renew_code", "close"),
]


def host(table, step, by="Ada", **fields):
    commands.run(json.dumps({"do": "host", "step": step, **fields}), **table.by(by))


def shown_to(table, name):
    return whole_table(table.id, known(name).pk).html


@pytest.fixture(params=["between hands", "mid-hand"])
def table(felt, request):
    """Ada hosts. A hand under way must come through whatever she does untouched, which `finish` checks."""
    table = felt("Ada", "Ben", "Cy")
    if request.param == "mid-hand":
        table.deal(button="Ada")
    before = table.table

    def finish():
        if before.hand:
            assert (table.table.hand, table.table.due_at) == (before.hand, before.due_at)
            table.act("Ada", "call")
            table.act("Ben", "call")
            table.act("Cy", "raise", 100)
            table.fold_round()

    table.finish, table.hands = finish, before.hand_number
    return table


@pytest.mark.parametrize("step", EVERY_STEP)
def test_each_control_is_refused_to_everybody_else(table, step):
    known("Watcher")
    version = table.table.version
    for name in ("Ben", "Watcher"):
        with pytest.raises(Refused, match="Only the table's host"):
            host(table, step.format(user=known("Cy").pk, seat=table.seat("Cy").pk), by=name, **STAKES)
    assert table.table.version == version and "Pause between hands" not in shown_to(table, "Ben")


def test_pause_and_resume(table):
    host(table, "pause on")
    table.finish()
    table.time.passes(3600)
    assert table.table.hand_number == table.hands and "host has paused" in shown_to(table, "Ben")
    host(table, "pause off")
    table.deal()


def test_new_stakes_apply_from_the_next_hand(table):
    with pytest.raises(Refused, match="Buy-in: The buy-in must be at least 200"):
        host(table, "stakes", **STAKES | {"buy_in": "150"})
    host(table, "stakes", **STAKES)
    commands.run(json.dumps({"do": "accept_stakes", "min_bet": 100, "buy_in": 5000}), **table.by("Ben"))
    table.finish()
    table.deal()
    table.join("Di")
    assert (str(table.hand.opening.stakes), table.seconds_left, table.stacks["Di"]) == ("50/100", 15, 5000)


def test_bots_are_added_and_removed_within_their_limits(table):
    host(table, "add_bot tight")
    (bot,) = [seat for seat in table.live.seats if seat.bot_style == "tight"]
    with pytest.raises(Refused, match="at most 10,000"):
        host(table, "stakes", **STAKES | {"buy_in": "20k"})
    host(table, f"remove {bot.pk}")
    assert set(table.stacks) == {"Ada", "Ben", "Cy"}
    table.finish()


def test_no_sixth_bot(felt):
    with pytest.raises(Refused, match="at most 5 bots"):
        host(felt("Ada", size=9, bots=[Style.EXPERT] * 5), "add_bot wild")


def test_a_removed_player_plays_the_hand_out_is_paid_and_needs_approval_to_return(table):
    host(table, f"remove {table.seat('Cy').pk}")
    table.finish()
    assert (table.seat("Cy"), credits(known("Cy"))) == (None, 10_040 if table.hands else 10_000)
    table.join("Cy")
    assert not table.seat("Cy") and "Cy asks for a seat" in shown_to(table, "Ada")


def test_seats_are_approved_or_declined(table):
    host(table, "approval on")
    for name in ("Di", "Eve", "Flo"):
        table.join(name)
    assert "Waiting for the host" in shown_to(table, "Di") and credits(known("Di")) == 10_000
    host(table, f"approve {known('Di').pk}")
    host(table, f"decline {known('Eve').pk}")
    assert (table.seat("Di").state, table.seat("Eve"), table.seat("Flo")) == ("playing", None, None)
    host(table, "approval off")
    assert set(table.stacks) == {"Ada", "Ben", "Cy", "Di", "Flo"}
    table.finish()


def test_with_spectators_off_an_outsider_sees_the_terms_and_nothing_of_the_game(table, client):
    host(table, "spectators off")
    path = table.table.get_absolute_url()
    for page in (shown_to(table, "Watcher"), client.get(path).text):
        assert "buy-in 2,000" in page and "turned spectators off" in page and "Ben" not in page
    assert "Cy" in shown_to(table, "Ben") and client.get(f"{path}results/").status_code == 403
    table.finish()


def test_a_renewed_code_leads_only_the_seated_to_the_table(table, client):
    old = table.table.get_absolute_url()
    host(table, "renew_code")
    assert client.get(old).status_code == 404
    assert client_of(known("Ben")).get(old).url == table.table.get_absolute_url() != old
    table.finish()


def test_the_table_is_handed_over_and_the_role_passes_on_when_the_host_leaves(table):
    host(table, f"hand_over {table.seat('Cy').pk}")
    with pytest.raises(Refused, match="Only the table's host"):
        host(table, "close")
    table.finish()
    seat_actions.leave(**table.by("Cy"))
    assert table.table.host.name == "Ada"


def test_closing_finishes_the_hand_pays_everybody_and_keeps_the_results(table, client):
    host(table, "close")
    table.finish()
    table.time.passes(10)
    assert (table.table.status, table.table.hand_number) == ("closed", table.hands)
    won = 40 * table.hands
    assert credits(known("Cy")) == 10_000 + won
    path = table.table.get_absolute_url()
    assert "everybody has been paid out" in client.get(f"{path}results/").text
    assert f"Cy,no,2000,0,{2000 + won},{won}" in client.get(f"{path}results.csv").text


def test_results_add_up_each_players_stays_hide_the_hand_under_way_and_stay_text(felt, client):
    table = felt("Ada", "-2-3")
    table.deal(button="-2-3")
    seat_actions.leave(**table.by("-2-3"))
    table.join("-2-3")
    table.deal()
    table.act(table.to_act, "raise", 500)
    assert client.get(f"{table.table.get_absolute_url()}results.csv").text.splitlines() == [
        "\ufeffPlayer,Bot,Buy-ins,Stack,Cashed out,Net",
        "Ada,no,2000,2010,0,10",
        "'-2-3,no,4000,2000,1990,-10",
    ]


def test_a_full_table_seats_its_waiting_list_in_order_and_skips_whoever_cannot_pay(felt):
    table = felt("Ada", "Ben", size=2)
    for name in ("Cy", "Di", "Eve", "Flo"):
        table.join(name, may_wait=True)
    seat_actions.stop_waiting(**table.by("Cy"))
    assert "number 2 on the waiting list" in shown_to(table, "Eve")
    pay(
        [
            Payment(
                key="loss",
                source=wallet_of(known("Di").pk),
                target=house_wallet(),
                amount=9000,
                reason="buy in",
            )
        ]
    )
    seat_actions.leave(**table.by("Ben"))
    assert (table.seat("Eve").state, credits(known("Ben")), credits(known("Eve"))) == (
        "sitting out",
        10_000,
        8_000,
    )
    assert "number 1 on" in shown_to(table, "Flo") and "is ready" in client_of(known("Eve")).get("/").text
