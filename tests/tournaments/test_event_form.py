from datetime import UTC, datetime

import pytest

from engine.tournament.structures import PRESETS
from tables import catalogue
from tests.support.vocabulary import client_of
from tests.tournaments.event import Event, director, gain, user
from tests.tournaments.forms import NEW_SIT_AND_GO, Filling, friday_form
from tournaments.models import Tournament
from tournaments.running import terms
from tournaments.running.scheduling import MAX_WAITING

pytestmark = [pytest.mark.once, pytest.mark.usefixtures("db", "time")]


@pytest.fixture
def dee():
    return client_of(director())


def edit_form(client, tournament):
    return Filling(client, f"{tournament.get_absolute_url()}edit/")


def test_a_director_schedules_an_event_with_every_term(dee):
    friday = friday_form(dee).save(
        game="omaha",
        table_size="6",
        time_zone="America/New_York",
        repeats="weekly",
        entry="1,000",
        guarantee="25k",
        stack="20,000",
        least_players="4",
        most_players="60",
        late_levels="3",
        re_entries="2",
        antes="big blind",
        shares="50%, 30%, 20%",
    )
    assert friday.starts_at == datetime(2027, 3, 13, 1, tzinfo=UTC) == friday.due_at
    assert (friday.game.name, friday.table_size, friday.stack) == ("Pot-Limit Omaha", 6, 20_000)
    assert (friday.entry, friday.guarantee, friday.shares) == (1000, 25_000, [5000, 3000, 2000])
    assert (friday.least_players, friday.most_players, friday.late_levels, friday.re_entries) == (4, 60, 3, 2)
    assert (friday.antes, friday.repeats, friday.structure) == ("big blind", "weekly", PRESETS["regular"])
    assert not friday.is_private and not friday.entries.exists()


def test_every_game_and_flavour_can_be_scheduled(dee):
    form = friday_form(dee, table_size="6")
    for key, game in catalogue.on_offer().items():
        friday = form.save(game=key)
        assert friday.game == game and dee.get(friday.get_absolute_url()).status_code == 200


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"title": "  "}, "title", "a name"),
        ({"least_players": "10", "most_players": "9"}, "most_players", "at least 10"),
        ({"table_size": "2"}, "table_size", "3 seats or more"),
        ({"table_size": "10"}, "table_size", "seats at most 9"),
        ({"re_entries": "1"}, "re_entries", "needs late registration"),
        ({"late_levels": "99"}, "late_levels", "ends at level 29"),
        ({"shares": "50/30"}, "shares", "80%"),
        ({"shares": "30/70"}, "shares", "Place 2 would get more"),
        ({"shares": "50/30/20", "most_players": "2"}, "shares", "pays 3 places"),
        ({"stack": "150"}, "stack", "at least 200"),
        ({"game": "five-card-stud", "table_size": "6", "antes": "big blind"}, "antes", "no big blind"),
        ({"bots_fill": "on", "entry": "1,000,000"}, "entry", "With bots"),
        ({"start": "2027-03-05T18:59"}, "start", "That has passed"),
        ({"start": "2030-01-01T00:00"}, "start", "within two years"),
        ({"start": "soon"}, "start", "Choose a date and a time"),
        ({"start": "2027-03-28T01:30", "time_zone": "Europe/London"}, "start", "clocks go forward"),
        ({"start": "2027-10-31T01:30", "time_zone": "Europe/London"}, "reading", "comes twice"),
    ],
)
def test_contradictory_settings_are_refused_at_the_field(dee, typed, field, cause):
    errors = friday_form(dee).errors(**typed)
    assert list(errors) == [field] and cause in errors[field]
    assert not Tournament.objects.exists()


@pytest.mark.parametrize(("reading", "hour"), [("0", 0), ("1", 1)])
def test_a_time_that_comes_twice_is_the_one_chosen_and_survives_an_edit(dee, reading, hour):
    friday = friday_form(dee).save(start="2027-10-31T01:30", time_zone="Europe/London", reading=reading)
    assert edit_form(dee, friday).save().starts_at == datetime(2027, 10, 31, hour, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "repeats", "start", "following"),
    [
        ("America/New_York", "weekly", "2027-03-12T20:00", ["03-20 00:00", "03-27 00:00"]),
        ("Europe/Berlin", "daily", "2027-10-30T19:00", ["10-31 18:00", "11-01 18:00"]),
        ("Europe/London", "daily", "2027-03-27T01:30", ["03-28 01:30", "03-29 00:30"]),
        ("Europe/London", "daily", "2027-10-30T01:30", ["10-31 00:30", "11-01 01:30"]),
    ],
)
def test_repeats_keep_their_local_time_across_clock_changes_and_edits(
    dee, time, zone, repeats, start, following
):
    latest = friday_form(dee).save(start=start, time_zone=zone, repeats=repeats)
    for moment in following:
        Event(latest, time).fire()
        dee = client_of(director())
        latest = edit_form(dee, Tournament.objects.get(status="registering")).save()
        assert f"{latest.starts_at:%m-%d %H:%M}" == moment


def test_a_copy_has_the_same_terms_a_week_later_and_does_not_repeat(dee):
    friday = friday_form(dee).save(
        time_zone="America/New_York", repeats="weekly", shares="66.67/33.33", guarantee="900", late_levels="2"
    )
    copy = Filling(dee, f"{friday.get_absolute_url()}copy/").save()
    was, now = terms.Terms.of(friday).columns(), terms.Terms.of(copy).columns()
    assert {name: value for name, value in now.items() if value != was[name]} == {
        "repeats": "never",
        "starts_at": datetime(2027, 3, 20, 0, tzinfo=UTC),
    }


def test_the_entry_and_prize_terms_lock_with_the_first_registration(dee, time):
    friday = friday_form(dee).save(guarantee="500", shares="70/30")
    opened_before = edit_form(dee, friday)
    Event(friday, time).register("P1")
    assert list(opened_before.errors(entry="1", shares="100")) == ["entry", "shares"]
    locked = edit_form(dee, friday)
    assert "terms are locked" in locked.page.text
    assert not {"entry", "guarantee", "shares", "re_entries", "late_levels"} & set(locked.values)
    friday = locked.save(title="Saturday", start="2027-03-13T20:00")
    assert Event(friday, None).log[-1] == "Changed. Start: Sat 13 Mar 2027, 20:00 UTC."
    assert (friday.name, friday.entry, friday.guarantee, friday.shares) == (
        "Saturday",
        200,
        500,
        [7000, 3000],
    )


def test_nothing_is_edited_after_the_start(dee, time):
    friday = Event(friday_form(dee).save(), time)
    form = edit_form(dee, friday.row)
    friday.register("P1"), friday.register("P2"), friday.fire()
    assert form.send(title="Changed").url.endswith("/console/") and friday.row.name == "Friday"


def test_outside_the_group_an_event_is_private_and_has_no_guarantee():
    form = friday_form(client_of(user("Host")))
    assert "guarantee" not in form.values
    friday = form.save(guarantee="5000", access="public")
    assert (friday.is_private, friday.guarantee, gain("Host")) == (True, 0, -200)


def test_a_visitor_opens_a_sit_and_go_with_a_name_alone(client):
    six = Filling(client, NEW_SIT_AND_GO).save(name="Ada", access="public", least_players="4", minutes="3")
    assert (six.creator.name, six.is_private, six.most_players, six.level.minutes) == ("Ada", False, 4, 3)
    assert [entry.name for entry in six.entries.all()] == ["Ada"]


def test_a_creator_who_cannot_pay_is_told_and_keeps_the_tournament():
    ada = client_of(user("Ada"))
    six = Filling(ada, NEW_SIT_AND_GO).save(entry="20k")
    assert "but you are not registered" in ada.get(six.get_absolute_url()).text and gain("Ada") == 0


def test_one_person_has_only_so_many_tournaments_waiting():
    form = Filling(client_of(user("Ada")), NEW_SIT_AND_GO)
    for number in range(MAX_WAITING):
        form.save(title=f"Game {number}")
    assert "the most at a time" in form.errors()["__all__"]
