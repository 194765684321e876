"""A host's own games: building, editing, sharing and deleting them."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils.html import escape

from accounts import site
from accounts.models import SiteSettings, User
from accounts.plumbing import rate_limits
from accounts.refusal import Refused
from config.privacy import erasure, idle_guests
from engine.game_parts import HI_LO
from engine.games import FLAVOUR, HOLDEM, RAZZ, SINGLE_DRAW, STANDARD
from tables import catalogue
from tables.flavours.game_form import fullest
from tables.models import Flavour, OwnGame, Seat, Table
from tables.own_games import keeping, views
from tables.own_games.form import OwnGameForm
from tables.play import seat_actions
from tables.play.stakes import Shown
from tests.engine.flavours import BASEBALL, random_flavour
from tests.staff.desk import Desk, path_of
from tests.support.own_games import answers, own_game
from tests.support.vocabulary import client_of, known

pytestmark = pytest.mark.django_db

NEW, PREVIEW = "/games/new/", "/games/preview/"


@pytest.fixture
def ada():
    return client_of(known("Ada"))


def names_of(name):
    return [game.name for game in catalogue.own_games(known(name)).values()]


def link_to(row):
    keeping.share(row)
    row.refresh_from_db()
    return f"/games/shared/{row.token}/"


def as_opened(form):
    values = {field.name: field.value() for field in form}
    return {name: value for name, value in values.items() if value is not None and value is not False}


def test_a_saved_game_is_in_its_owners_catalogue_and_no_other(ada, client):
    page = ada.post(NEW, answers(wins="hi-lo", blurb="Mind the tea."), follow=True).text
    row = OwnGame.objects.get()
    assert catalogue.own_games(known("Ada")) == {
        row.key: replace(BASEBALL, name="Kitchen stud", rankings=HI_LO)
    }
    assert all(words in page for words in ("Mind the tea.", "Nines and threes are wild", "Low hands"))
    assert catalogue.own_games(known("Ben")) == catalogue.own_games(None) == {}
    assert row.key not in catalogue.on_offer()
    assert "Kitchen stud" in ada.get("/games/").text
    assert not [path for path in ("/", "/games/", "/help/", NEW) if "Kitchen stud" in client.get(path).text]


def test_the_questions_can_express_any_valid_game():
    for seed in range(40):
        game = random_flavour(Random(seed))
        form = OwnGameForm(answers(game, name=game.name))
        assert form.is_valid(), form.errors
        assert form.instance.game == game


def test_starting_from_a_standard_game_gives_its_rules_at_as_many_seats_as_the_deck_allows():
    for game in (game for game in STANDARD.values() if not game.has_powers):
        form = OwnGameForm(as_opened(OwnGameForm(start=game)) | {"name": "Ours"})
        assert form.is_valid(), form.errors
        assert form.instance.game == fullest(replace(game, code=FLAVOUR, name="Ours"))
    assert [fullest(game).seats for game in (HOLDEM, RAZZ, SINGLE_DRAW)] == [10, 7, 6]


def test_a_start_that_is_not_the_visitors_to_see_is_passed_over(ada):
    for key in (own_game("Ben").key, "naiko", "nonsense"):
        assert ada.get(NEW, {"from": key}).context["form"].start == HOLDEM
    assert ada.get(NEW, {"from": (row := own_game("Ada")).key}).context["form"].start == row.game


def test_the_preview_explains_and_deals_before_there_is_a_name_or_an_account(client):
    page = client.post(PREVIEW, answers(SINGLE_DRAW, name="")).text
    assert "7-5-4-3-2" in page and "Discards are replaced" in page and "Wins" in page
    assert not OwnGame.objects.exists() and not User.objects.exists()


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        (answers(SINGLE_DRAW, seats=7), "7 players need 56 cards"),
        (answers(SINGLE_DRAW, wild=[2]), "or with wild cards"),
        (answers(RAZZ, wins="deuce-low"), "cannot be played as stud"),
        (answers(RAZZ, limit="pot limit"), "needs a stud game at fixed limit"),
        (answers(RAZZ, bring_in=False), "needs an ante"),
        (answers(HOLDEM, deal_1=None, seats=None), "gives each player only 4"),
        (answers(wins="both"), "Select a valid choice"),
    ],
)
def test_a_game_that_cannot_be_dealt_is_refused_with_the_reason_and_the_answers_kept(ada, values, reason):
    assert reason in ada.post(PREVIEW, values).text
    page = ada.post(NEW, values).text
    assert reason in page and 'value="Kitchen stud"' in page and "disabled" not in page
    assert not OwnGame.objects.exists()


def test_controls_that_do_not_apply_are_ignored():
    assert OwnGameForm(answers(SINGLE_DRAW, bring_in=True, exactly=9, follow=12)).is_valid()
    form = OwnGameForm(answers(RAZZ, ante="lots"))
    assert form.is_valid() and form.game.has_bring_in


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("razz", "take that for Razz"),
        ("R4ΖΖ", "take that for Razz"),
        ("Big 0", "take that for Big O"),
        ("Теxas  Hóld’em!", "take that for Texas"),
        ("no limit holdem", "take that for No-Limit"),
        ("horse", "take that for H.O.R.S.E."),
        ("Base-ball", "take that for Baseball"),
        ("♠ ♠", "needs a letter or a digit"),
        ("x" * 41, "at most 40"),
    ],
)
def test_a_name_cannot_pass_for_a_game_of_the_site(name, reason):
    assert reason in OwnGameForm(answers(name=name)).errors["name"][0]


def test_a_name_is_used_once_by_each_person(ada):
    own_game("Ben", name="Ada’s Razz")
    assert ada.post(NEW, answers(name="Ada’s Razz")).status_code == 302
    assert "already have a game called Ada’s Razz" in ada.post(NEW, answers(name="adas razz")).text


def test_a_name_and_an_introduction_stay_text(ada, client):
    markup = "<img src=x onerror=alert(1)>"
    ada.post(NEW, answers(name=markup, blurb=markup))
    row = OwnGame.objects.get()
    own = [ada.get(path) for path in ("/games/", NEW, f"/games/{row.pk}/", f"/games/{row.pk}/edit/")]
    for page in [*own, client.get(link_to(row)), Desk("Support").client.get(path_of(row))]:
        assert escape(markup) in page.text and markup not in page.text


def test_a_visitor_becomes_a_guest_by_saving_and_is_not_cleared_away_within_a_week(client, time):
    assert "only this browser" in client.post(NEW, answers(), follow=True).text
    time.jump(8 * 24 * 3600)
    idle_guests.clear_away()
    assert OwnGame.objects.get().owner.is_guest


def test_a_site_without_guests_asks_for_a_log_in_before_the_questions(client):
    SiteSettings.objects.update(allows_guests=False)
    site.fresh()
    assert client.get(NEW).url == f"/account/log-in/?next={NEW}"


def test_a_game_is_played_at_its_owners_private_table_which_keeps_it_through_a_deletion(ada, client):
    row = own_game("Ada")
    terms = {"game": row.key, "size": 6, "min_bet": 20, "buy_in": 500, "turn_seconds": 30, "title": "Ours"}
    assert f'value="{row.key}" selected' in ada.get("/open/", {"game": row.key}).text
    ada.post("/open/", terms | {"access": "public"})
    client_of(known("Ben")).post("/open/", terms | {"access": "private"})
    client_of(known("Ben")).post("/practice/", {"game": row.key})
    assert not Table.objects.exists()
    path = ada.post("/open/", terms | {"access": "private"}).url
    ada.post(f"/games/{row.pk}/delete/")
    assert Table.objects.get().game == row.game and "Kitchen stud" in client.get(path).text


def test_a_visitor_saves_a_game_and_tries_it_in_one_step_and_again_after_an_edit(client):
    answer = client.post(NEW, answers(then="try"))
    row, first = OwnGame.objects.get(), Table.objects.get()
    assert (answer.url, first.kind, first.game) == (first.get_absolute_url(), "practice", row.game)
    client.post(f"{row.get_absolute_url()}edit/", answers(wins="hi-lo", then="try"))
    assert Table.objects.latest("pk").game.is_hi_lo


def test_a_game_is_saved_even_where_no_table_can_be_opened_to_try_it(ada, monkeypatch):
    monkeypatch.setattr(views, "OPENINGS", replace(rate_limits.OPENINGS, limit=0))
    page = ada.post(NEW, answers(then="try"), follow=True)
    assert page.request["PATH_INFO"] == OwnGame.objects.get().get_absolute_url()
    assert "The game is saved. Too many tables" in page.text


def test_an_edit_keeps_the_key_and_the_link(ada):
    link = link_to(row := own_game("Ada"))
    ada.post(f"/games/{row.pk}/edit/", answers(RAZZ, name="Cellar"))
    assert catalogue.own_games(known("Ada")) == {row.key: replace(RAZZ, code=FLAVOUR, name="Cellar")}
    assert "Cellar" in ada.get(link).text


def test_an_older_page_does_not_undo_a_newer_edit(ada):
    path = f"/games/{own_game('Ada').pk}/edit/"
    form = ada.get(path).context["form"]
    older = as_opened(form) | {"opened_with": form.opened_with}
    ada.post(path, older | {"wild": [2]})
    ada.post(path, older | {"name": "Cellar"})
    assert OwnGame.objects.get().game == replace(BASEBALL, name="Cellar", wild=frozenset({2}))
    assert "changed after you opened this page" in ada.post(path, older | {"ante": 5}).text


def test_a_game_stays_editable_and_can_be_copied_when_staff_take_its_name(ada):
    row = own_game("Ada")
    Flavour.objects.create(name=row.name, definition=row.definition)
    assert ada.post(f"/games/{row.pk}/edit/", answers(ante=2)).status_code == 302
    assert keeping.keep_copy(row, owner=known("Ben")).name == "Kitchen stud (2)"


def test_a_link_gives_the_rules_and_a_copy_that_outlives_the_original(ada, client):
    row = own_game("Ada")
    page = ada.post(f"/games/{row.pk}/share/", follow=True).text
    link = re.search(r"/games/shared/[0-9a-f]{32}/", page)[0]
    assert link in ada.post(f"/games/{row.pk}/share/", follow=True).text
    assert "Nines and threes are wild" in client.get(f"{link}.").text
    ben = client_of(known("Ben"))
    assert ben.post(link).url == ben.post(link).url
    ada.post(f"/games/{row.pk}/delete/")
    assert (names_of("Ada"), client.get(link).status_code) == ([], 404)
    copy = OwnGame.objects.get()
    assert (copy.owner.name, copy.game, copy.token) == ("Ben", row.game, None)


def test_a_copy_is_numbered_where_its_name_is_taken():
    own_game("Ben", HOLDEM, name="W" * 40)
    link = link_to(own_game("Ada", name="W" * 40))
    for _ in range(2):
        client_of(known("Ben")).post(link)
    assert sorted(names_of("Ben")) == ["W" * 36 + " (2)", "W" * 40]


def test_a_withdrawn_link_never_works_again(ada, client):
    link = link_to(row := own_game("Ada"))
    ada.post(f"/games/{row.pk}/share/", {"stop": "yes"})
    assert link_to(row) != link
    assert client.get(link).status_code == client.post(link).status_code == 404


def test_a_full_list_takes_no_new_game_or_copy_but_can_be_edited(ada, monkeypatch):
    for module in (keeping, views):
        monkeypatch.setattr(module, "MAX_OWN_GAMES", 1)
    row, link = own_game("Ada"), link_to(own_game("Ben", name="Cellar"))
    for page in (ada.get(NEW), ada.post(NEW, answers(name="Attic")), ada.post(link)):
        assert "Delete one to make room" in page.text
    ada.post(f"/games/{row.pk}/edit/", answers(name="Porch"))
    assert names_of("Ada") == ["Porch"]


def test_saves_and_previews_are_limited_by_address(time, request):
    request.addfinalizer(rate_limits.local_counts.clear)
    time.move_to(time.now)
    for limit in (rate_limits.GAME_SAVES, rate_limits.GAME_PREVIEWS):
        limit.count("", limit.limit * rate_limits.HIDDEN_ADDRESS_FACTOR)
    page = Client().post(NEW, answers()).text
    assert "Too many games have been saved" in page and 'value="Kitchen stud"' in page
    assert Client().post(PREVIEW, answers()).status_code == 429


def test_games_are_in_the_download_and_go_with_the_account(ada):
    row = own_game("Ada")
    keeping.keep_copy(row, owner=known("Ben"))
    assert json.loads(ada.get("/account/data.json").getvalue())["own_games"] == [
        {"name": "Kitchen stud", "blurb": "", "definition": row.definition, "token": None}
    ]
    erasure.erase(row.owner)
    assert OwnGame.objects.get().owner.name == "Ben"
    with pytest.raises(Refused, match="deleted"):
        keeping.keep_copy(OwnGame.objects.get(), owner=row.owner)


def test_support_reads_and_removes_a_game_but_never_sees_its_link():
    link_to(row := own_game("Ada"))
    desk = Desk("Support")
    pages = desk.read("/admin/tables/owngame/", q="ada") + desk.read(path_of(row))
    assert "Kitchen stud" in pages and "Nines and threes are wild" in pages and row.token not in pages
    desk.client.post(path_of(row, "delete"), {"post": "yes"})
    assert names_of("Ada") == [] and LogEntry.objects.get().is_deletion()


def test_a_tables_mix_takes_an_edit_only_when_the_host_chooses_again_and_the_players_accept(ada, felt):
    row, table = own_game(known("Ada")), felt("Ada", "Ben")
    table.set_games(row.key, "holdem", order="rotation")
    seat_actions.accept_stakes(
        **table.by("Ben"), shown=Shown(20, 2000, terms_version=table.table.terms_version)
    )
    assert ada.post(f"{row.get_absolute_url()}edit/", answers(wins="hi-lo")).url == row.get_absolute_url()
    assert not table.table.game.is_hi_lo
    table.set_games(row.key, "holdem", order="rotation")
    assert table.table.game.is_hi_lo
    assert Seat.objects.get(user=known("Ben")).must_accept


def test_a_tables_mix_outlives_the_account_whose_game_is_in_it(felt):
    row, table = own_game(known("Ada")), felt("Ada", "Ben", "Cy", is_for_chips=True)
    table.set_games("holdem", row.key, order="rotation")
    erasure.erase(known("Ada"))
    table.set_games(row.key, "razz", order="rotation")
    table.deal()
    assert table.hand.game == row.game


def test_a_public_table_cannot_change_to_its_hosts_game(felt):
    row, table = own_game(known("Ada")), felt("Ada", "Ben", is_private=False)
    with pytest.raises(Refused, match="not on offer"):
        table.set_games("holdem", row.key, order="choice")
