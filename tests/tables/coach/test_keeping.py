"""Reviews, puzzles and luck through a backup, a sign-up and a guest's clearing away, and their pages as they grow."""

import json

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from config.privacy import download, erasure, idle_guests
from tables.coach import reviewing
from tables.history import counting
from tables.models import AllInLuck, LuckTotal, MarkedDecision, PuzzleResult, Review, UncountedLuck
from tests.config.test_backups import ON_BOTH, folder, run  # noqa: F401
from tests.safety.world import everything
from tests.support.vocabulary import Felt, known
from tests.tables.coach.puzzling import (
    decisions_of,
    folds_a_royal_flush,
    last_decision,
    puzzle_path,
    set_path,
    with_verdicts,
)
from tests.tables.coach.reviewed import reviewed
from tests.tables.history.playing import browser_of, close, last_hand
from tests.tables.history.test_luck import count_all

PERSONAL = (Review, MarkedDecision, PuzzleResult, LuckTotal)


def all_in(table):
    """For what Ben has, on the flop."""
    table.give(Ada=2000, Ben=200)
    table.deal()
    while table.hand.street < 1 or table.to_act != "Ada":
        table.check_or_call()
    table.act("Ada", "raise", 180)
    table.call_down()


def learn(table, client):
    """Ada solves a blunder of her own, and plays an all-in. It returns the puzzle's path."""
    row = folds_a_royal_flush(table)
    path = puzzle_path(row, last_decision(reviewed("Ada", row)))
    client.post(path, {"do": "raise", "amount": "600"})
    all_in(table)
    count_all()
    assert all(model.objects.exists() for model in (*PERSONAL, AllInLuck))
    return path


def learning_of(name):
    data = json.loads("".join(download.own_data(known(name))))
    return [data[key] for key in ("reviews", "puzzles", "all_in_luck")]


@pytest.fixture
def guest(felt):
    """Ada's browser and table."""
    table, client = felt("Ben", size=2, is_for_chips=True), Client()
    client.post(table.table.get_absolute_url(), {"name": "Ada"})
    assert known("Ada").is_guest
    return client, table


@ON_BOTH
@pytest.mark.exhaustive(but=["sqlite"])
def test_a_restored_site_has_every_row_and_its_waiting_luck(database, folder, time):  # noqa: F811
    table = Felt.opened("Ada", "Ben", is_for_chips=True, time=time)
    path = learn(table, browser_of("Ada"))
    all_in(table)
    counting.count_hands()
    tables = [model._meta.db_table for model in (*PERSONAL, AllInLuck, UncountedLuck)]
    before = everything(tables)
    assert all(before.values())
    run("backup", file := folder / "site.zip")
    erasure.erase(known("Ada"))

    assert run("restore", file)["faults"] == []
    assert everything(tables) == before
    assert browser_of("Ada").get(path).context["puzzle"].is_solved
    count_all()
    assert AllInLuck.objects.count() == 4 and reviewed("Ada", last_hand()).state == "done"


def test_a_guest_who_signs_up_keeps_them(guest):
    client, table = guest
    path, before = learn(table, client), learning_of("Ada")
    client.post("/account/sign-up/", {"name": "Ada", "password": "correct horse"})
    assert not known("Ada").is_guest
    assert all(before) and learning_of("Ada") == before
    assert client.get(path).context["puzzle"].is_solved


def test_an_idle_guests_go_with_them_and_a_rivals_stay(guest, time):
    client, table = guest
    learn(table, client)
    reviewed("Ben", last_hand())
    ada, bens = known("Ada"), learning_of("Ben")
    close(table)
    time.jump(idle_guests.IDLE.total_seconds() + 3600)
    idle_guests.clear_away()
    assert User.objects.get(pk=ada.pk).deleted_at
    assert not Review.objects.filter(user=ada).exists() and not LuckTotal.objects.filter(user=ada).exists()
    assert not PuzzleResult.objects.exists() and learning_of("Ben") == bens


def test_no_page_has_more_queries_for_more_hands_or_sittings(felt):
    ada = browser_of("Ada")

    def queries_after(hands):
        table = felt("Ada", "Ben", is_for_chips=True)
        for _ in range(hands):
            all_in(table)
            row = last_hand()
            action = max(decisions_of("Ada", row))
            with_verdicts("Ada", row, {action: 5})
            ada.post(puzzle_path(row, action), {"do": "check"})
        count_all()
        paths = ["/", "/hands/", "/profile/", "/learn/", "/learn/kind/all/", f"/hands/{row.pk}/"]
        counts = []
        for path in [*paths, set_path(table), puzzle_path(row, action), f"/tables/{table.id}/results/"]:
            with CaptureQueriesContext(connection) as made:
                assert ada.get(path).status_code == 200, path
            counts.append(len(made))
        close(table)
        return counts

    # The first has no sitting behind it, and fills the caches.
    queries_after(1)
    assert queries_after(2) == queries_after(5)


def test_only_the_start_of_an_endless_raising_war_is_judged(felt, monkeypatch):
    monkeypatch.setattr(reviewing, "MAX_ACTIONS", 8)
    table = felt("Ada", "Ben")
    table.deal()
    for to in range(40, 400, 20):
        table.act(table.to_act, "raise", to)
    table.act(table.to_act, "fold")
    review = reviewed("Ada", row := last_hand())
    assert [int(at) for at in review.verdicts] == [at for at in decisions_of("Ada", row) if at < 8] != []
    assert (
        browser_of("Ada").get(f"/hands/{row.pk}/").text.count('<article class="decision') == review.decisions
    )
