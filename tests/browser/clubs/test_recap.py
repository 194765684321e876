"""The morning after in Chromium: an evening's page, sending it round, and the archive, at every size."""

import re

import pytest
from playwright.sync_api import expect

from accounts import clock
from tests.browser.playing import PHONE, button
from tests.browser.test_every_view import LONG_NAME
from tests.clubs.club import club_of, finished_night
from tests.clubs.recap.nights import bounty_night, cash_result, cash_table, close, path_of
from tests.support.vocabulary import Time, known
from tournaments.clubs.recap import highlights
from tournaments.models import Highlights, Season

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

PLAYERS = ("Ada", LONG_NAME, "Cy", "Zoë")


@pytest.fixture
def played(site):
    """A club's first weeks, played before the site starts. Its worker has the tournament's hands still to read."""
    time = Time()
    time.now = clock.now().replace(year=2025, month=3, day=6)
    with clock.replaced_by(lambda: time.now):
        time.move_to(time.now)
        club = club_of(*PLAYERS, "Dee")
        Season.objects.create(club=club, name="Spring", starts_on="2025-01-01", ends_on="2025-06-30")
        elsewhere = finished_night(club, "Cy", "Ada", "Uncle Bob", "Dee", title="At Dee’s", days_ago=7)
        cash_result(club, days_ago=21, Ada=300, Cy=-700, Zoë=400)
        cash_result(club, days_ago=14, Ada=-1000, Cy=250, **{LONG_NAME: 750})
        cash_result(club, days_ago=10, is_for_chips=False, Ada=-50, Cy=50)
        felt, cash = cash_table(club, time, *PLAYERS, game="big-o", title="Big O night")
        for _ in range(12):
            felt.deal()
            felt.act(felt.to_act, "raise", felt.view(felt.to_act).legal.raise_to[1])
            felt.call_down()
        close(felt, cash)
        highlights.read_on()
        tournament = bounty_night(club, time, PLAYERS)
    site.serve()
    return tournament, cash, elsewhere


def test_an_evening_is_read_copied_published_and_withdrawn_on_a_phone(played, visit, inspect):
    evening, cash, elsewhere = played
    permissions = ["clipboard-read", "clipboard-write"]
    ada = visit(path_of(evening), user=known("Ada"), size=PHONE, permissions=permissions)
    expect(ada.locator("#worst-beat")).to_contain_text("odds gave Cy", timeout=30_000)
    ada.get_by_role("link", name="Send it round").click()
    button(ada, "Publish a link").click()
    link = ada.get_by_label("Link to the results").input_value()
    button(ada, "Copy as text").click()
    expect(button(ada, "Copied")).to_be_visible()
    copied = ada.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Bounty night, ") and "Worst beat: Cy" in copied and copied.endswith(link)
    inspect(ada, "recap-tournament")

    stranger = visit(link, size=PHONE)
    inspect(stranger, "recap-published")
    stranger.get_by_role("link", name="Replay the worst beat").click()
    button(stranger, "End").click()
    expect(stranger.locator("#log")).to_contain_text(re.compile("full house", re.I))
    stranger.get_by_role("link", name="The results").click()
    button(ada, "Withdraw the link").click()
    expect(button(ada, "Publish a link")).to_be_visible()
    stranger.reload()
    expect(stranger.get_by_role("heading", name="These results are not published")).to_be_visible()
    inspect(stranger, "recap-withdrawn")

    for other, view in ((cash, "recap-cash"), (elsewhere, "recap-elsewhere")):
        ada.goto(path_of(other))
        inspect(ada, view)


def test_the_highlights_and_the_text_fill_in_while_the_page_is_open(played, visit):
    evening, waiting = played[0], visit("/", user=known("Dee"))
    # The worker may get there before the page does.
    while not waiting.get_by_text("being worked out").count():
        Highlights.objects.filter(evening=evening).update(is_ready=False)
        waiting.goto(path_of(evening))
    expect(waiting.locator("#as-text")).to_have_value(re.compile("Biggest pot"), timeout=30_000)
    expect(waiting.locator("#stacks")).to_be_visible()


def test_the_archive_is_filtered_and_its_cash_totals_opened(played, visit, inspect):
    page = visit(played[0].club.get_absolute_url(), user=known("Ada"), size=PHONE)
    page.get_by_role("navigation", name="Club").get_by_role("link", name="Archive").click()
    inspect(page, "archive")
    page.get_by_label("Player").fill("zoe")
    page.get_by_label("Kind").select_option("Cash game")
    button(page, "Show evenings").click()
    expect(page.locator("#archive li")).to_have_count(2)
    page.get_by_role("link", name="Cash game totals").click()
    page.get_by_role("link", name=LONG_NAME).click()
    expect(page.get_by_role("heading", name=f"{LONG_NAME}, night by night")).to_be_visible()
    inspect(page, "archive-cash")
    page.get_by_label("Played for").select_option("Credits")
    button(page, "Show totals").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    assert ",credits,Cy,1000,1050,50,50" in download.value.path().read_text("utf-8-sig")
