from dataclasses import replace
from datetime import time as time_of_day
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import User
from engine.tournament.levels import Break, Level
from tests.support.racing import race
from tests.support.vocabulary import client_of
from tests.tournaments.event import director, gain, user
from tournaments import tasks
from tournaments.forms.console import STEPS
from tournaments.models import StandingEvent, Tournament
from tournaments.running import scheduling, terms
from tournaments.views import event as event_views

pytestmark = pytest.mark.light


def page(friday, name=None, part="", **headers):
    client = client_of(user(name)) if name else Client()
    return client.get(friday.row.get_absolute_url() + part, headers=headers)


def post(friday, name, part="", **data):
    return client_of(user(name)).post(friday.row.get_absolute_url() + part, data, follow=True).text


def test_a_page_shows_one_moment_though_the_event_starts_while_it_is_made(event, monkeypatch):
    friday = event(players=2)
    name, reading = friday.row.entries.first().name, event_views.EventReading

    def start_first(*arguments):
        assert race(friday.start) == [None]
        return reading(*arguments)

    monkeypatch.setattr(event_views, "EventReading", start_first)
    assert "You are registered" in page(friday, name).text and friday.row.is_running


def test_an_events_page_gives_every_condition_before_registering(event):
    levels = (Level(10, 20, 0, 10), Break(5), Level(20, 40, 40, 10))
    friday = event(
        structure=levels, antes="big blind", late_levels=2, re_entries=2, guarantee=900, bots_fill=True
    )
    text = page(friday).text
    for words in (
        "Texas Hold&#x27;em</a>, no limit",
        '<time datetime="2027-03-05T19:10:00+00:00">',
        "100 credits, with no rake",
        "A prize pool of at least 900",
        "1,000 chips (50 big blinds)",
        "2 to 50, at tables of 3",
        "10 minutes, with breaks",
        "The big blind pays one for the table, from level 2",
        "Until level 2 ends (25 min in)",
        "Twice, for another entry",
        "bring the field up to 3 at the start",
        '<td>1st</td><td class="number">900</td>',
    ):
        assert words in text


def test_a_visitor_registers_with_a_name_and_unregisters(event, client):
    path = event().row.get_absolute_url()
    assert "You are registered." in client.post(path, {"name": "Ada"}, follow=True).text
    assert "registered already" in client.post(path).text and gain("Ada") == -100
    assert "have your 100 credits back" in client.post(f"{path}unregister/", follow=True).text
    assert gain("Ada") == 0


def test_a_refused_visitor_keeps_their_name_free(event, client):
    answer = client.post(event(entry=20_000).row.get_absolute_url(), {"name": "Ada"})
    assert "That takes 20,000 credits" in answer.text and 'value="Ada"' in answer.text
    assert not User.objects.filter(name="Ada").exists()


def test_nobody_pays_an_entry_that_they_were_not_shown(event):
    friday = event()
    assert 'name="entry_shown" value="100"' in page(friday, "Ada").text
    friday.direct(scheduling.edit, conditions=replace(terms.Terms.of(friday.row), entry=5000))
    assert "has just changed to 5,000" in post(friday, "Ada", entry_shown=100) and gain("Ada") == 0


def test_a_private_event_is_listed_only_for_its_own_and_found_by_its_code(event):
    secret = event(players=2, by=user("Host"), is_private=True, name="Secret")
    event(name="Open night")

    def lists_for(someone):
        client = client_of(someone)
        return client.get("/").text + client.get("/tournaments/").text

    for go_on in (secret.start, lambda: secret.showdown("P1", "P2"), lambda: None):
        for outsider in (user("Ada"), director()):
            assert "Secret" not in (text := lists_for(outsider)) and secret.row.code not in text
            assert "Open night" in text
        assert "Secret" in lists_for(user("Host")) and "Secret" in lists_for(user("P2"))
        go_on()
    found = Client().get("/join/", {"code": secret.row.spaced_code.lower()})
    assert found.url == secret.row.get_absolute_url()


def test_only_its_director_reaches_its_console_its_steps_and_its_form(event):
    public, private = event(players=2), event(players=2, by=user("Host"), is_private=True)
    for friday, own, outsider in ((public, director(), user("Host")), (private, user("Host"), director())):
        path = friday.row.get_absolute_url()
        for part in ("console/", "edit/", "copy/"):
            assert client_of(own).get(path + part).status_code == 200
            assert client_of(outsider).get(path + part).status_code == 403
            assert Client().get(path + part).url == f"{reverse('login')}?next={path}{part}"
        for part in ("edit/", "copy/", *(f"console/{step}/" for step in STEPS)):
            assert client_of(outsider).post(path + part).status_code == 403
            assert Client().post(path + part).status_code == 302
        assert client_of(own).get(f"{path}console/start/").status_code == 405
        assert 'id="console"' not in client_of(outsider).get(path).text
        assert not friday.row.log_lines.exists()


def test_each_step_of_the_console_is_taken_and_the_players_read_it(event):
    friday = event(players=3)
    for step, data, logged in (
        ("start", {}, "Starting now."),
        ("pause", {}, "Paused."),
        ("resume", {}, "Play resumes."),
        ("level", {"level": "2"}, "Level 2, from the next hand: 20/40."),
        ("time", {"minutes": "3"}, "3 min added to the level."),
        ("break", {"minutes": "9"}, "A 9-minute break"),
        ("announce", {"text": "<i>Pizza</i>"}, "“&lt;i&gt;Pizza&lt;/i&gt;”"),
        ("remove", {"entry_id": friday.entry("P3").pk}, "P3 is removed"),
        ("cancel", {}, "The tournament is cancelled."),
    ):
        assert STEPS[step].done in post(friday, "Dee", f"console/{step}/", **data)
        assert logged in page(friday, "P1").text and page(friday, part="clock/").status_code == 200


@pytest.mark.parametrize(
    ("step", "data", "cause"),
    [
        ("start", {}, "The tournament has started."),
        ("resume", {}, "neither paused nor on a break"),
        ("level", {"level": "0"}, "from 1 to 300"),
        ("time", {"minutes": "a few"}, "as a whole number"),
        ("break", {"minutes": "9" * 30}, "from 1 to 1,440 minutes"),
        ("announce", {"text": "x" * 201}, "at most 200"),
        ("remove", {"entry_id": "9" * 30}, "not in the tournament"),
    ],
)
def test_a_step_that_cannot_be_taken_says_why(event, step, data, cause):
    friday = event(players=2).start()
    assert cause in post(friday, "Dee", f"console/{step}/", **data).partition("message error")[2][:120]
    assert not friday.row.log_lines.exclude(director=None).exists()


def test_a_host_who_plays_starts_from_the_events_page_and_then_cannot_remove_or_cancel(event):
    friday = event(players=1, by=user("P1"), is_private=True)
    assert 'id="do-start"' not in page(friday, "P1").text
    console = page(friday, "P1", "console/").text
    assert "disabled>Start<" in console and "To play with fewer" in console and "Remove P1" not in console
    friday.register("P2")
    assert 'id="do-start"' in page(friday, "P1").text and "do-start" not in page(friday, "P2").text
    answer = client_of(user("P1")).post(f"{friday.row.get_absolute_url()}console/start/")
    assert answer.url == friday.felts[0].table.get_absolute_url()
    console = page(friday, "P1", "console/").text
    assert "do-pause" in console and "do-cancel" not in console and "Remove P2" not in console


def test_going_out_shows_the_place_and_offers_re_entry_while_it_is_open(event):
    friday = event(players=3, late_levels=1, re_entries=1).start()
    friday.showdown("P1", "P3")
    for part in ("", "standing/"):
        assert "You finished 3rd." in (text := page(friday, "P3", part).text) and "Re-enter for 100" in text
    friday.fire()
    for part in ("", "standing/"):
        assert "No prize this time." in (text := page(friday, "P3", part).text) and "Re-enter" not in text
    assert "Re-entry has closed." in post(friday, "P3", "re-enter/") and gain("P3") == -100


def test_the_winner_is_shown_everywhere_and_the_pages_stop_asking(event):
    friday = event(players=2).start()
    table = friday.felts[0].table
    friday.showdown("P2", "P1")
    assert "Won by P2." in Client().get(table.get_absolute_url()).text
    assert "Your prize is 200 credits." in page(friday, "P2", "standing/").text
    for part in ("", "clock/", "console/"):
        answer = page(friday, "Dee", part, **{"HX-Target": "live"})
        assert answer.status_code == 286 and "P2" in answer.text.partition("Won by")[2][:40]
    assert "<dt>1st P2</dt><dd>200</dd>" in page(friday, part="clock/").text


def test_a_free_event_promises_no_prize(event):
    friday = event(players=2, entry=0)
    assert "Register for free" in page(friday).text and "No credits are at stake" in page(friday).text
    assert "Next prize" not in Client().get(friday.start().felts[0].table.get_absolute_url()).text


def test_a_spins_odds_and_conditions_come_before_its_registration(committed_db, time):
    ada, path = client_of(user("Ada")), f"/tournaments/join/{StandingEvent.objects.get(name='Spin 500').pk}/"
    text = ada.get(path).text
    assert "500 chips (25 big blinds)" in text and "42.334%" in text and "500,000" in text
    assert f'action="{path}"' not in ada.get("/tournaments/").text
    for _ in range(2):
        assert "Bots join in" in ada.post(path, follow=True).text and gain("Ada") == -500
    StandingEvent.objects.update(is_enabled=False)
    assert ada.get(path).status_code == 404


def test_the_lobby_shows_what_starts_soon(event, client, time):
    tasks.sweep()
    assert "Play a tournament now" in client.get("/").text
    event(name="Tonight"), event(name="Next month", starts_at=time.now + timedelta(days=30))
    assert "Tonight" in (lobby := client.get("/").text) and "Next month" not in lobby
    assert "Next month" in client.get("/tournaments/").text


def test_standings_come_in_pages_and_can_be_searched(event):
    friday = event(most_players=100).add_bots(60)
    friday.register("Zoë")
    assert "Zoë" not in page(friday).text and "51–61 of 61" in page(friday, part="?page=99").text
    assert page(friday, part="?name=zo&page=x").text.count('<tr id="entry-') == 1
    assert "No player’s name has “&lt;b&gt;”" in page(friday, part="?name=<b>%00").text


def test_a_larger_field_costs_its_pages_no_more_queries(event):
    def queries(bots):
        friday, dee = event().add_bots(bots).start(), client_of(director())
        with CaptureQueriesContext(connection) as made:
            for part in ("", "console/", "clock/", "results.csv"):
                dee.get(friday.row.get_absolute_url() + part)
        return len(made)

    assert queries(30) <= queries(6)


def test_looking_at_a_standing_event_opens_no_copy_and_nobody_pays_an_entry_that_has_changed(
    committed_db, time
):
    six = StandingEvent.objects.get(name="Quick six")
    ada, path = client_of(user("Ada")), f"/tournaments/join/{six.pk}/"
    assert "Quick six" in ada.get("/tournaments/").text
    assert 'name="entry_shown" value="200"' in (text := ada.get(path).text) and "780" in text
    assert not six.copies.exists()
    StandingEvent.objects.update(entry=900)
    assert "has just changed to 900" in ada.post(path, {"entry_shown": 200}).text and gain("Ada") == 0


def test_the_prizes_shown_before_the_start_count_the_bots_that_will_come(event):
    friday = event(players=1, bots_fill=True, table_size=9)
    assert (
        '<td>1st</td><td class="number">900</td>' in (text := page(friday).text) and "for 9 players" in text
    )


def test_a_private_series_leads_its_players_to_the_next_date(event):
    friday = event(
        players=2, by=user("Host"), is_private=True, repeats="weekly", local_time=time_of_day(19, 10)
    )
    friday.start()
    assert Tournament.objects.get(status="registering").get_absolute_url() in page(friday, "P1").text
