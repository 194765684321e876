from dataclasses import replace
from random import Random

import pytest
from django.contrib.auth.models import Permission
from django.utils.html import escape

from engine.errors import Malformed
from engine.games import HOLDEM, OMAHA
from engine.notation import stored
from tables import catalogue
from tables.flavours.form import FlavourForm
from tables.models import Flavour, StoredHand, Table
from tests.engine.flavours import BASEBALL, SEVEN_CARD_QUEEN, SHIPPED, random_flavour
from tests.support.own_games import answers
from tests.support.vocabulary import client_of, person

pytestmark = pytest.mark.django_db

ADMIN = "/admin/tables/flavour/"
HOST_SEES = ["/", "/open/", "/help/"]


@pytest.fixture
def staff():
    return client_of(person("Sam", is_staff=True, is_superuser=True))


def filled(game=BASEBALL, **changes):
    return answers(game, **{"is_enabled": True} | changes)


def baseball():
    return Flavour.objects.get(name="Baseball")


def test_three_flavours_ship_and_follow_the_standard_games():
    offered = list(catalogue.on_offer().values())
    assert offered[: -len(SHIPPED)] == list(catalogue.STANDARD.values())
    assert set(offered[-len(SHIPPED) :]) == set(SHIPPED)
    for flavour in Flavour.objects.all():
        shipped_key = flavour.name_key
        flavour.save()
        assert flavour.name_key == shipped_key


def test_the_form_can_express_any_valid_flavour():
    for seed in range(100):
        game = random_flavour(Random(seed))
        form = FlavourForm(filled(game, name=game.name))
        assert form.is_valid(), form.errors
        assert form.instance.game == game


def test_saving_a_flavour_as_it_opens_changes_nothing():
    for flavour in Flavour.objects.all():
        before = flavour.game
        form = FlavourForm(
            {field.name: field.value() for field in FlavourForm(instance=flavour)}, instance=flavour
        )
        assert form.save().game == before


def test_a_new_flavour_is_on_offer_at_once(staff, client):
    assert staff.post(f"{ADMIN}add/", filled(blurb="Mind the tea.", limit="pot limit")).status_code == 302
    for path in HOST_SEES:
        assert "Kitchen stud" in client.get(path).text
    page = client.get(f"/help/games/{Flavour.objects.get(name='Kitchen stud').key}/").text
    assert "Mind the tea." in page and "Nines and threes are wild" in page and "Pot limit:" in page


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        (filled(SEVEN_CARD_QUEEN, seats=8), "8 players need 57 cards"),
        (filled(OMAHA, private=5), "10 players need 58 cards"),
        (filled(bet_7=False), "must end on a betting round"),
        (filled(bet_2=True), "needs an up card before the first betting round"),
        (filled(ante=0), "needs an ante"),
        (filled(follow=12), "must be one of the wild ranks"),
        (filled(HOLDEM, deal_1=None), "gives each player only 4"),
        (filled(HOLDEM, deal_1=None, deal_2=None, deal_3=None), "at least one deal to the board"),
        (filled(HOLDEM, deal_4=3), "at most 7 cards, not 8"),
        (filled(HOLDEM, exactly=3), "from 1 to 2 private cards"),
        (filled(HOLDEM, private=1, exactly=2), "can be made to use only 1 private card, not 2"),
        (filled(ante=10**30), "less than or equal to 100"),
        (filled(kind="rummy"), "Select a valid choice"),
        (filled(stud_cards="many"), "Select a valid choice"),
        (filled(wild=[15]), "Select a valid choice"),
        (filled(card_3=None), "This field is required"),
    ],
)
def test_an_impossible_game_is_refused_with_the_reason(staff, values, reason):
    assert reason in staff.post(f"{ADMIN}preview/", values).text
    assert reason in staff.post(f"{ADMIN}add/", values).text
    assert Flavour.objects.count() == len(SHIPPED)


def test_an_unplayable_definition_cannot_be_saved_from_code_either():
    with pytest.raises(Malformed):
        Flavour.objects.create(name="Crowd", definition=baseball().definition | {"seats": 10})


def test_hidden_controls_are_ignored_and_stay_usable_after_a_refusal():
    assert FlavourForm(filled(HOLDEM, follow=12, card_1="sideways")).is_valid()
    assert FlavourForm(filled(exactly=2, deal_1="x", card_9="sideways")).is_valid()
    refused = FlavourForm(filled(seats=10))
    assert refused.errors and "disabled" not in str(refused)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("texas  holdem", "standard game"),
        ("Texas Hold’em", "standard game"),
        ("Ｎaiko\u200b mode", "standard game"),
        ("big o", "standard game"),
        ("BASE-BALL", "already a flavour called Baseball"),
        ("♠ ♠", "needs a letter or a digit"),
        ("\u200b", "required"),
        ("x" * 41, "at most 40"),
    ],
)
def test_a_name_must_be_its_own(name, reason):
    assert reason in FlavourForm(filled(name=name)).errors["name"][0]


def test_a_flavour_keeps_a_name_that_a_standard_game_has_taken_since(staff, client):
    flavour = Flavour.objects.create(name="Razz", definition=baseball().definition)
    assert staff.post(f"{ADMIN}{flavour.pk}/change/", filled(name="Razz", ante=2)).status_code == 302
    assert catalogue.on_offer()[flavour.key] == replace(BASEBALL, name="Razz", ante=2)
    assert catalogue.on_offer()["razz"].is_low
    assert "Nines and threes are wild" in client.get(f"/help/games/{flavour.key}/").text


def test_a_form_that_does_not_say_what_wins_means_the_high_hand():
    assert FlavourForm(filled(wins=None)).save().game == replace(BASEBALL, name="Kitchen stud")


def test_a_name_and_an_introduction_stay_text(staff, felt):
    markup = "<img src=x onerror=alert(1)>"
    staff.post(f"{ADMIN}add/", filled(name=markup, blurb=markup))
    flavour = Flavour.objects.get(name=markup)
    table = felt("Ada", "Ben", game=flavour.key).table
    own_pages = [f"/help/games/{flavour.key}/", f"{ADMIN}{flavour.pk}/change/", table.get_absolute_url()]
    for path in [*HOST_SEES, ADMIN, *own_pages]:
        page = staff.get(path).text
        assert escape(markup) in page and markup not in page, path


def test_a_key_survives_renaming_and_is_never_used_again(staff):
    flavour = FlavourForm(filled(name="Omaha")).save()
    key = flavour.key
    staff.post(f"{ADMIN}{flavour.pk}/change/", filled(name="Rounders"))
    assert catalogue.on_offer()[key].name == "Rounders"
    assert catalogue.on_offer()["omaha"] == OMAHA
    flavour.delete()
    assert FlavourForm(filled(name="Omaha")).save().key != key


def test_the_preview_describes_and_deals_before_there_is_a_name_and_saves_nothing(staff):
    page = staff.post(f"{ADMIN}preview/", filled(name="")).text
    assert "Two cards down and one up" in page and "Nines and threes are wild" in page
    assert page.count('role="img"') >= 3 * 7 and "Wins" in page
    assert Flavour.objects.count() == len(SHIPPED)


def test_staff_who_may_only_view_get_the_description_and_no_controls(client):
    viewer = person("Val", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_flavour"))
    page = client_of(viewer).get(f"{ADMIN}{baseball().pk}/change/").text
    assert "Nines and threes are wild" in page and 'name="kind"' not in page
    assert client_of(viewer).post(f"{ADMIN}preview/", filled()).status_code == 403
    assert client.post(f"{ADMIN}preview/", filled()).url.startswith("/admin/login/")


def test_save_as_new_leaves_the_original(staff):
    staff.post(f"{ADMIN}{baseball().pk}/change/", filled(name="Softball", wild=[3], _saveasnew="1"))
    assert baseball().game == BASEBALL
    assert Flavour.objects.get(name="Softball").game == replace(
        BASEBALL, name="Softball", wild=frozenset({3})
    )


def edit(staff, flavour):
    return staff.post(f"{ADMIN}{flavour.pk}/change/", filled(OMAHA, name="Rounders"))


def retire(staff, flavour):
    return staff.post(ADMIN, {"action": "retire", "_selected_action": flavour.pk})


def delete(staff, flavour):
    return staff.post(f"{ADMIN}{flavour.pk}/delete/", {"post": "yes"})


def test_a_retired_flavour_cannot_be_chosen_until_it_is_offered_again(staff, client):
    flavour = baseball()
    retire(staff, flavour)
    for path in HOST_SEES:
        assert "Baseball" not in client.get(path).text
    assert "not on offer" in client.get(f"/help/games/{flavour.key}/").text
    assert "That game is not on offer." in client.post("/open/", {"game": flavour.key}).text
    assert not Table.objects.exists()
    staff.post(ADMIN, {"action": "offer", "_selected_action": flavour.pk})
    assert catalogue.on_offer()[flavour.key] == BASEBALL


@pytest.mark.parametrize("change", [edit, retire, delete])
def test_running_and_stored_hands_stay_whole(staff, felt, change):
    flavour = baseball()
    table = felt("Ada", "Ben", game=flavour.key)
    table.deal()
    table.call_down()
    finished = table.hand
    table.deal()
    table.act(table.to_act, "check")
    running = table.hand

    assert change(staff, flavour).status_code == 302
    assert BASEBALL not in catalogue.on_offer().values()

    assert table.hand == running
    assert "Baseball" in staff.get(table.table.get_absolute_url()).text
    table.call_down()
    first, second = (stored.load(row.record).replay() for row in StoredHand.objects.order_by("number"))
    assert first == finished
    assert second.is_over and second.game == BASEBALL
    table.deal()
    assert table.hand.game == BASEBALL
