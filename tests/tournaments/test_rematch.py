"""Playing a finished private tournament again."""

from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pytest
from django.db import IntegrityError

from accounts.plumbing.rate_limits import RateLimit
from tests.clubs.club import club_of
from tests.support.racing import race
from tests.support.vocabulary import client_of
from tests.tournaments.event import Event, gain, user
from tournaments.models import Evening, Tournament
from tournaments.running import directing, rematches, scheduling
from tournaments.running.terms import Terms

pytestmark = [pytest.mark.light, pytest.mark.usefixtures("committed_db")]

SIT_AND_GO = {"kind": "sit and go", "starts_at": None, "least_players": 3, "most_players": 3}


def finished(time, **changes):
    event = Event.scheduled(time=time, players=3, **{"is_private": True, "by": user("P1")} | changes).start()
    event.showdown("P1", "P2", "P3")
    assert event.row.status == "finished"
    return event


def press(event, name):
    return client_of(user(name)).post(f"{event.row.get_absolute_url()}rematch/", follow=True).text


def offer(event, name):
    return client_of(user(name)).get(f"{event.row.get_absolute_url()}standing/").text


def again(event):
    return Event(Tournament.objects.exclude(status="cancelled").get(pk__gt=event.id), event.time)


def test_one_tap_opens_the_same_terms_and_the_others_join(time):
    friday = finished(time, **SIT_AND_GO)
    before = gain("P2")
    assert "Rematch for 100" in offer(friday, "P2")
    press(friday, "P2")
    assert "You have registered already" not in press(friday, "P2")
    rematch = again(friday)
    assert Terms.of(rematch.row) == Terms.of(friday.row) and gain("P2") == before - 100
    assert "P2 has opened a rematch" in offer(friday, "P3") and "Join the rematch for 100" in offer(
        friday, "P3"
    )
    press(friday, "P3")
    press(friday, "P1")
    assert rematch.row.is_running and "Go to the rematch" in offer(friday, "P1")


def test_a_scheduled_events_rematch_starts_soon_and_does_not_repeat(time):
    friday = finished(time)
    press(friday, "P3")
    rematch = again(friday)
    assert (rematch.row.starts_at - time.now).total_seconds() == 300 and list(rematch.results) == ["P3"]


@pytest.mark.postgresql
def test_three_at_once_open_one(time):
    friday = finished(time, **SIT_AND_GO)
    race(*(partial(rematches.open_rematch, tournament=friday.row, by=user(it)) for it in ("P1", "P2", "P3")))
    assert Tournament.objects.filter(pk__gt=friday.id).count() == 1


def test_nobody_is_registered_on_terms_that_its_host_has_edited(time):
    friday = finished(time, **SIT_AND_GO)
    press(friday, "P2")
    rematch, before = again(friday), gain("P3")
    scheduling.edit(
        tournament_id=rematch.id, by=user("P2"), conditions=replace(Terms.of(rematch.row), stack=50)
    )
    assert "Join the rematch" not in offer(friday, "P3")
    assert "You are not registered yet" in press(friday, "P3") and gain("P3") == before


def test_a_cancelled_rematch_makes_room_for_another(time):
    friday = finished(time, **SIT_AND_GO)
    press(friday, "P2")
    again(friday).direct(directing.cancel, by=user("P2"))
    press(friday, "P3")
    assert list(again(friday).results) == ["P3"]


def test_a_spectator_and_a_removed_player_get_neither_it_nor_its_code(time):
    friday = finished(time, **SIT_AND_GO)
    friday.row.entries.filter(user=user("P3")).update(was_removed=True)
    press(friday, "P2")
    for name in ("Stranger", "P3"):
        assert again(friday).row.code not in offer(friday, name) + press(friday, name)
    assert list(again(friday).results) == ["P2"]


def test_a_public_tournament_has_none(time):
    friday = finished(time, is_private=False, **SIT_AND_GO)
    assert "rematch" not in offer(friday, "P1").lower()
    assert "A rematch is for the players of a private tournament" in press(friday, "P1")


def test_in_a_club_a_manager_opens_it_and_it_does_not_count(time):
    club = club_of("P1", "P2", "P3")
    friday = finished(time, club_id=club.pk, **SIT_AND_GO)
    assert "Rematch" not in offer(friday, "P2") and "Only the club’s managers" in press(friday, "P2")
    press(friday, "P1")
    press(friday, "P2")
    rematch = again(friday)
    assert set(rematch.results) == {"P1", "P2"}
    assert Evening.objects.filter(tournament=rematch.id, club=club, counts=False).exists()


def test_the_limits_on_opening_hold(time, monkeypatch):
    friday = finished(time, **SIT_AND_GO)
    monkeypatch.setattr(scheduling, "MAX_WAITING", 0)
    assert "which is the most at a time" in press(friday, "P2")
    monkeypatch.setattr("tournaments.views.rematch.OPENINGS", RateLimit("openings", 0, 60, "Too many."))
    assert "Too many." in press(friday, "P2")
    assert not Tournament.objects.filter(pk__gt=friday.id).exists()


@pytest.mark.postgresql
def test_all_who_press_at_once_pay_once_and_play_in_one(time):
    friday = finished(time, **SIT_AND_GO)
    names, path = ("P1", "P2", "P3"), f"{friday.row.get_absolute_url()}rematch/"
    before = [gain(name) for name in names]
    race(*(partial(client_of(user(name)).post, path) for name in names * 2))
    assert again(friday).row.is_running and Tournament.objects.filter(pk__gt=friday.id).count() == 1
    assert [gain(name) for name in names] == [each - 100 for each in before]


def test_a_tournament_that_the_database_refuses_is_not_tried_for_ever(time):
    friday = finished(time, **SIT_AND_GO)
    refusals = [IntegrityError, IntegrityError, AssertionError("It goes on trying.")]
    with patch.object(scheduling, "schedule", side_effect=refusals), pytest.raises(IntegrityError):
        rematches.open_rematch(tournament=friday.row, by=user("P1"))
