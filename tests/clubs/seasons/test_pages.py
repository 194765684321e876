"""The standings' pages, their downloads, and the form for scoring."""

from datetime import date
from fractions import Fraction

import pytest
from django.db import connection
from django.forms import ValidationError
from django.test.utils import CaptureQueriesContext

from engine.season import Formula, Scoring
from tables.history.line_chart import Line, line_chart
from tests.clubs.club import browser_of, club_of, finished_night
from tests.clubs.seasons.league import change, close, fields_of, paste, player_named, standings, start
from tournaments.clubs.seasons.forms.fields import read_list
from tournaments.clubs.seasons.points import shown


@pytest.fixture
def season(club):
    finished_night(club, "Zoë", "Ann", "=SUM(A1)", days_ago=14, title="Opener")
    finished_night(club, "Ann", "Zoë", days_ago=7)
    return start(club, Scoring(best=1))


def test_one_tap_starts_a_first_season(club):
    finished_night(club, "Ann", "Bob", days_ago=40)
    browser = browser_of("Ann")
    page = browser.post(f"/c/{club.code}/seasons/new/", fields_of(browser.get(f"/c/{club.code}/standings/")))
    assert page.status_code == 302 and standings(club.seasons.get()) == ["1 Ann 14.1", "2 Bob 10"]


def test_the_standings_mark_dropped_results_and_find_a_name_without_its_accent(club, season):
    page = browser_of("Ann").get(f"/c/{club.code}/standings/?name=ZOE")
    assert [line.name for line, _ in page.context["rows"]] == ["Zoë"]
    assert '<s>10</s><span class="spoken"> dropped' in page.text
    assert "You are 2nd, with 14.1 points." in page.text


def test_an_earlier_season_is_listed_with_its_champion(club, season):
    close(season)
    start(club)
    browser, path = browser_of("Bob"), f"/c/{club.code}/standings/"
    assert (
        "No night has scored" in browser.get(path).text and "Won by</span> <bdi>Zoë" in browser.get(path).text
    )
    assert "<small>Champion</small><strong><bdi>Zoë" in browser.get(f"{path}?season={season.pk}").text


def test_a_manager_is_told_of_nights_that_no_season_scores(club, season):
    change(season, starts_on=date(2026, 3, 10))
    assert (
        "The night of 6 Mar 2026 is in no season" in browser_of("Ann").get(f"/c/{club.code}/standings/").text
    )


def test_the_downloads_have_dates_and_every_result_can_be_pasted_into_another_club(club, season):
    def download(name):
        return browser_of("Bob").get(f"/c/{club.code}/seasons/{season.pk}/{name}.csv").text

    assert download("standings").splitlines() == [
        "\ufeffPlace,Player,Points,Played,2026-03-06 Opener,2026-03-13 Night",
        "1,Zoë,17.3,2,17.3,10",
        "2,Ann,14.1,2,12.2,14.1",
        "3,'=SUM(A1),10,1,10,",
    ]
    assert download("results").splitlines()[2] == "2026-03-06,Opener,2,Ann,0,12.2,no"
    assert paste(club, download("results")) == []
    other = club_of("Di")
    paste(other, download("results"))
    assert standings(start(other, season.scoring)) == standings(season)


def test_the_example_follows_the_form(club):
    def example(**fields):
        path = f"/c/{club.code}/seasons/example/"
        return browser_of("Ann").post(path, fields, headers={"HX-Request": "true"}).text

    assert "With 9 players: 1st 30 · 2nd 21.2 · 3rd 17.3 · 9th 10" in example(formula="square-root")
    own = example(
        formula="list", listed="10, 7, 5", per_knock_out="1,5", for_taking_part="1", example_field=4
    )
    assert "10 for 1st + 1 for taking part + 3 for 2 knock-outs = 14." in own and "(8 + 6) ÷ 2 = 7." in own
    assert "A night of 4 scores nothing" in example(formula="linear", min_field=5, example_field=4)
    assert "“ten” is not a number of points" in example(formula="list", listed="ten")


def test_a_form_opened_earlier_keeps_another_managers_change(club, season):
    browser, path = browser_of("Ann"), f"/c/{club.code}/seasons/{season.pk}/edit/"
    fields = fields_of(browser.get(path))
    change(season, name="Spring")
    browser.post(path, fields | {"formula": "list", "listed": "3 1"})
    season.refresh_from_db()
    assert (season.name, season.scoring) == ("Spring", Scoring(Formula.LIST, (3, 1), best=1))


@pytest.mark.parametrize(
    "text", ["10, 7.5, 5", "10,7.5,5", "10 7,5 5", "10; 7,5; 5;", "10\t7.50\t5", "10/7.5/5"]
)
def test_a_list_of_points_as_people_type_it(text):
    assert read_list(text) == (10, Fraction("7.5"), 5)


@pytest.mark.parametrize("text", ["", "1,000, 500", "1,000 500", "1.125", "-1", "100001", "nan", "1e3"])
def test_a_list_that_is_unclear_is_refused(text):
    with pytest.raises(ValidationError):
        read_list(text)


def test_points_are_shown_to_two_decimals_at_most():
    assert [shown(Fraction(each)) for each in ("0", "100", "12.50", "5/3", "1/8")] == [
        "0",
        "100",
        "12.5",
        "1.67",
        "0.13",
    ]


def test_a_chart_names_eight_lines_with_ones_own_among_them():
    lines = [Line(str(at), [(0, 0), (2, 10 - at)], is_own=at == 9) for at in range(10)]
    chart = line_chart(lines, label="")
    assert [each.line.name for each in chart.named] == [*"01234569"]
    assert chart.lines[5].points == "0.00,100.00 100.00,50.00"


@pytest.mark.parametrize("is_closed", [False, True])
def test_each_page_takes_as_many_queries_for_more_players_and_nights(club, is_closed):
    def queries(club, players, weeks):
        rows = (
            f"{week},{place},Name {place}" for week in range(1, weeks + 1) for place in range(1, players + 1)
        )
        text = "\n".join(["Week,Place,Name", *rows])
        night = paste(club, text, into_a_season=True)[0]
        season, browser, counts = club.seasons.get(), browser_of("Ann"), []
        if is_closed:
            close(season)
        own = (f"players/{player_named(club, 'Name 1').pk}/", "standings.csv", "results.csv")
        paths = ["standings/", "corrections/", "links/", f"evenings/{night.pk}/correct/", "nights/new/"]
        browser.get("/help/")
        for path in (*paths, *(f"seasons/{season.pk}/{each}" for each in own)):
            with CaptureQueriesContext(connection) as made:
                url = f"/c/{club.code}/{path}"
                assert (
                    browser.post(url, {"text": text}) if "new" in path else browser.get(url)
                ).status_code == 200
            counts.append(len(made))
        return counts

    assert queries(club, 2, 2) == queries(club_of("Ann"), 12, 6)
