"""The pages of a club in full swing, whose members' names are in several alphabets."""

from datetime import timedelta

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from accounts import clock
from tests.browser.playing import PHONE
from tests.clubs.club import club_event, club_of, finished_night
from tests.clubs.news.words import answer
from tests.clubs.recap.nights import bounty_night, cash_result, cash_table, path_of
from tests.clubs.seasons.league import start
from tests.support.vocabulary import Time, known
from tournaments.clubs.recap import highlights

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

PLAYERS = ("Ada", "Κωνσταντινόπουλος", "Cy", "Zoë", "Íñigo", "Dee", "Marco")


@pytest.fixture
def club_and_night(site):
    time = Time()
    time.now = clock.now() - timedelta(hours=1)
    with clock.replaced_by(lambda: time.now):
        time.move_to(time.now)
        club = club_of(*PLAYERS, time_zone="Europe/Athens")
        for week in (1, 2, 3):
            finished_night(
                club, *PLAYERS[week:], *PLAYERS[:week], title=f"Week {4 - week}", days_ago=7 * week
            )
        start(club)
        cash_result(club, days_ago=4, Ada=1300, Cy=-1700, Zoë=400)
        night = bounty_night(club, time, PLAYERS[:4])
        highlights.read_on()
        cash_table(club, time, "Cy", "Dee", "Marco", title="Side game")
        club_event(club, time, starts_at=time.now + timedelta(days=3))
        planned = club.evenings.get(status="planned")
        for name, reply in zip(PLAYERS[1:], ["yes", "yes", "yes", "maybe", "maybe", "no"], strict=True):
            answer(planned, name, reply)
    site.serve()
    return club, night


def test_a_busy_clubs_pages(club_and_night, visit, inspect):
    club, night = club_and_night
    home = club.get_absolute_url()
    page = visit(home, user=known("Ada"), size=PHONE)
    expect(page.locator("#next-evening .people .avatar")).to_have_count(6)
    expect(page.locator("#next-evening legend")).to_contain_text("Are you coming")
    inspect(page, "busy-club")
    for name, path in (("recap", path_of(night)), ("standings", f"{home}standings/")):
        page.goto(path)
        expect(page.locator("main figure svg").first).to_be_visible()
        inspect(page, f"busy-{name}")
    page.goto(f"{home}settings/")
    page.click("[data-open=renew]")
    inspect(page, "club-renew")
    page.goto(reverse("club_edit_season", args=[club.code, club.seasons.get().pk]))
    page.click("[data-open=delete-season]")
    inspect(page, "season-delete")
    pasted = club.evenings.get(title="Week 1")
    page.goto(reverse("club_correct_night", args=[club.code, pasted.pk]))
    page.click("[data-open=delete-night]")
    inspect(page, "night-delete")
