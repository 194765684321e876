"""The terms of rebuys, the add-on and bounties: in the forms, and as a player reads them before registering."""

import pytest

from tests.support.vocabulary import client_of
from tests.tournaments.event import Event, director, user
from tests.tournaments.forms import NEW_SIT_AND_GO, Fields, Filling, friday_form

pytestmark = pytest.mark.once

TERMS = ("rebuys", "rebuy_price", "rebuy_levels", "add_on_chips", "add_on_price", "bounty", "is_progressive")
ALL_ON = {"has_rebuys": "on", "has_add_on": "on", "bounty_kind": "progressive", "stack": "5,000"}


@pytest.fixture
def dee(db, time):
    return client_of(director())


def terms_of(tournament):
    return [getattr(tournament, name) for name in TERMS]


def test_what_is_switched_off_is_ignored_whatever_was_typed(dee):
    made = friday_form(dee).save(rebuys="many", rebuy_price="50", add_on_chips="-1", bounty="9,999")
    assert terms_of(made) == [0, 0, 0, 0, 0, 0, False]


@pytest.mark.parametrize("form", [friday_form, lambda client: Filling(client, NEW_SIT_AND_GO)])
def test_switching_on_is_enough(dee, form):
    assert terms_of(form(dee).save(**ALL_ON, entry="201")) == [2, 100, 3, 5000, 100, 101, True]


def test_typed_amounts_are_kept_by_an_edit_and_a_copy(dee):
    typed = {
        "rebuys": "5",
        "rebuy_price": "0",
        "add_on_chips": "7.5k",
        "add_on_price": "1,000",
        "bounty": "40",
    }
    made = friday_form(dee).save(**ALL_ON | typed | {"bounty_kind": "flat", "rebuy_levels": "4"})
    for page in ("edit/", "copy/"):
        again = Filling(dee, made.get_absolute_url() + page).save()
        assert terms_of(again) == [5, 0, 4, 7500, 1000, 40, False]


@pytest.mark.parametrize(
    ("typed", "errors"),
    [
        ({"rebuys": ""}, {"rebuys": "Say how many times each player may rebuy."}),
        ({"rebuy_levels": "99"}, {"rebuy_levels": "The structure ends at level"}),
        ({"bounty": "201", "title": ""}, {"bounty": "from 0 to 200", "title": "Give"}),
        ({"entry": "0"}, {"bounty_kind": "the entry cannot be 0"}),
        ({"entry": "lots"}, {"entry": "not a whole number"}),
        ({"add_on_chips": "0"}, {"add_on_chips": "at least 1"}),
        ({"bots_fill": "on", "rebuy_price": "10,001"}, {"rebuy_price": "at most 10,000"}),
        ({"bots_fill": "on", "rebuy_price": "0"}, {"rebuy_price": "what an entry puts in the pool: 100"}),
        ({"bots_fill": "on", "add_on_chips": "2,500"}, {"add_on_price": "at most 50"}),
        ({"bots_fill": "on", "stack": "0"}, {"stack": "at least"}),
    ],
)
def test_a_fault_is_named_beside_its_field(dee, typed, errors):
    found = friday_form(dee).errors(**ALL_ON | typed)
    assert found.keys() == errors.keys() and all(errors[name] in found[name] for name in found)


def test_paying_every_place_would_close_rebuys_at_once(dee):
    typed = {"has_rebuys": "on", "least_players": "2", "shares": "60/40"}
    assert "close at once" in Filling(dee, NEW_SIT_AND_GO).errors(**typed)["shares"]
    assert "no rebuys or add-on" in friday_form(dee).send(**typed, tool="warn").text


def test_the_first_registration_locks_them(dee, time):
    made = friday_form(dee).save(has_rebuys="on")
    path = made.get_absolute_url() + "edit/"
    opened_before = Filling(dee, path)
    Event(made, time).register("Ada")

    assert opened_before.errors(bounty_kind="flat", rebuys="9").keys() == {"bounty_kind", "rebuys"}
    assert terms_of(opened_before.save(add_on_chips="hidden")) == terms_of(made)
    locked = Filling(dee, path)
    assert not locked.values.keys() & {*TERMS, "has_rebuys", "has_add_on", "bounty_kind"}
    assert terms_of(locked.save(title="Saturday")) == [2, 200, 3, 0, 0, 0, False]


def test_they_are_shown_before_registering_and_a_change_refuses_an_older_page(dee):
    made = friday_form(dee).save(**ALL_ON)
    ada, path = client_of(user("Ada")), made.get_absolute_url()
    page = ada.get(path).text
    for text in (page, ada.get(path + "calendar.ics").text.replace("\r\n ", "").replace("\\", "")):
        assert "Twice: 5,000 chips for 100 credits, when you have 5,000 or fewer. Until level 3 ends" in text
        assert "Once: 5,000 chips for 100 credits, whatever your stack" in text
        assert "Progressive. 100 of each entry lies on that player’s head" in text
    assert '<b class="feature">Progressive bounty</b>' in ada.get("/tournaments/").text

    Filling(dee, path + "edit/").save(rebuy_price="150", has_add_on=None)
    refusal = ada.post(path, Fields(page).values).text
    assert "Rebuy price: 150. Add-on chips: none." in refusal and not made.entries.exists()
