"""A player's own data: downloading it, deleting it, and clearing idle guests away."""

import json
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.apps import apps
from django.urls import reverse

from accounts.friends import friendships, online
from accounts.models import Transfer, User
from config.privacy import download, erasure, mentions
from config.staff import tasks
from tables.chat import reports, sending
from tables.history import counting
from tables.models import GameTotal, StoredHand
from tables.play import seat_actions
from tests.support.vocabulary import client_of, credits, known, person
from tournaments.running import directing

PASSWORD = "correct horse"


def tables_that_hold(text):
    def holds(model):
        return text in str(list(model._base_manager.values_list())).casefold()

    return [model.__name__ for model in apps.get_models() if holds(model)]


def test_the_download_holds_a_players_own_data_and_only_the_cards_that_they_saw(felt, monkeypatch):
    monkeypatch.setattr(download, "BATCH", 2)
    ada, ben = (
        person("Ada", email="ada@example.org", password=PASSWORD),
        person("Ben", email="ben@example.org"),
    )
    table = felt("Ada", "Ben")
    friendships.ask(user=ada, other=ben), friendships.ask(user=ben, other=ada)
    for user in (ada, ben):
        sending.say(table=table.table, user=user, text=f"I am “{user.name}”")
    table.deal("Kd As Kc Ah", button="Ada")
    for _ in range(3):
        table.fold_round()
        table.deal()
    text = client_of(ada).get(reverse("own_data")).getvalue().decode()
    data = json.loads(text)
    assert (data["account"]["email"], data["account"]["friends"]) == ("ada@example.org", ["Ben"])
    assert [row["credits"] for row in data["ledger"]] == [10_000, -2_000]
    assert [row["text"] for row in data["chat"]] == ["I am “Ada”"]
    assert [hand["net"] for hand in data["hands"]] == [-10, 10, -10]
    assert "AsAh" in data["hands"][0]["phh"] and "Kd" not in data["hands"][0]["phh"]
    assert "ben@" not in text and ada.password not in text


@pytest.mark.once
@pytest.mark.parametrize("step", ["suspend", "ban"])
def test_somebody_who_is_barred_can_log_in_for_their_data_and_nothing_else(desk, client, step):
    desk.take(ada := person("Ada", password=PASSWORD), step)
    page = client.post(reverse("login"), {"username": "Ada", "password": PASSWORD}, follow=True).text
    assert reverse("own_data") in page
    assert json.loads(client.get(reverse("own_data")).getvalue())["account"]["barred_for"] == "For a test"
    assert client.post(reverse("account"), {"name": "Eve"}).status_code == 403
    User.objects.filter(pk=ada.pk).update(password="changed since")
    assert client.get(reverse("own_data")).status_code == 302


def test_a_deleted_account_leaves_its_name_nowhere_and_the_ledger_and_hands_whole(felt, event, desk):
    quenby, ben = person("Quenby", email="zephyr@example.org", password=PASSWORD), known("Ben")
    won = event(by=quenby, is_private=True, name="Quenby’s night")
    won.register("Quenby"), won.register("Ben")
    won.start().showdown("Quenby", "Ben")
    removed = event(players=1)
    removed.register("Quenby")
    removed.direct(directing.remove_player, entry_id=removed.entry("Quenby").pk)
    table = felt("Quenby", "Ben", "Cy", is_private=False)
    browser = client_of(quenby)
    browser.post(reverse("account"), {"name": "Zephyr", "email": quenby.email})
    zephyr = known("Zephyr")
    friendships.ask(user=zephyr, other=ben), friendships.ask(user=ben, other=zephyr)
    reports.report(
        user=ben, message=sending.say(table=table.table, user=zephyr, text="I am Zephyr"), reason="spam"
    )
    desk.take(zephyr, "grant", amount=1)
    table.deal()
    table.call_down()
    counting.count_hands()
    table.deal()
    running, full = event(players=2), felt("Ben", "Cy", size=2)
    running.register("Zephyr")
    running.start()
    full.join("Zephyr", may_wait=True)
    assert "Zephyr" in client_of(ben).get(reverse("leaderboards")).text
    ledger, hands = list(Transfer.objects.values()), list(StoredHand.objects.values())

    assert "not your password" in browser.post(reverse("delete_account"), {"password": "a wrong one"}).text
    assert browser.post(reverse("delete_account"), {"password": PASSWORD}).url == "/"

    assert tables_that_hold("zephyr") == tables_that_hold("quenby") == []
    assert all(row in Transfer.objects.values() for row in ledger)
    assert all(row in StoredHand.objects.values() for row in hands)
    gone = f"Deleted #{quenby.pk}"
    assert gone in client_of(ben).get(reverse("hand", args=[hands[-1]["id"]])).text
    assert f"Won by {gone}." in client_of(ben).get(won.row.get_absolute_url()).text
    for page in ("leaderboards", "friends"):
        assert f"{gone}<" not in client_of(ben).get(reverse(page)).text
    assert browser.get(reverse("account")).status_code == 302
    table.call_down()
    assert table.seat(gone) is None and person("Zephyr").pk != quenby.pk
    counting.count_hands()
    assert not GameTotal.objects.filter(user=quenby).exists()


def test_a_guest_confirms_with_their_name_and_staff_cannot_delete_themselves(desk):
    browser = client_of(person("Gus", is_guest=True))
    assert "Your name is Gus" in browser.post(reverse("delete_account"), {"name": "Ben"}).text
    browser.post(reverse("delete_account"), {"name": " gus"})
    assert tables_that_hold("'gus'") == []
    assert "cannot be deleted" in desk.client.post(reverse("delete_account"), {"password": PASSWORD}).text


def test_a_deletion_that_is_cut_short_is_finished_later(felt):
    felt("Quenby")
    with patch.object(mentions, "replace", side_effect=ConnectionError), pytest.raises(ConnectionError):
        erasure.erase(known("Quenby"))
    tasks.clear_away()
    assert tables_that_hold("quenby") == []


def test_idle_guests_are_cleared_away_and_nobody_else(felt, event, time):
    guests = {name: person(name, is_guest=True) for name in ("Looked", "Played", "Came back", "Entered")}
    table = felt("Played", "Member")
    table.deal()
    table.fold_round()
    for name in ("Played", "Member"):
        seat_actions.leave(**table.by(name))
    event(starts_at=time.now + timedelta(days=200)).register("Entered")

    def left_after(days):
        time.jump(days * 24 * 3600)
        online.renew([guests["Came back"].pk])
        tasks.clear_away()
        return set(User.objects.filter(name__in=[*guests, "Member"]).values_list("name", flat=True))

    assert left_after(6) == {*guests, "Member"}
    assert left_after(2) == {"Played", "Came back", "Entered", "Member"}
    assert left_after(83) == {"Came back", "Entered", "Member"}
    assert credits(guests["Played"]) > 0
