"""A season in Chromium, from a pasted sheet to its champion, with each page checked at every size."""

import random
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE, button
from tests.browser.test_every_view import LONG_NAME
from tests.clubs.club import club_of
from tests.support.vocabulary import known

pytestmark = [pytest.mark.once, pytest.mark.exhaustive, pytest.mark.usefixtures("slow_site")]

NAMES = [LONG_NAME, *"ada Benny ZOE Cy Dee Émile Fay Gus Hal Ivy Jo Kit Lou Max Ned Oona".split()]


def sheet():
    draw, days = random.Random(3), [date(2025, 1, 9) + timedelta(weeks=week) for week in range(14)]
    orders = [draw.sample(NAMES, draw.randint(7, 12)) for _ in days]
    rows = [
        [name, *(str(order.index(name) + 1) if name in order else "" for order in orders)] for name in NAMES
    ]
    return "\n".join(map("\t".join, [["Thursday league"], ["Name", *map(str, days)], *rows]))


def test_a_sheet_is_brought_in_rescored_corrected_linked_and_closed(visit, inspect):
    club = club_of("Ada", "Ben", "Zoë", LONG_NAME)
    page = visit(f"/c/{club.code}/standings/", user=known("Ada"), size=PHONE)

    def follow(name):
        page.get_by_role("link", name=name).first.click()

    inspect(page, "season-none")
    follow("Enter results")
    inspect(page, "season-paste")
    page.get_by_label("Or choose a CSV file").set_input_files(
        {"name": "league.tsv", "mimeType": "text/plain", "buffer": sheet().encode()}
    )
    button(page, "Check the results").click()
    page.get_by_label("Places: 1 is the winner").check()
    inspect(page, "season-question")
    button(page, "Check the results").click()
    expect(page.get_by_text("14 nights, 17 names.")).to_be_visible()
    inspect(page, "season-preview")
    button(page, "Save the results").click()
    expect(page.get_by_text("Saved 14 nights.")).to_be_visible()

    follow("Edit season")
    page.get_by_label("A list of your own").check()
    page.get_by_label("Points from first place down").fill("25 18 15 12 10 8 6")
    page.get_by_text("Bonus points, and which nights count").click()
    page.get_by_label("For taking part").fill("1.5")
    page.get_by_label("Best results to count").fill("6")
    expect(page.get_by_role("status")).to_contain_text("1st 26.5 · 2nd 19.5")
    expect(page.get_by_text("keeps the best 6")).to_be_visible()
    inspect(page, "season-form")
    button(page, "Save").click()
    expect(page.get_by_text("are struck through")).to_be_visible()
    inspect(page, "season-standings")
    follow("Ada (you)")
    inspect(page, "season-player")

    page.goto(f"/c/{club.code}/evenings/{club.evenings.earliest('starts_at').pk}/correct/")
    page.get_by_label("Place in row 2", exact=True).fill("1")
    page.get_by_label("Reason").first.fill("They split it")
    inspect(page, "season-correct")
    button(page, "Save the correction").click()
    expect(page.get_by_text("The correction is saved.")).to_be_visible()

    page.goto(f"/c/{club.code}/links/")
    inspect(page, "season-links")
    button(page, "Link Benny to Ben").click()
    expect(button(page, "Undo the link of Benny to Ben")).to_be_visible()

    follow("Standings")
    follow("Close this season")
    inspect(page, "season-close")
    button(page, "Close the season").click()
    expect(page.get_by_text("Champion", exact=True)).to_be_visible()
    inspect(page, "season-closed")
    follow("Record of corrections")
    expect(page.get_by_text("from 2nd to joint 1st")).to_be_visible()
    inspect(page, "season-record")
