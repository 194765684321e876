"""The archive's list, filters and CSV, and the cash games' running totals."""

from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.clubs.club import browser_of, club_of, finished_night
from tests.clubs.recap.nights import cash_result, rows_in, words
from tournaments.models import ClubPlayer


@pytest.fixture
def club(db, time):
    club = club_of("Ada", "Ben", "Zoë", time_zone="Europe/Oslo")
    new_year = datetime(2026, 12, 31, 23, 30, tzinfo=UTC)
    finished_night(club, "Ben", "Benedikt", title="Old", days_ago=400)
    finished_night(club, "Zoë", "Ada", "Łukasz", title="New Year", starts_at=new_year)
    finished_night(club, title="Called off", status="cancelled")
    finished_night(club_of("Oz"), "Oz", "Ada", title="Not ours")
    cash_result(club, title="First cash", days_ago=21, Ada=300, Ben=-300)
    cash_result(club, title="For credits", days_ago=14, is_for_chips=False, Ada=-900, Zoë=900)
    cash_result(club, title="Last cash", days_ago=7, Ada=-100, Ben=-50, Zoë=150)
    return club


def get(club, path="", **query):
    return browser_of("Ada").get(f"/c/{club.code}/archive/{path}", query)


def titles(club, **query):
    return [line.evening.title for line in get(club, **query).context["lines"]]


def test_finished_evenings_are_listed_newest_first_with_their_winners_and_the_readers_result(club):
    assert words(get(club).text, "archive") == (
        "Last cash Fri 26 Feb 2027 · Cash game · 3 players Up most Zoë You −100"
        " For credits Fri 19 Feb 2027 · Cash game · 2 players Up most Zoë You −900"
        " First cash Fri 12 Feb 2027 · Cash game · 2 players Up most Ada You +300"
        " New Year Fri 1 Jan 2027 · Played elsewhere · 3 players Won by Zoë You 2nd"
        " Old Thu 29 Jan 2026 · Played elsewhere · 2 players Won by Ben"
    )


def test_filters_go_by_kind_by_the_clubs_year_and_by_a_name_however_it_is_typed(club):
    assert titles(club, kind="elsewhere") == ["New Year", "Old"]
    assert titles(club, year=2026) == ["Old"]
    assert titles(club, player=" ZOE ", kind="cash", year=2027) == ["Last cash", "For credits"]
    assert titles(club, player="lukas") == ["New Year"]
    assert titles(club, player="bene") == ["Old"]
    assert "Won by Ben Ben 1st" in words(get(club, player="ben").text)
    assert "Nobody with a name like “%”" in words(get(club, player="%").text)
    for nonsense in ({"year": "1e99"}, {"kind": "x"}, {"player": "\0"}, {"page": "-1"}, {"year": "9" * 30}):
        assert len(titles(club, **nonsense)) == 5
    assert titles(club, year=1000) == titles(club, year=3000) == []


def test_an_old_name_finds_the_member_whom_it_is_linked_to(club):
    ClubPlayer.objects.create(club=club, typed_name="Benny", linked_to=club.players.get(user__name="Ben"))
    assert titles(club, player="benny") == titles(club, player="Ben") == ["Last cash", "First cash", "Old"]


def test_the_csv_has_each_result_of_the_filtered_evenings_with_its_date(club):
    assert [",".join(row) for row in rows_in(get(club, "evenings.csv", player="zoe", page=2))] == [
        "Date,Evening,Kind,Played for,Place,Player,Knock-outs,Paid in,Won,Net",
        "2027-01-01,New Year,Played elsewhere,,1,Zoë,0,0,0,0",
        "2027-01-01,New Year,Played elsewhere,,2,Ada,0,0,0,0",
        "2027-01-01,New Year,Played elsewhere,,3,Łukasz,0,0,0,0",
        "2027-02-19,For credits,Cash game,credits,,Ada,0,1000,100,-900",
        "2027-02-19,For credits,Cash game,credits,,Zoë,0,1000,1900,900",
        "2027-02-26,Last cash,Cash game,chips,,Ada,0,1000,900,-100",
        "2027-02-26,Last cash,Cash game,chips,,Ben,0,1000,950,-50",
        "2027-02-26,Last cash,Cash game,chips,,Zoë,0,1000,1150,150",
    ]


def test_cash_totals_run_night_by_night_and_keep_credits_apart(club):
    def totals(**query):
        found = get(club, "cash/", **query).context["totals"]
        return [(each.name, len(each.nights), each.bought_in, each.cashed_out, each.net) for each in found]

    assert totals() == [
        ("Ada", 2, 2000, 2200, 200),
        ("Zoë", 1, 1000, 1150, 150),
        ("Ben", 2, 2000, 1650, -350),
    ]
    assert totals(**{"for": "credits"}) == [("Zoë", 1, 1000, 1900, 900), ("Ada", 1, 1000, 100, -900)]
    assert totals(year=2026) == []
    assert "Ada, night by night" in words(get(club, "cash/").text)
    assert words(get(club, "cash/", of=club.players.get(user__name="Ben").pk).text, "nights").endswith(
        "Last cash Fri 26 Feb 2027 1,000 950 −50 −350 First cash Fri 12 Feb 2027 1,000 700 −300 −300"
    )
    assert [",".join(row) for row in rows_in(get(club, "cash.csv"))][2:] == [
        "2027-02-12,First cash,chips,Ben,1000,700,-300,-300",
        "2027-02-26,Last cash,chips,Zoë,1000,1150,150,150",
        "2027-02-26,Last cash,chips,Ben,1000,950,-50,-350",
        "2027-02-26,Last cash,chips,Ada,1000,900,-100,200",
    ]


def test_a_long_archive_is_paged_in_as_many_queries(club):
    browser = browser_of("Ada")

    def queries():
        with CaptureQueriesContext(connection) as taken:
            for path in ("", "?player=ben", "cash/", "cash.csv", "evenings.csv"):
                assert browser.get(f"/c/{club.code}/archive/{path}").status_code == 200
        return len(taken)

    queries()
    few = queries()
    for week in range(25):
        finished_night(club, f"Guest {week}", "Ben", title=f"Week {week}", days_ago=500 + 7 * week)
    cash_result(club, days_ago=1, Ben=5, Zoë=-5)
    assert queries() == few
    assert titles(club, page=2, kind="elsewhere") == ["Week 23", "Week 24"]
    assert 'href="?kind=elsewhere&amp;page=2"' in get(club, kind="elsewhere").text


def test_a_new_clubs_archive_says_that_it_is_empty(db):
    club = club_of("Ada")
    assert (
        "Each evening is kept here" in get(club).text
        and "not finished a cash game" in get(club, "cash/").text
    )
