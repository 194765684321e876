from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts import site
from accounts.models import SiteSettings, User
from config.staff import tasks
from tests.staff.desk import last_logged
from tests.support.vocabulary import client_of, credits, person
from tournaments.running import change, directing, level_clock


@pytest.mark.once
def test_the_name_and_the_announcement_show_on_every_kind_of_page(felt, desk):
    table = felt("Ada").table.get_absolute_url()
    desk.set(name="Ada & <Co>", announcement="Back at <b>nine</b>")
    assert last_logged()[2] == "Name: “Ada & <Co>”. Announcement: “Back at <b>nine</b>”."
    for path in ("/", "/help/", "/tournaments/", "/nowhere/", table, "/admin/"):
        page = desk.client.get(path).text
        assert "Ada &amp; &lt;Co&gt;" in page and "Fifth Street" not in page
        assert "Back at &lt;b&gt;nine" in page or "admin" in path
    assert Client().get(reverse("manifest")).json()["name"] == "Ada & <Co>"


@pytest.mark.once
def test_credits_follow_the_settings_and_else_the_environment(desk, settings):
    settings.STARTING_CREDITS = 700
    desk.set(starting_credits="0", top_up_credits="2k")
    ada = person("Ada")
    assert credits(ada) == 0
    client_of(ada).post(reverse("top_up"))
    assert credits(ada) == 2_000
    desk.set()
    assert credits(person("Ben")) == 700


@pytest.mark.once
def test_without_guests_a_visitor_is_led_to_the_log_in(felt, desk):
    table = felt("Ada").table.get_absolute_url()
    guest = person("Gus", is_guest=True)
    desk.set(allows_guests=False)
    before = User.objects.count()
    for path in (reverse("practice"), table, reverse("tournament_join", args=[1])):
        response = Client().post(path, headers={"Referer": f"http://testserver{table}"})
        assert response.url == f"{reverse('login')}?next={table}"
    assert User.objects.count() == before
    assert client_of(guest).post(table).url == table


@pytest.mark.once
def test_closed_sign_up_makes_no_account(desk):
    desk.set(allows_sign_up=False)
    response = Client().post(reverse("sign_up"), {"name": "Ada", "password": "correct horse"})
    assert "Sign-up is closed" in response.text and not User.objects.filter(name="Ada").exists()


@pytest.mark.once
def test_a_process_reads_the_settings_once_in_a_while(desk, settings):
    settings.SITE_SETTINGS_SECONDS = 60
    site.fresh()
    SiteSettings.objects.update(name="Elsewhere", is_in_maintenance=True)
    with CaptureQueriesContext(connection) as queries:
        assert site.name() == "Fifth Street"
    assert not queries
    # An old copy must not end what another process has begun.
    assert site.is_in_maintenance(believed=True)


@pytest.mark.once
def test_maintenance_lets_a_hand_finish_deals_no_other_and_play_resumes(felt, desk, time):
    table = felt("Ada", "Ben")
    table.deal()
    desk.set(is_in_maintenance=True)
    assert "1 hand is still being played" in desk.read("/admin/")
    table.call_down()
    time.passes(3600)
    assert (table.table.hand_number, table.table.hands.count(), len(table.stacks)) == (1, 1, 2)
    assert "No hand is under way" in desk.read("/admin/")
    assert "Paused for maintenance" in Client().get(table.table.get_absolute_url()).text
    desk.set()
    table.deal()


@pytest.mark.once
def test_the_sweep_releases_a_table_that_the_end_of_maintenance_missed(felt, desk, time):
    desk.set(is_in_maintenance=True)
    table = felt("Ada", "Ben")
    time.passes(60)
    SiteSettings.objects.update(is_in_maintenance=False)
    tasks.follow_maintenance()
    table.deal()


def test_maintenance_holds_a_tournaments_level_and_its_deals(event, desk, time):
    running = event(players=3).start()
    (table,) = running.felts
    time.move_to(time.now + timedelta(seconds=10))
    left = level_clock.time_left(running.row, time.now)
    desk.set(is_in_maintenance=True)
    running.fold_round(table)
    running.direct(directing.pause)
    running.direct(directing.resume)
    time.move_to(time.now + timedelta(hours=3))
    change.advance(running.id)
    assert (table.table.hand_number, running.row.level_number) == (1, 1)
    desk.set()
    assert (table.table.hand_number, level_clock.time_left(running.row, time.now)) == (2, left)


@pytest.mark.once
def test_maintenance_holds_a_break_and_a_start_and_leaves_a_directors_pause(event, desk, time):
    resting, paused = event(players=2).start(), event(players=2).start()
    waiting = event(players=2)
    resting.direct(directing.call_break, minutes=5)
    resting.fold_round(resting.felts[0])
    paused.direct(directing.pause)
    left = resting.row.hold_ends_at - time.now
    desk.set(is_in_maintenance=True)
    time.move_to(time.now + timedelta(hours=3))
    for each in (resting, waiting):
        change.advance(each.id)
    assert (resting.row.hold, waiting.row.status) == ("break", "registering")
    desk.set()
    assert (resting.row.hold_ends_at - time.now, waiting.row.status) == (left, "running")
    assert paused.row.is_paused and paused.row.level_ends_at is None
