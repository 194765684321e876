"""Tournaments for readers of Spanish and Greek: what they type, what they read, and what is stored for others."""

import pytest
from django.test import Client
from django.utils.translation import override

from accounts.languages.words import in_words
from engine.errors import Malformed
from engine.notation.blind_structures.spreadsheet import read_structure
from engine.tournament.levels import Break, Level
from tables.wording.games import game_name
from tests.tournaments.event import Event, conditions, director
from tests.tournaments.forms import NEW_SIT_AND_GO, Filling, friday_form
from tournaments.forms.structure_tools import ImportForm
from tournaments.models import StandingEvent, Tournament
from tournaments.running import directing, recurrence, scheduling, term_changes
from tournaments.wording import event_log

pytestmark = pytest.mark.once


@pytest.fixture
def reading(db):
    """The director's browser, in a language."""

    def reading(language):
        client = Client(headers={"Accept-Language": language})
        client.force_login(director())
        return client

    return reading


@pytest.mark.parametrize("language", ["en", "es", "el"])
@pytest.mark.parametrize("mark", [".", ",", " "])
def test_a_mark_between_thousands_is_never_a_decimal_one(reading, language, mark):
    names = ("entry", "stack", "guarantee", "most_players")
    typed = {name: f"{thousands}{mark}000" for thousands, name in enumerate(names, start=1)}
    form = friday_form(reading(language), **typed, least_players=f"1{mark}500")
    form.values["row_minutes"][0] = f"1{mark}000"

    made = form.save()

    assert [getattr(made, name) for name in names] == [1000, 2000, 3000, 4000]
    assert (made.least_players, made.structure[0].minutes) == (1500, 1000)


@pytest.mark.parametrize("name", ["table_size", "turn_seconds", "re_entries", "late_levels"])
@pytest.mark.parametrize("typed", ["9.000", "9,000", "9,5"])
def test_a_small_count_refuses_thousands_and_fractions(reading, name, typed):
    assert name in friday_form(reading("es")).errors(**{name: typed})


@pytest.mark.parametrize(
    ("typed", "shares"),
    [
        ("50, 30, 20", [5000, 3000, 2000]),
        ("50,30,20", [5000, 3000, 2000]),
        ("33,4 33,3 33,3", [3340, 3330, 3330]),
        ("62,5 %; 37,5 %", [6250, 3750]),
        ("1.º 60 %, 2.º 40 %", [6000, 4000]),
        ("1η θέση: 70%, 2η θέση: 30%", [7000, 3000]),
    ],
)
def test_a_prize_table_is_read_as_it_is_typed_in_any_language(reading, typed, shares):
    assert friday_form(reading("es")).save(shares=typed).shares == shares


@pytest.mark.parametrize(("shown_in", "posted_in"), [("es", "es"), ("el", "en"), ("en", "es")])
def test_a_form_that_is_posted_unchanged_changes_nothing(reading, shown_in, posted_in):
    made = friday_form(reading("en")).save(
        entry="1500", stack="25000", most_players="1200", shares="49.5/30.25/20.25", has_add_on="on"
    )
    before = term_changes.fingerprint(made)
    form = Filling(reading(shown_in), f"{made.get_absolute_url()}edit/")
    assert form.values["shares"] == ["49.5/30.25/20.25" if shown_in == "en" else "49,5/30,25/20,25"]

    form.client = reading(posted_in)

    assert term_changes.fingerprint(form.save()) == before
    assert not made.log_lines.exists()


def test_a_change_made_in_greek_is_read_in_each_language(reading):
    made = friday_form(reading("en")).save(table_size="6")
    Filling(reading("el"), f"{made.get_absolute_url()}edit/").save(game="five-card-draw", stack="20.000")
    game, stack = made.log_lines.order_by("pk")

    assert [event_log.sentence(line) for line in (game, stack)] == [
        "Changed. Game: Five-card draw.",
        "Changed. Stack: 20,000.",
    ]
    with override("es"):
        assert event_log.sentence(game) == f"Cambio. Juego: {game_name('Five-card draw')}."
        assert event_log.sentence(stack) == "Cambio. Stack: 20.000."


def test_the_sites_own_names_are_translated_and_typed_ones_are_not(reading):
    standing, _ = StandingEvent.objects.get_or_create(name="Quick six")
    typed = friday_form(reading("es")).save(title="Quick six")

    with override("es"):
        assert standing.shown_name == recurrence.copy_on_show(standing).shown_name == "6-max rápido"
        assert typed.shown_name == "Quick six"
    assert not Tournament.objects.filter(name="6-max rápido").exists()


def test_a_table_opened_in_spanish_has_a_title_for_each_reader(db):
    terms = conditions(name="Friday", table_size=6, most_players=20)
    event = Event(scheduling.schedule(by=director(), conditions=terms), None).add_bots(3)
    with override("es"):
        event.direct(directing.start_now)
    row = event.row.tables.get()

    assert row.title == row.table.title == "Table 1 of Friday"
    with override("es"):
        assert row.title == "Mesa 1 de Friday"


def test_a_refused_start_names_its_day_in_the_readers_language(reading):
    typed = {"start": "2027-03-28T03:30", "time_zone": "Europe/Athens"}

    assert "03:30 στις 28 Μαρτίου" in friday_form(reading("el")).errors(**typed)["start"]


def test_the_importer_refuses_in_the_readers_language_and_keeps_its_english():
    with pytest.raises(Malformed) as caught:
        read_structure("Ciega pequeña;Ciega grande;Minutos\n1.000;muchas;15")

    assert str(caught.value) == "Row 2: The big blind “muchas” is not a number of chips."
    with override("es"):
        assert (
            in_words(caught.value) == "Fila 2: El valor de ciega grande «muchas» no es un número de fichas."
        )


@pytest.mark.parametrize("language", ["en", "es", "el"])
def test_the_importers_example_can_be_imported(language):
    with override(language):
        example = str(ImportForm().fields["cells"].widget.attrs["placeholder"])

    assert read_structure(example) == (Level(25, 50, 0, 15), Break(5))


def test_a_sheet_can_name_its_games_as_the_readers_list_does(reading):
    with override("es"):
        name = game_name("Five-card draw")
    assert name != "Five-card draw"
    form = friday_form(reading("es"))

    form.use("import", **{"import-cells": f"Juego;Ciegas;Minutos\n{name};25/50;10\nPLO;50/100;10"})

    assert form.values["row_game"] == ["five-card-draw", "omaha"]


def test_a_blank_form_is_folded(reading):
    for form in (friday_form(reading("en")), Filling(reading("en"), NEW_SIT_AND_GO)):
        assert form.page.context["form"].open_folds == set()
        assert 'terms-fold" open' not in form.page.text


@pytest.mark.parametrize(
    ("typed", "fold"),
    [
        ({"late_levels": "3"}, "prizes-fold"),
        ({"shares": "lots"}, "prizes-fold"),
        ({"has_rebuys": "on"}, "rebuys-and-bounties"),
        ({"antes": "big blind"}, "levels-fold"),
        ({"row_minutes": ["soon"]}, "levels-fold"),
        ({"turn_seconds": "45"}, "turns-fold"),
    ],
)
def test_only_a_fold_with_an_error_or_a_choice_opens(reading, typed, fold):
    page = friday_form(reading("en")).send(title="", **typed).text

    assert f'id="{fold}" class="panel terms-fold" open' in page
    assert page.count('terms-fold" open') == 1


@pytest.mark.parametrize(
    ("game", "stakes"),
    [("holdem", "Blinds 50/100"), ("five-card-stud", "Ante 100"), ("razz", "Limits 100/200")],
)
def test_the_form_names_the_first_stakes_as_players_do(reading, game, stakes):
    answer = friday_form(reading("en")).use("follow", game=game)

    assert f">{stakes}</b>" in answer
    assert "min bet" not in answer.lower()


def test_a_stud_events_page_goes_by_its_ante(reading):
    made = friday_form(reading("en")).save(game="five-card-stud", table_size="8")

    page = reading("en").get(made.get_absolute_url()).text

    assert "10,000 chips (100 antes)" in page
    assert '<th class="number">Ante</th><th class="number">Bets from</th>' in page
    assert "min bet" not in page.lower() and "minimum bet" not in page.lower()
