"""A form that was opened earlier saves what was changed in it, and undoes nothing that was saved since."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.db import connection, transaction
from django.test import RequestFactory
from django.urls import reverse

from accounts.models import SiteSettings, User
from engine.tournament.levels import dump_structure
from engine.tournament.structures import PRESETS
from tables.models import Flavour
from tests.staff.desk import Desk, last_logged, path_of
from tests.support.open_form import OpenForm
from tests.support.programs import eventually
from tests.support.vocabulary import client_of, known, person
from tournaments.models import SavedStructure, SpinOdds, StandingEvent
from tournaments.running import spin_odds

PASSWORD = "correct horse"
ODDS = "/admin/tournaments/spinodds/"


@pytest.fixture
def root(db):
    return Desk("Superuser")


def opened(desk, row):
    return OpenForm(desk.client, path_of(row))


def stored(row):
    return type(row).objects.filter(pk=row.pk).values().get()


def test_giving_a_player_rights_keeps_the_name_and_email_that_they_have_changed_since(root):
    ada = person("Ada", email="old@example.org", password=PASSWORD)
    form = opened(root, ada)
    OpenForm(client_of(ada), reverse("account")).save(
        name="Lovelace", email="new@example.org", password=PASSWORD
    )
    form.save(groups=[Group.objects.get(name="Support").pk])
    ada.refresh_from_db()
    assert (ada.name, ada.email, ada.former_names, ada.is_staff) == (
        "Lovelace",
        "new@example.org",
        ["Ada"],
        True,
    )
    assert last_logged()[2] == "Set the rights to: Support."


def test_renaming_a_player_does_not_give_back_rights_that_were_taken_since(root):
    ada = person("Ada")
    opened(root, ada).save(
        groups=[Group.objects.get(name="Support").pk], sees_hidden_cards="on", is_superuser="on"
    )
    form = opened(root, ada)
    opened(root, ada).save(groups=None, sees_hidden_cards=None, is_superuser=None)
    form.save(name="Lovelace")
    ada = User.objects.get(name="Lovelace")
    assert not ada.is_staff and not ada.is_superuser and not ada.get_all_permissions()


def test_an_announcement_from_an_older_page_leaves_maintenance_on(root):
    form = opened(root, row := SiteSettings.objects.get())
    opened(root, row).save(is_in_maintenance="on", starting_credits="2k")
    form.save(announcement="Back at nine")
    row.refresh_from_db()
    assert (row.is_in_maintenance, row.starting_credits, row.announcement) == (True, 2000, "Back at nine")
    assert last_logged()[2] == "Announcement: “Back at nine”."


def test_a_field_that_both_have_changed_is_refused_once_and_nothing_typed_is_lost(root):
    form = opened(root, row := SiteSettings.objects.get())
    opened(root, row).save(announcement="<b>Final</b> tonight", is_in_maintenance="on")
    before = stored(row)
    answer = form.send(announcement="Back at nine", name="Our club")
    assert "changed to “&lt;b&gt;Final&lt;/b&gt; tonight” after you opened this page" in answer.text
    assert stored(row) == before
    form.save()
    assert stored(row) == before | {"announcement": "Back at nine", "name": "Our club"}


def test_a_form_sent_twice_is_no_conflict(root):
    form = opened(root, ada := person("Ada"))
    for _ in range(2):
        form.save(name="Lovelace")
    assert stored(ada)["name"] == "Lovelace"


def test_on_every_editable_page_an_untouched_older_form_changes_nothing(root):
    regular = dump_structure(PRESETS["regular"])
    edits = {
        person("Ada"): {"name": "Lovelace", "email": "ada@example.org"},
        SiteSettings.objects.get(): {"allows_guests": None, "top_up_credits": "1,500"},
        Group.objects.get(name="Support"): {"name": "Help", "permissions": [Permission.objects.first().pk]},
        Flavour.objects.get(name="Baseball"): {"is_enabled": None, "blurb": "New.", "wild": ["2"]},
        StandingEvent.objects.filter(is_spin=False).first(): {"entry": "1,234", "is_enabled": None},
        SavedStructure.objects.create(name="Ours", levels=regular): {"cells": "SB,BB,Minutes\r\n5,10,9"},
    }
    request = RequestFactory().get("/")
    request.user = root.user
    editable = {model for model, page in admin.site._registry.items() if page.has_change_permission(request)}
    assert editable == {*map(type, edits), SpinOdds}
    for row, changes in edits.items():
        form, before = opened(root, row), stored(row)
        opened(root, row).save(**changes)
        newer = stored(row)
        form.save()
        assert stored(row) == newer != before, row
    assert Group.objects.get(name="Help").permissions.count() == 1


def test_two_edits_of_a_flavours_game_are_never_mixed(root):
    row = Flavour.objects.get(name="Baseball")
    rewording, reshaping = opened(root, row), opened(root, row)
    opened(root, row).save(ante="3")
    rewording.save(blurb="New.")
    assert (Flavour.objects.get(pk=row.pk).game.ante, stored(row)["blurb"]) == (3, "New.")
    assert "changed after you opened this page" in reshaping.send(seats="4").text
    reshaping.save()
    game = Flavour.objects.get(pk=row.pk).game
    assert (game.ante, game.seats, stored(row)["blurb"]) == (row.game.ante, 4, "New.")


def test_older_spin_odds_replace_newer_ones_only_when_saved_again(root):
    form = OpenForm(root.client, ODDS)
    OpenForm(root.client, ODDS).save(**{"form-0-shares": "90/10"})
    assert "90/10" in form.send(**{"form-1-shares": "70/30"}).text
    assert spin_odds.on_offer()[0].shares == (9000, 1000)
    form.save()
    assert [row.shares for row in spin_odds.on_offer()[:2]] == [(10_000,), (7000, 3000)]


def test_a_players_older_account_page_keeps_what_staff_have_changed_since(root):
    ada = person("Rude Name", email="old@example.org", password=PASSWORD)
    first, second = (OpenForm(client_of(ada), reverse("account")) for _ in range(2))
    opened(root, ada).save(name="Ada")
    first.save(email="new@example.org", password=PASSWORD)
    assert "changed to “Ada” after you opened this page" in second.send(name="Lovelace").text
    assert stored(ada)["name"] == "Ada"
    second.save()
    assert (stored(ada)["name"], stored(ada)["email"]) == ("Lovelace", "new@example.org")


def test_a_page_opened_as_a_guest_keeps_the_email_given_on_signing_up(db):
    browser = client_of(person("Gus", is_guest=True))
    form = OpenForm(browser, reverse("account"))
    browser.post(reverse("sign_up"), {"name": "Gus", "password": PASSWORD, "email": "gus@example.org"})
    form.save(name="Gustav")
    assert known("Gustav").email == "gus@example.org"


@pytest.mark.postgresql
def test_a_change_that_commits_while_the_form_is_being_saved_is_kept(committed_db):
    form = opened(Desk(), ada := person("Ada"))

    def save():
        try:
            form.save(name="Lovelace")
        finally:
            connection.close()

    def is_waiting():
        with connection.cursor() as cursor:
            return cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()

    with ThreadPoolExecutor(1) as pool, transaction.atomic():
        User.objects.filter(pk=ada.pk).update(email="new@example.org")
        saving = pool.submit(save)
        eventually(is_waiting)
    saving.result()
    assert known("Lovelace").email == "new@example.org"
