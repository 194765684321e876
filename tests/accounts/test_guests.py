"""A visitor becomes a guest only together with what they came for."""

from dataclasses import replace
from functools import partial

import pytest
from django.conf import settings as site_settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.credits.ledger import house_wallet
from accounts.models import Transfer, User, Wallet
from accounts.plumbing import rate_limits
from tables.play import seat_actions
from tests.support.open_form import OpenForm
from tests.support.racing import race
from tests.support.vocabulary import Felt, credits, known, person
from tests.tournaments.event import Event
from tournaments.models import StandingEvent
from tournaments.running import scheduling


@pytest.fixture
def felt(committed_db, time):
    time.move_to(time.now)
    return partial(Felt.opened, time=time)


@pytest.fixture
def event(felt, time):
    return partial(Event.scheduled, time=time)


def rows():
    return [model.objects.count() for model in (User, Transfer, Session)], list(
        Wallet.objects.exclude(kind="tournament").order_by("pk").values_list("pk", "balance")
    )


def ledger_of(name):
    wallet = known(name).wallet
    return [
        (row.reason, row.target_balance if row.target == wallet else row.source_balance)
        for row in (wallet.paid.all() | wallet.received.all()).order_by("pk")
    ]


def test_a_refused_visitor_leaves_nothing_wherever_guests_are_made(felt, event, settings, monkeypatch):
    full, dear, tournament = felt("Ada", "Ben", size=2), felt("Ada"), event(players=1)
    settings.STARTING_CREDITS = 1
    monkeypatch.setattr(scheduling, "MAX_WAITING", 0)
    before = rows()
    for path, fields, reason in (
        (full.table.get_absolute_url(), {}, "The table is full"),
        (full.table.get_absolute_url(), {"may_wait": "on"}, "and you have 1."),
        (dear.table.get_absolute_url(), {}, "and you have 1."),
        (tournament.row.get_absolute_url(), {}, "and you have 1."),
        (reverse("tournament_join", args=[StandingEvent.objects.first().pk]), {}, "and you have 1."),
        (reverse("open_table"), {"buy_in": "2000"}, "and you have 1."),
        ("/tournaments/new/sit-and-go/", {}, "which is the most at a time"),
    ):
        form = OpenForm(Client(), path)
        form.values = {} if path.startswith("/t/") else form.values
        answer = form.send(name="Cy", **fields)
        assert reason in answer.text, path
        assert rows() == before and site_settings.SESSION_COOKIE_NAME not in answer.cookies, path


def test_a_refusal_uses_none_of_the_rate_limit_for_newcomers(felt, monkeypatch):
    monkeypatch.setattr(rate_limits, "NEWCOMERS", replace(rate_limits.NEWCOMERS, name="only-one", limit=1))
    full, free = felt("Ada", "Ben", size=2).table, felt("Ada").table
    for table, status in ((full, 200), (full, 200), (free, 302)):
        answer = Client().post(table.get_absolute_url(), {"name": "Cy"}, REMOTE_ADDR="192.0.2.7")
        assert answer.status_code == status


def test_a_new_guests_ledger_starts_with_their_credits_whether_or_not_they_spend_any(felt, event):
    full = felt("Ada", "Ben", size=2)
    Client().post(felt("Ada").table.get_absolute_url(), {"name": "SeatedPlayer"})
    Client().post(full.table.get_absolute_url(), {"name": "Waiter", "may_wait": "on"})
    Client().post(event(players=1).row.get_absolute_url(), {"name": "Entrant"})
    assert ledger_of("SeatedPlayer") == [("welcome", 10_000), ("buy in", 8_000)]
    assert ledger_of("Waiter") == [("welcome", 10_000)] and len(full.table.queue) == 1
    assert ledger_of("Entrant") == [("welcome", 10_000), ("entry", 9_900)]


@pytest.mark.postgresql
def test_the_house_is_locked_after_the_table_and_together_with_the_other_wallets(felt):
    path = felt("Ada").table.get_absolute_url()
    with CaptureQueriesContext(connection) as queries:
        Client().post(path, {"name": "Cy"})
    table, wallets = [query["sql"] for query in queries if "FOR NO KEY UPDATE" in query["sql"]]
    locked = {int(pk) for pk in wallets.split(" IN (")[1].split(")")[0].split(",")}
    assert "tables_table" in table and len(locked) == 3 and house_wallet() in locked


@pytest.mark.postgresql
def test_visitors_race_for_the_last_chairs_while_others_use_the_house(felt):
    table, other = felt("Ada", size=3), felt("Ben", "Cy")
    path = table.table.get_absolute_url()
    race(
        *(partial(Client().post, path, {"name": f"New {number}"}) for number in range(5)),
        partial(person, "Di"),
        partial(seat_actions.leave, **other.by("Cy")),
        lambda: Client().post(reverse("practice")),
    )
    seated = User.objects.filter(name__startswith="New ")
    assert [credits(user) for user in seated] == [8_000, 8_000] and len(table.stacks) == 3
