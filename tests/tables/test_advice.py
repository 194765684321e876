"""The coach at a practice table: what it says, to whom, and when it says nothing."""

import re
from dataclasses import replace

import pytest
from django.test import Client

from accounts.plumbing import rate_limits
from engine.coach.judge import advise
from engine.games import STANDARD
from engine.hand import Phase
from tables.play import opening, seat_actions
from tables.views import advice as views
from tests.support.vocabulary import Felt, client_of, known, person
from tests.tables.test_display import words

ACES = "7c As 2d Ah"


@pytest.fixture
def practice(db, time):
    rate_limits.local_counts.clear()

    def practice(cards="", *, key="holdem", name="Ada"):
        table = Felt(opening.open_practice(user=known(name), bots=1, game_key=key, game=STANDARD[key]), time)
        table.deal(cards, button=name)
        return table

    return practice


def ask(table, what="advice", *, decision=None, client=None):
    path = f"{table.table.get_absolute_url()}coach/{what}/"
    return (client or client_of(known("Ada"))).get(
        path, {"decision": decision or table.live.current.decision}
    )


def test_advice_gives_the_move_the_reason_the_chance_and_the_price_and_changes_nothing(practice):
    table = practice(ACES)
    version, verdict = table.table.version, advise(table.view("Ada"))
    answer = ask(table)
    assert words(answer.text).startswith("Try this: Raise to") and verdict.why in words(answer.text)
    assert f"Win chance {round(100 * verdict.equity)}% Price 25% An estimate" in words(answer.text)
    assert f'data-button="raise" data-amount="{verdict.best.to}"' in answer.text
    assert "no-store" in answer["Cache-Control"] and table.table.version == version


def test_it_is_the_same_whatever_the_bot_holds_and_the_deck_hides(practice):
    one, other = (ask(practice(cards)).text for cards in ("Ac 9s Ad 8s 9c 9d 9h", "7c 9s 2d 8s Kc Kd Kh"))
    assert one == other and "Try this" in one


@pytest.mark.parametrize("key", STANDARD)
def test_following_it_plays_a_legal_hand_of_every_game(practice, key):
    table, client = practice(key=key), client_of(known("Ada"))
    while table.live.under_way:
        if table.to_act != "Ada":
            table.fire()
        elif table.hand.phase is Phase.ANSWER:
            assert ask(table, client=client).status_code == 204
            table.check_or_call()
        else:
            said = dict(re.findall('data-(\\w+)="(.*?)"', ask(table, client=client).text))
            table.act("Ada", said["button"], int(said["amount"] or 0), said["decision"], said["cards"])
    assert table.table.hands.count() == 1


def test_it_says_nothing_of_a_decision_that_has_passed_or_is_a_bots(practice):
    table = practice(ACES)
    mine = table.live.current.decision
    table.act("Ada", "call")
    for decision in (mine, table.live.current.decision, "2.1", "nonsense", "1.-1", "1." + "9" * 5000):
        assert ask(table, decision=decision).status_code == 204


def test_a_comment_judges_the_move_from_what_was_known_before_it(practice):
    table = practice(ACES)
    mine = table.live.current.decision
    assert ask(table, "comment").status_code == 204
    table.act("Ada", "fold")
    said = words(ask(table, "comment", decision=mine).text)
    assert (
        re.match("Fold : (Mistake|Blunder)", said.replace("Fold:", "Fold :")) and "Best found Raise" in said
    )


def test_there_is_no_comment_on_a_bots_move_the_dealers_or_the_clocks(practice):
    table = practice(ACES)
    table.act("Ada", "call")
    while table.live.under_way:
        table.fire()
    judged = [
        index
        for index in range(-2, len(table.live.current.record.actions) + 2)
        if ask(table, "comment", decision=f"1.{index}").status_code == 200
    ]
    moves = [action for action in table.live.current.record.actions if getattr(action, "seat", None) == 1]
    assert [table.live.current.record.actions[index] for index in judged] == moves[:1] != moves


@pytest.mark.parametrize("what", ["advice", "comment"])
def test_only_the_player_at_a_practice_table_is_answered(practice, felt, what):
    table, cash = practice(ACES), felt("Ada", "Ben")
    cash.deal(button="Ada")
    assert ask(cash, what).status_code == 404
    practice(name="Ben")
    for other in (Client(), client_of(known("Ben")), client_of(person("Sam", is_superuser=True))):
        assert ask(table, what, client=other).status_code == 404
    seat_actions.leave(**table.by("Ada"))
    assert ask(table, what, decision="1.1").status_code == 404


def test_each_person_has_a_limit(practice, monkeypatch):
    monkeypatch.setattr(views, "ADVICE", replace(rate_limits.ADVICE, limit=2))
    table, bens = practice(ACES), practice(ACES, name="Ben")
    assert [ask(table).status_code for _ in range(3)] == [200, 200, 429]
    assert ask(bens, client=client_of(known("Ben"))).status_code == 200


def test_a_busy_coach_says_so(practice, monkeypatch):
    monkeypatch.setattr(views, "MAX_WAIT_SECONDS", 0)
    table = practice(ACES)
    with views._coach:
        assert words(ask(table).text) == "The coach is busy. Ask again in a moment."
    assert "Try this" in ask(table).text


def test_no_other_tables_page_has_the_coach(practice, felt):
    pages = [
        client_of(known("Ada")).get(it.table.get_absolute_url()).text for it in (practice(), felt("Ada"))
    ]
    assert [("coach.js" in page, "ask-coach" in page) for page in pages] == [(True, True), (False, False)]
