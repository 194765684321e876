import pytest

from tests.clubs.club import club_of


@pytest.fixture
def club(committed_db, time):
    """Ann owns it and Max manages it. It is Friday 5 March 2027, 20:00 in Oslo."""
    time.move_to(time.now)
    return club_of("Ann", "Ben", "Cy", managers=["Max"], time_zone="Europe/Oslo")
