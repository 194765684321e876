"""A club's spreadsheets are the same whoever downloads them."""

import pytest
from django.urls import reverse

from tests.clubs.club import browser_of, finished_night
from tests.clubs.seasons.league import close, link, start


@pytest.mark.parametrize("language", ["es", "el"])
def test_no_spreadsheet_follows_the_readers_language(club, language):
    night = finished_night(club, "Annie", "Bob", "Cy", days_ago=9, title="Night 1")
    finished_night(club, "Bob", "Ann", days_ago=2)
    close(season := start(club))
    link(club, "Annie", "Ann")
    paths = [
        reverse("club_standings_csv", args=[club.code, season.pk]),
        reverse("club_season_results_csv", args=[club.code, season.pk]),
        reverse("club_archive_csv", args=[club.code]),
        reverse("club_evening_csv", args=[club.code, night.pk]),
    ]
    english = [browser_of("Ann").get(path).text for path in paths]
    assert "Ann (as Annie)" in english[0] and "Played elsewhere" in english[2]
    assert [
        browser_of("Ann").get(path, headers={"Accept-Language": language}).text for path in paths
    ] == english
