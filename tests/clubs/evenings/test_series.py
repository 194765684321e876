"""A club's repeating tournaments, and any series of a game that staff delete."""

from datetime import timedelta

import pytest

from accounts import clock
from accounts.models import Club
from config.privacy import erasure
from tables.mix import MixGame
from tables.models import OwnGame
from tables.own_games import keeping
from tests.clubs.evenings.nights import cash_night, form_at, open_next, planned, save, start
from tests.support.own_games import own_game
from tests.support.vocabulary import client_of, known, person
from tests.tournaments.event import Event
from tournaments.clubs.evenings import calling_off
from tournaments.running import change

pytestmark = [pytest.mark.light]


def weekly(club, by="Ann", **typed):
    typed = {"title": "Weekly", "start": "2027-03-21T20:00", "repeats": "weekly", "is_playing": None} | typed
    save(form_at(club, "open/tournament", by), **typed)
    return planned(club)


def nobody_comes(club, time):
    evening = planned(club)
    time.move_to(evening.starts_at)
    change.advance(evening.tournament_id)


def test_the_next_date_is_the_clubs_at_the_same_local_time_and_counts_as_the_series_does(club, time):
    first = weekly(club, counts=None, repeats="fortnightly")
    nobody_comes(club, time)
    second = planned(club)
    assert second.starts_at - first.starts_at == timedelta(weeks=2, hours=-1)
    assert (first.counts, second.counts, second.tournament.club) == (False, False, club)


@pytest.mark.parametrize(("applies_to", "later"), [("this", True), ("later", False)])
@pytest.mark.exhaustive
def test_one_date_can_be_left_out_of_the_season(club, time, applies_to, later):
    first = weekly(club)
    save(form_at(club, f"evenings/{first.pk}/edit", "Max"), counts=None, applies_to=applies_to)
    assert not planned(club).counts
    nobody_comes(club, time)
    assert planned(club).counts == later


def test_a_series_outlives_its_creators_account(club, time):
    weekly(club, by="Max")
    erasure.erase(known("Max"))
    nobody_comes(club, time)
    assert planned(club).tournament.creator.name == "Ann"


def test_a_series_ends_with_its_club(club, time):
    weekly(club)
    Club.objects.update(suspended_at=clock.now())
    nobody_comes(club, time)
    assert club.evenings.count() == 1


@pytest.mark.exhaustive
def test_a_series_ends_after_eight_weeks_of_too_few_but_not_for_dates_that_were_called_off(club, time):
    weekly(club, repeats="fortnightly")
    for _ in range(3):
        nobody_comes(club, time)
    calling_off.call_off(evening=planned(club), by=known("Max"))
    for _ in range(4):
        nobody_comes(club, time)
    assert not club.evenings.filter(status="planned").exists()


@pytest.mark.parametrize("by_staff", [True, False])
@pytest.mark.exhaustive
def test_a_hosts_game_plays_on_when_they_delete_it_but_not_when_staff_do(club, time, by_staff):
    game = own_game("Ann")
    event = Event.scheduled(
        time=time,
        by=known("Ann"),
        is_private=True,
        repeats="daily",
        game_key=game.key,
        local_time=time.now.time(),
    )
    night = cash_night(club, start(repeats="weekly"), first=MixGame(game.key, game.game))
    if by_staff:
        staff = person("Sue", is_staff=True, is_superuser=True)
        client_of(staff).post(f"/admin/tables/owngame/{game.pk}/delete/", {"post": "yes"})
    else:
        keeping.delete(game)
    assert not OwnGame.objects.exists()
    open_next(club, time)
    change.advance(event.id)
    assert (event.row.next_date is None, club.evenings.count() == 1) == (by_staff, by_staff)
    copy = form_at(club, f"evenings/{night.pk}/copy", "Max")
    assert ("no longer on offer" in copy.page.text, copy.values["game"] == ["holdem"]) == (by_staff, by_staff)
