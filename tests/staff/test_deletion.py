"""Deleting an account under a sanction, and a deletion or a sanction that is cut short."""

from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from django.apps import apps
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse
from django.utils.module_loading import import_string

from accounts.models import User
from config.privacy import erasure, mentions
from config.sanctions import out_of_play
from config.staff import tasks
from config.startup import upkeep
from tests.staff.test_privacy import tables_that_hold
from tests.support.vocabulary import client_of, credits, known, person

PASSWORD = "correct horse"
DAY = 24 * 3600


def run_frequent_staff_tasks():
    for task, seconds in upkeep.SECONDS.items():
        if seconds <= 5 and task.startswith("config."):
            import_string(task)()


def sign_up(name):
    return Client().post(reverse("sign_up"), {"name": name, "password": PASSWORD})


@pytest.mark.parametrize(("step", "days"), [("mute", 1), ("suspend", 1), ("ban", 365)])
def test_a_sanctioned_player_can_delete_their_account_but_not_return_under_its_name(desk, time, step, days):
    desk.take(person("Quenby", password=PASSWORD), step, reason="Abuse")
    browser = Client()
    browser.post(reverse("login"), {"username": "Quenby", "password": PASSWORD})
    assert reverse("delete_account") in browser.get(reverse("account")).text
    assert "nobody can take the name again until" in browser.get(reverse("delete_account")).text
    assert "not your password" in browser.post(reverse("delete_account"), {"password": "another"}).text
    answer = browser.post(reverse("delete_account"), {"password": PASSWORD}, follow=True)
    assert "Your account is deleted." in answer.text and tables_that_hold("quenby") == []
    assert "Reason: Abuse" in desk.read(reverse("admin:admin_logentry_changelist"))
    time.jump(days * DAY - 1)
    tasks.clear_away()
    assert "That name is not available" in sign_up("QUEN by").text
    assert "That name is not available" in browser.post(reverse("open_table"), {"name": "Quenby"}).text
    time.jump(1)
    assert sign_up("Quenby").status_code == 302
    tasks.clear_away()
    assert not apps.get_model("accounts.HeldName").objects.exists()


@pytest.mark.once
def test_a_suspended_guest_confirms_with_their_name(desk):
    browser = client_of(gus := person("Gus", is_guest=True))
    desk.take(gus, "suspend")
    assert browser.post(reverse("delete_account"), {"name": "Gus"}).url == "/"
    assert User.objects.get(pk=gus.pk).deleted_at


@pytest.mark.once
def test_whoever_comes_next_is_not_led_to_the_delete_page(db, client):
    assert "delete" not in client.get(reverse("delete_account")).url


def test_a_deletion_that_is_cut_short_is_finished_within_seconds(felt):
    table = felt("Quenby", "Ben")
    with patch.object(out_of_play, "take_out_of_play", side_effect=SystemExit), pytest.raises(SystemExit):
        erasure.erase(known("Quenby"))
    run_frequent_staff_tasks()
    assert tables_that_hold("quenby") == [] and list(table.stacks) == ["Ben"]


@pytest.mark.once
def test_a_deletion_that_meets_a_busy_table_is_confirmed_and_tried_until_it_is_done(felt, time):
    browser = client_of(person("Quenby", password=PASSWORD))
    felt("Quenby")
    with patch.object(mentions, "replace", side_effect=OperationalError) as attempt:
        answer = browser.post(reverse("delete_account"), {"password": PASSWORD}, follow=True)
        for seconds in (0, 5, 5, -3600):
            time.jump(seconds)
            run_frequent_staff_tasks()
    assert "Your account is deleted." in answer.text and attempt.call_count == 4
    time.jump(10)
    run_frequent_staff_tasks()
    assert tables_that_hold("quenby") == []


@pytest.mark.once
@pytest.mark.parametrize("step", ["suspend", "ban"])
def test_a_sanction_that_is_cut_short_is_finished_too(felt, event, desk, step):
    table = felt("Ada", "Ben")
    event(players=1).register("Ada")
    with (
        patch.object(out_of_play, "take_out_of_play", side_effect=ConnectionError),
        pytest.raises(ConnectionError),
    ):
        desk.send(known("Ada"), step)
    run_frequent_staff_tasks()
    assert (table.seat("Ada"), credits(known("Ada")), known("Ada").removal_due_at) == (None, 10_000, None)


@pytest.mark.once
def test_deleting_twice_at_once_changes_nothing_more(felt):
    table = felt("Quenby", title="Quenby’s (late) game")
    first, second = known("Quenby"), known("Quenby")
    erasure.erase(first)
    erasure.erase(second)
    assert table.table.title == f"Deleted #{first.pk}’s (late) game"


def test_a_deletion_that_release_1_left_unfinished_is_taken_up(felt, time):
    felt("Quenby")
    User.objects.update(name="Deleted", name_key="deleted", former_names=["Quenby"], deleted_at=time.now)
    migration = import_module("accounts.migrations.0007_held_names_and_unfinished_removals")
    migration.mark_interrupted_deletions(apps, SimpleNamespace(connection=connection))
    run_frequent_staff_tasks()
    assert tables_that_hold("quenby") == []
