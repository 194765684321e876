"""A results link: who makes it, what it shows, and when it is gone."""

import re

import pytest
from django.test import Client

from accounts.models import Club
from accounts.refusal import Refused
from tables.models import StoredHand
from tests.clubs.club import browser_of, club_of, finished_night
from tests.clubs.recap.nights import FOUR, bounty_night, chat_text, path_of, preview_of, words
from tests.support.vocabulary import known
from tournaments.clubs.recap import publishing, tasks
from tournaments.clubs.seasons.correcting import correct_night
from tournaments.models import Season


@pytest.fixture
def night(db, time):
    return finished_night(club_of("Ada", "Ben"), "Ben", "Ada", "Cy", "Dee")


def published(evening):
    return publishing.publish(evening=evening, by=known("Ada")).get_absolute_url()


def test_a_link_is_made_once_and_after_a_withdrawal_the_next_is_another(night):
    ada, form = browser_of("Ada"), path_of(night, "club_publish")
    ada.post(form)
    first = publishing.published_path(night)
    assert ada.post(form).url.endswith("#share") and publishing.published_path(night) == first
    assert chat_text(browser_of("Ben").get(path_of(night)).text).endswith(f"\n\nhttp://testserver{first}")
    assert Client().get(f"{first}).").status_code == Client().get(f"{first}preview.png").status_code == 200

    for _ in range(2):
        ada.post(form, {"withdraw": "yes"})
    assert "http" not in chat_text(ada.get(path_of(night)).text)
    ada.post(form)
    assert Client().get(publishing.published_path(night)).status_code == 200
    assert Client().get(first).status_code == Client().get(f"{first}preview.png").status_code == 404


def test_only_a_manager_publishes_and_only_what_is_over(night):
    for step in (publishing.publish, publishing.withdraw):
        with pytest.raises(Refused, match="managers"):
            step(evening=night, by=known("Ben"))
    with pytest.raises(Refused, match="finished"):
        published(finished_night(night.club, status="planned"))


@pytest.mark.parametrize("column", ["suspended_at", "deleted_at"])
def test_a_stopped_clubs_link_is_gone(night, time, column):
    path = published(night)
    Club.objects.update(**{column: time.now})
    assert Client().get(path).status_code == Client().get(f"{path}preview.png").status_code == 404


def test_its_preview_has_the_podium_and_follows_a_correction(night):
    before = preview_of(Client().get(path := published(night)).text)
    assert (before["title"], before["description"]) == (
        "Night, Fri 5 Mar 2027",
        "1st Ben, 2nd Ada, 3rd Cy, 4th Dee",
    )
    picture = Client().get(before["image"]).content
    night.results.filter(place=1).update(paid_out=50)
    after = preview_of(Client().get(path).text)
    assert after["image"] != before["image"] and Client().get(after["image"]).content != picture


@pytest.mark.light
def test_it_holds_the_evening_and_nothing_else_of_the_club(committed_db, time):
    club = club_of(*FOUR, "Hush Pal", name="Hush Club", notice="Hush notice")
    Season.objects.create(club=club, name="Hush season", starts_on="2027-01-01", ends_on="2027-06-30")
    finished_night(club, "Hush Pal", "Ada", title="Hush night", days_ago=1)
    evening = bounty_night(club, time)
    correct_night(club_id=club.pk, by=known("Ada"), evening_id=evening.pk, title="The final", reason="Hush")
    tasks.find_highlights()
    page = Client().get(path := published(evening))
    assert "1st Ben" in words(page.text, "result") and "Ada knocked out Zoë" in words(page.text)

    opened = {
        hand.pk: response
        for hand in StoredHand.objects.all()
        if (response := Client().get(f"{path}hands/{hand.pk}/")).status_code == 200
    }
    assert set(opened) == set(map(int, re.findall(r"/hands/(\d+)/", page.text)))
    assert 0 < len(opened) < StoredHand.objects.count()
    codes = [
        club.code,
        evening.tournament.code,
        *evening.tournament.tables.values_list("table__code", flat=True),
    ]
    for response in (page, *opened.values()):
        assert response["X-Robots-Tag"] == "noindex" and "no-store" in response["Cache-Control"]
        assert not [
            each for each in ("Hush", "Bounty night", '"/c/', '"/t/', *codes) if each in response.text
        ]

    other = published(finished_night(club, "Ada", "Ben"))
    assert {Client().get(f"{other}hands/{pk}/").status_code for pk in (*opened, 10**25)} == {404}
