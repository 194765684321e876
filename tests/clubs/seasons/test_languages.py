"""Seasons in Spanish and Greek: points as they are typed and shown, and a record that each reads in their own."""

from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, override

from engine.season import Formula, Scoring
from tests.clubs.club import browser_of, finished_night
from tests.clubs.seasons.league import close, on_record, paste, standings, start
from tournaments.clubs.seasons import display
from tournaments.clubs.seasons.forms.fields import read_list, read_points
from tournaments.clubs.seasons.forms.paste import PasteForm
from tournaments.clubs.seasons.forms.season import ScoringForm, SeasonForm
from tournaments.clubs.seasons.lifecycle import terms_of
from tournaments.clubs.seasons.roster import Roster
from tournaments.clubs.seasons.standings import standings_of

in_each_language = pytest.mark.parametrize("language", ["en", "es", "el"])


@in_each_language
@pytest.mark.parametrize(
    "typed", ["1.500", "1,500", "10,000", "1.500, 750", "1,500, 750", "1,500,750", "1.500; 750"]
)
def test_a_separator_of_thousands_is_refused_and_never_read_as_another_amount(language, typed):
    with override(language):
        for read in (read_points, read_list):
            with pytest.raises(ValidationError):
                read(typed)


@in_each_language
@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("10,7,5", [10, 7, 5]),
        ("500,300,100", [500, 300, 100]),
        ("10; 7,5", [10, 7.5]),
        ("10, 7.5", [10, 7.5]),
    ],
)
def test_a_plain_list_is_read_alike_in_every_language(language, typed, points):
    with override(language):
        assert list(read_list(typed)) == points and read_points("1,5") == read_points("1.5") == 1.5


def test_a_comma_between_digits_is_a_decimal_mark_only_where_the_language_has_one():
    with override("es"):
        assert read_list("10, 7,5, 3") == (10, 7.5, 3)
    with pytest.raises(ValidationError, match="one number or several"):
        read_list("10, 7,5, 3")


def test_a_count_with_a_separator_of_thousands_is_a_thousand():
    form = ScoringForm({"formula": "linear", "best": "1.000"})
    assert form.is_valid() and form.scoring().best == 1000


@in_each_language
@pytest.mark.parametrize("listed", [["1500", "7.5", "0.25"], ["7.5"], ["10", "5"]])
def test_what_the_form_shows_is_read_back_as_the_same_season(club, language, listed):
    scoring = Scoring(
        Formula.LIST, tuple(map(Fraction, listed)), Fraction("1.5"), Fraction("1000.25"), 1000, 3
    )
    with override(language):
        terms = terms_of(start(club, scoring))
        shown = {field.name: field.value() or "" for field in SeasonForm(None, terms)}
        form = SeasonForm(shown, terms)
        assert form.is_valid() and form.terms() == terms and terms.scoring == scoring


def test_what_a_spanish_manager_did_is_read_in_english_and_in_greek(club):
    finished_night(club, "Bob", "Ann")
    with override("es"):
        close(season := start(club, Scoring(per_knock_out=Fraction("1.5")), name="Liga"))
        assert standings(season) == ["1 Bob 14,1", "2 Ann 10"]
        assert str(list(display.standings_rows(standings_of(club, season)))[1][2]) == "14.1"
    closed, started = on_record(club)
    assert closed[:2] == ["Ann closed “Liga”", "Won by Bob"] and "knock-out: 1.5" in started[1]
    page = browser_of("Bob").get(f"/c/{club.code}/standings/", headers={"Accept-Language": "el"})
    assert "14,1" in page.text and page.context["chart"]
    with override("el"):
        assert on_record(club)[0][0] == "Ann έκλεισε τη σεζόν «Liga»"


def test_a_suggested_name_is_in_each_readers_language_and_a_typed_one_stays(club):
    with override("es"):
        season, (night,) = start(club), paste(club, "1. Ann\n2. Bob")
        (named,) = paste(club, "1 Mar 2026\n1. Bob\n2. Ann", title="Temporada alta")
    assert (season.shown_name, night.shown_title, named.shown_title) == (
        "Season 1",
        "Played elsewhere",
        "Temporada alta",
    )
    page = browser_of("Bob").get(f"/c/{club.code}/", headers={"Accept-Language": "el"}).text
    assert "Σεζόν 1" in page and "Παίχτηκε αλλού" in page and "Jugada" not in page


def test_a_sheet_is_not_entered_twice_by_managers_who_read_different_languages(club):
    with override("es"):
        assert [each.title for each in paste(club, "1. Ann\n2. Bob")] == ["Jugada fuera"]
    assert paste(club, "1. Ann\n2. Bob") == []


@in_each_language
@pytest.mark.parametrize(
    ("example", "nights"),
    [
        ("1. Ann (2 KOs)\n2. Bob\nT3 Cy\nT3 Di", 1),
        ("1. Ann\n2. Bob (2 KOs)\n3. Cy\n3. Di", 1),
        ("Name, 8 Jan, 15 Jan\nAnn,  1,     2\nBob,  2,     1", 2),
    ],
)
def test_the_examples_on_the_page_can_be_pasted(club, language, example, nights):
    with override(language):
        form = PasteForm({"text": gettext(example)}, None, Roster(club))
        assert form.is_valid()
        form = PasteForm({**form.data, "asked_of": form.text_digest, "numbers": "places"}, None, Roster(club))
        assert form.is_valid() and len(form.reading.nights) == nights


def test_a_refusal_of_the_reader_is_translated_with_its_parts(club):
    with override("es"):
        form = PasteForm({"text": "Semana 1\n1. Ana"}, None, Roster(club))
        assert form.errors["text"] == ["Fila 2: solo juega Ana en «Semana 1». Una noche necesita dos."]
