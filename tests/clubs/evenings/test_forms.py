"""Opening, editing and copying a club's games through their forms."""

from datetime import UTC, datetime

import pytest

from tables.mix import Order
from tests.clubs.club import browser_of
from tests.clubs.evenings.nights import form_at, planned, replies, save
from tests.tournaments.event import director
from tests.tournaments.forms import NEW_SIT_AND_GO, Filling
from tournaments.running import scheduling

pytestmark = [pytest.mark.light]

OWN_LIST = {"game": "mix:own", "order": "choice", "hands": "4", "game_1": "razz", "game_2": "omaha"}


@pytest.mark.parametrize("kind", ["tournament", "sit-and-go"])
def test_a_tournament_is_the_clubs_private_for_chips_and_counted_even_from_a_site_director(club, kind):
    director("Ann")
    form = form_at(club, f"open/{kind}", title="Friday")
    for _ in range(2):
        save(form, access="public", guarantee="5000")
    evening = planned(club)
    tournament = evening.tournament
    assert (tournament.is_private, tournament.is_for_chips, tournament.guarantee) == (True, True, 0)
    assert (evening.counts, replies(evening)) == (True, {"Ann": "yes"})


@pytest.mark.exhaustive
def test_a_time_is_read_in_the_clubs_zone(club):
    form = form_at(club, "open/tournament", title="Friday")
    assert form.values["start"] == ["2027-03-05T20:45"]
    assert "This is the turbo preset" in form.use("preset:turbo")
    save(form, start="2027-03-12T20:00")
    assert planned(club).starts_at == datetime(2027, 3, 12, 19, tzinfo=UTC)


@pytest.mark.exhaustive
def test_a_clubs_tournaments_are_outside_their_creators_own_limit(club, monkeypatch):
    monkeypatch.setattr(scheduling, "MAX_WAITING", 1)
    for title in "AB":
        save(form_at(club, "open/sit-and-go", title=title))
    assert Filling(browser_of("Ann"), NEW_SIT_AND_GO).save().club is None
    assert club.evenings.count() == 2


def test_the_sites_edit_and_copy_buttons_keep_a_game_in_its_club(club):
    save(form_at(club, "open/tournament", title="Friday", start="2027-03-12T20:00", repeats="weekly"))
    first = planned(club)
    for verb in ("edit", "copy"):
        answer = browser_of("Max").get(f"/tournaments/{first.tournament.code}/{verb}/")
        assert answer.url == f"/c/{club.code}/evenings/{first.pk}/{verb}/"
    save(form_at(club, f"evenings/{first.pk}/copy", "Max"))
    copy = club.evenings.latest("pk").tournament
    assert (copy.starts_at, copy.repeats) == (datetime(2027, 3, 19, 19, tzinfo=UTC), "never")


@pytest.mark.parametrize("is_playing", ["on", None])
def test_a_manager_who_opens_a_table_may_sit_down_or_not_and_a_second_tap_does_no_harm(club, is_playing):
    form = form_at(club, "open/cash", is_playing=is_playing, start="nonsense")
    for _ in range(2):
        answer = save(form)
    table = club.evenings.get().table
    assert (table.title, table.is_for_chips, table.seats.count()) == ("Cash night", True, bool(is_playing))
    assert (answer.url == table.get_absolute_url()) == bool(is_playing)


def test_a_night_with_its_own_list_of_games_is_planned_and_then_edited(club):
    typed = OWN_LIST | {"min_bet_2": "50", "when": "later", "start": "2027-03-12T20:00", "runs_twice": "on"}
    save(form_at(club, "open/cash", **typed))
    evening = planned(club)
    assert replies(evening) == {"Ann": "yes"}
    save(form_at(club, f"evenings/{evening.pk}/edit", "Max"), title="Mixed")
    browser_of("Max").post(f"/c/{club.code}/evenings/{evening.pk}/open/")
    table = club.evenings.get(title="Mixed").table
    mix = table.game_mix
    assert (mix.order, mix.hands, table.rules.runs_twice) == (Order.CHOICE, 4, True)
    assert [(entry.key, mix.min_bet_of(entry)) for entry in mix.games] == [("razz", 20), ("omaha", 50)]


@pytest.mark.exhaustive
def test_a_cash_nights_faults_are_named_and_nothing_typed_is_lost(club):
    form = form_at(club, "open/cash", **OWN_LIST)
    for typed, field, words in (
        ({"when": "later", "start": "2027-03-01T20:00"}, "start", "That has passed"),
        ({"when": "later", "start": "2027-03-28T02:30"}, "start", "clocks go forward"),
        ({"when": "later", "start": "2027-10-31T02:30"}, "reading", "comes twice"),
        ({"game_2": "razz"}, "game", "Razz is on the list twice"),
        ({"min_bet_2": "5000"}, "buy_in", "at least 10,000"),
    ):
        assert words in form.errors(**typed)[field]
    assert form.send(min_bet_2="5000").text.count("data-remove") == 2
    assert not club.evenings.exists()


@pytest.mark.exhaustive
def test_a_tournament_that_has_started_is_neither_edited_nor_called_off_as_if_it_were_planned(club):
    save(form_at(club, "open/sit-and-go", least_players="2"))
    evening = planned(club)
    browser_of("Ben").post(evening.tournament.get_absolute_url())
    for step in ("edit", "call-off"):
        answer = browser_of("Max").post(f"/c/{club.code}/evenings/{evening.pk}/{step}/", follow=True)
        assert "has started already" in answer.text
    assert club.evenings.get().status == "on"
