"""Changing or cancelling a tournament that people have entered, and one date of a series."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from django.utils.html import strip_tags

from accounts.friends import online
from accounts.refusal import Refused
from engine.tournament.levels import Level
from tests.staff.desk import Desk, path_of
from tests.support.vocabulary import client_of
from tests.tournaments.event import Event, director, gain, user
from tests.tournaments.forms import Filling, friday_form
from tournaments.models import StandingEvent, Tournament
from tournaments.running import directing, registration, scheduling, terms

pytestmark = [pytest.mark.light, pytest.mark.usefixtures("committed_db", "time")]


def edit(event, **changes):
    event.direct(scheduling.edit, conditions=replace(terms.Terms.of(event.row), **changes))


def edit_form(tournament):
    return Filling(client_of(tournament.creator), f"{tournament.get_absolute_url()}edit/")


def notices(name):
    return " ".join(strip_tags(client_of(user(name)).get("/notices/?here=/").text).split())


def dismiss_path(name):
    return re.search('hx-post="(.*?)"', client_of(user(name)).get("/notices/").text)[1]


def test_each_entrant_is_told_the_new_values_on_every_page_and_may_unregister(event):
    friday = event(players=2)
    edit_form(friday.row).save(game="omaha", stack="5,000", start="2029-01-05T20:00")
    edit(friday, structure=(Level(25, 50, 0, 3), Level(100, 200, 0, 5)))
    news = (
        "Friday has changed. Start: Fri 5 Jan 2029, 20:00 UTC. Game: Pot-Limit Omaha. Stack: 5,000. "
        "Levels: 2 of 3 to 5 min, from 25/50 to 100/200. You can unregister until it starts."
    )
    assert news in notices("P1") and news in notices("P2") and not notices("Ada")
    for page in ("/help/", friday.row.get_absolute_url()):
        assert "Friday has changed." in client_of(user("P1")).get(page).text
    assert "Changed. Stack: 5,000." in friday.log
    registration.unregister(tournament_id=friday.id, user=user("P1"))
    assert (notices("P1"), gain("P1")) == ("", 0)


def test_a_notice_stays_until_its_own_reader_dismisses_the_latest_news(event):
    friday = event(players=2)
    edit(friday, stack=2000)
    old = dismiss_path("P1")
    edit(friday, turn_seconds=10)
    client_of(user("P1")).post(old)
    client_of(user("P2")).post(dismiss_path("P1"))
    assert "Stack: 2,000. Seconds a turn: 10." in notices("P1")
    client_of(user("P1")).post(dismiss_path("P1"))
    edit(friday, name="Saturday")
    assert not notices("P1") and "Saturday has changed" in notices("P2")


@pytest.mark.exhaustive
def test_whoever_is_away_when_the_director_starts_early_is_told_afterwards(event):
    friday = event(players=2)
    online.renew([user("P1").pk])
    friday.direct(directing.start_now)
    friday.start().showdown("P1", "P2")
    assert "started Friday early, on Fri 5 Mar 2027, 19:00" in notices("P2") and not notices("P1")


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ("before the start", "The director cancelled it."),
        ("after the start", "The director cancelled it."),
        ("too few", "It had too few entrants."),
    ],
)
def test_a_cancellation_reaches_every_entrant(event, way, cause):
    friday = event(players=2, least_players=3 if way == "too few" else 2)
    edit(friday, stack=2000)
    if way != "before the start":
        friday.fire()
    if way != "too few":
        friday.direct(directing.cancel)
    for name in ("P1", "P2"):
        assert notices(name) == f"Friday is cancelled. {cause} You have your 100 credits back. Details ✕"


def test_taking_a_standing_event_off_offer_refunds_and_tells_whoever_waits_in_it():
    standing = StandingEvent.objects.create(name="Slow six", bots_fill=False)
    registration.join_standing(standing=standing, user=user("P1"))
    form = Filling(Desk("Directors").client, path_of(standing))
    form.send(entry="900")
    assert gain("P1") == -100 and not notices("P1")
    Filling(form.client, form.path).send(is_enabled=None)
    assert gain("P1") == 0 and "Slow six is cancelled. It is no longer on offer." in notices("P1")


def test_the_first_registration_locks_how_many_entries_the_house_pays_for_bots(event):
    friday = event(players=1, bots_fill=True, table_size=9)
    for change in ({"table_size": 3}, {"most_players": 4}):
        with pytest.raises(Refused, match="bots must still bring the field up to 9"):
            edit(friday, **change)
    edit(friday, most_players=9)


def following(tournament, time):
    Event(tournament, time).fire()
    return Tournament.objects.get(status="registering")


@pytest.mark.parametrize(
    ("answer", "start", "stack"),
    [("this", (19, 20), 10_000), ("later", (18, 21), 5000), (None, (18, 21), 5000)],
    ids=["this one", "this and later ones", "a form without the question"],
)
def test_editing_a_date_of_a_series_asks_which_dates_it_is_for(time, answer, start, stack):
    form = edit_form(friday_form(client_of(director())).save(repeats="weekly", stack="10,000"))
    assert "this date, or this and later ones?" in form.page.text
    thursday = form.save(start="2027-03-11T21:00", stack="5,000", applies_to=answer)
    assert (thursday.starts_at, thursday.stack) == (datetime(2027, 3, 11, 21, tzinfo=UTC), 5000)
    later = following(thursday, time)
    assert (later.starts_at, later.stack) == (datetime(2027, 3, *start, tzinfo=UTC), stack)
    assert following(later, time).starts_at == later.starts_at + timedelta(weeks=1)


@pytest.mark.exhaustive
def test_a_date_edited_alone_twice_leaves_the_series_as_it_was_but_for_how_it_repeats(time):
    friday = friday_form(client_of(director())).save(repeats="weekly", time_zone="Europe/London")
    friday = edit_form(friday).save(title="Special", start="2027-03-12T18:00")
    form = edit_form(friday)
    assert "later ones would take on that too: name, start." in form.page.text
    assert "Weekly at 20:00" in form.client.get(friday.get_absolute_url()).text
    later = following(form.save(entry="900", repeats="daily"), time)
    assert (later.name, later.entry, later.starts_at) == (
        "Friday",
        200,
        datetime(2027, 3, 13, 20, tzinfo=UTC),
    )


def test_a_private_series_lists_its_next_date_for_its_players_but_not_for_one_who_was_removed(client, time):
    first = Event(friday_form(client_of(user("Host"))).save(repeats="weekly", is_playing=None), time)
    for name in ("P1", "P2", "P3"):
        first.register(name)
    first.direct(directing.remove_player, by=user("Host"), entry_id=first.entry("P3").pk)
    url, second = first.row.get_absolute_url(), following(first.row, time)

    def shown(date, page):
        return [name for name in ("P1", "P3", "Ada") if date.code in client_of(user(name)).get(page).text]

    assert shown(second, "/tournaments/") == shown(second, url) == ["P1"]
    assert second.code not in client.get(url).text
    assert shown(following(second, time), "/tournaments/") == ["P1"]


def test_a_start_has_its_year(event, client):
    friday = event(starts_at=datetime(2028, 3, 3, 20, tzinfo=UTC))
    for page in ("/tournaments/", friday.row.get_absolute_url()):
        assert "Fri 3 Mar 2028, 20:00 UTC" in client.get(page).text


@pytest.mark.parametrize(("entry", "anchor"), [("200", "#invite"), ("20k", "#seat")])
def test_the_invite_dialog_opens_only_when_it_would_cover_no_message(entry, anchor):
    assert friday_form(client_of(user("Host"))).send(entry=entry).url.endswith(anchor)
