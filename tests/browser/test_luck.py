"""Luck and skill in Chromium: the profile, a table's results and the morning after."""

import pytest
from playwright.sync_api import expect

from accounts import clock
from tests.browser.playing import PHONE
from tests.browser.test_every_view import LONG_NAME
from tests.clubs.club import club_of
from tests.clubs.recap.nights import bounty_night, path_of
from tests.support.vocabulary import Felt, Time, known
from tests.tables.history.playing import close, play_at_random
from tests.tables.history.test_luck import count_all
from tournaments.clubs.recap import highlights

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

PLAYERS = ("Ada", LONG_NAME, "Cy", "Zoë")


def test_luck_is_charted_without_colour_and_told_in_words(site, visit, inspect):
    time = Time()
    time.now = clock.now().replace(year=2025, month=3, day=6)
    with clock.replaced_by(lambda: time.now):
        time.move_to(time.now)
        evening = bounty_night(club_of(*PLAYERS), time, PLAYERS)
        play_at_random(table := Felt.opened("Ada", "Cy", "Zoë", time=time, buy_in=400), 24)
        close(table)
        highlights.read_on()
        count_all()
    site.serve()

    page = visit("/profile/", user=known("Cy"), size=PHONE)
    for chart in page.locator(".line-chart:has(.dashed) > svg").all():
        dashes = chart.locator("polyline").evaluate_all(
            "all => all.map(it => getComputedStyle(it).strokeDasharray)"
        )
        assert sorted(dashes) == ["6px, 4px", "none"]
    expect(page.locator(".luck")).to_have_count(2)
    expect(page.locator(".luck-and-skill")).to_contain_text("In 2 all-ins, luck cost you")
    inspect(page, "luck-profile")

    page.goto(f"/t/{table.table.code}/results/")
    expect(page.locator("#own-luck")).to_contain_text("With all-ins paid by equity")
    inspect(page, "luck-table")

    page.goto(path_of(evening))
    expect(page.locator("#luck li").first).to_contain_text(LONG_NAME)
    inspect(page, "luck-night")
    page.get_by_role("link", name="How luck is measured").click()
    expect(page.get_by_role("heading", name="Luck and skill")).to_be_visible()
