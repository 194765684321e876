"""Two managers at the same moment."""

import pytest

from tests.clubs.club import club_of, finished_night
from tests.clubs.seasons.league import link, paste, places
from tests.support.racing import race

pytestmark = [pytest.mark.postgresql, pytest.mark.exhaustive]


def test_one_paste_saved_twice_at_once_makes_one_night_and_one_season(committed_db, time):
    club = club_of("Ann")
    assert race(*[lambda: paste(club, "Ann\nNewt", into_a_season=True)] * 2) == [None, None]
    assert (club.evenings.count(), club.seasons.count(), club.players.count()) == (1, 1, 2)


def test_two_who_met_are_not_both_linked_to_one_member(committed_db, time):
    club = club_of("Ann", "Bob")
    night = finished_night(club, "Rob", "Robert")
    refusals = race(lambda: link(club, "Rob", "Bob"), lambda: link(club, "Robert", "Bob"))
    assert refusals.count(None) == 1
    assert places(night) in ("1 Bob, 2 Robert", "1 Rob, 2 Bob")
