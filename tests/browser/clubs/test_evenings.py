"""Opening a club's games, saying who is coming and taking a seat in Chromium, and each of those pages at every size."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts import clock
from accounts.models import Club
from tests.browser.folds import unfold
from tests.browser.playing import PHONE, button
from tests.browser.test_every_view import LONG_NAME
from tests.clubs.club import club_event, club_of, finished_night
from tests.clubs.evenings.nights import say
from tests.support.vocabulary import known
from tournaments.models import Tournament

pytestmark = [pytest.mark.once, pytest.mark.exhaustive, pytest.mark.usefixtures("slow_site")]

FRIENDS = ("Ben", "Cy", "Dee", "Émile", LONG_NAME)


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_weekly_tournament_is_planned_and_answered_and_a_cash_night_opens_by_itself(visit, inspect):
    club = club_of("Ann", *FRIENDS, time_zone="Europe/Oslo")
    home = club.get_absolute_url()
    ann = visit(home, user=known("Ann"), size=PHONE, timezone_id="Europe/Oslo", locale="en-GB")
    ben = visit(home, user=known("Ben"), size=PHONE, timezone_id="America/New_York", locale="en-GB")
    inspect(ann, "club-new")
    link(ann, "Plan an evening").click()
    link(ann, "At a set time, once").click()
    ann.get_by_label("Tournament name").fill("Thursday Bounty")
    ann.get_by_label("Start", exact=True).fill(f"{clock.now().year + 1}-01-28T20:00")
    ann.get_by_label("Repeat", exact=True).select_option("weekly")
    unfold(ann)
    ann.get_by_label("Allow rebuys").check()
    ann.get_by_label("Progressive").check()
    ann.get_by_text("Keep these terms as a preset").click()
    ann.get_by_label("Name of the preset").fill("The usual")
    inspect(ann, "club-tournament-form")
    button(ann, "Plan the tournament").click()

    expect(ben.locator("#next-evening .when")).to_contain_text("14:00")
    ben.get_by_role("button", name="Yes").click()
    expect(ben.get_by_text("You are registered")).to_be_visible()
    expect(ben.get_by_role("button", name="Yes", pressed=True)).to_be_focused()
    expect(ann.locator("#next-evening .who")).to_contain_text(re.compile(r"Ann\s+Ben"))
    expect(ann.locator("#next-evening .when")).to_contain_text("20:00")
    for name, reply in zip(FRIENDS[1:], ("yes", "maybe", "no", "yes"), strict=True):
        say(name, reply, club.evenings.get())

    link(ann, "Open a game").click()
    inspect(ann, "club-open")
    with ann.expect_navigation():
        link(ann, "Cash night").click()
    ann.get_by_label("Game", exact=True).select_option(label="Your own list…")
    button(ann, "Add a game").click()
    ann.get_by_label("Game 3", exact=True).select_option("razz")
    ann.get_by_label("At a set time").check()
    ann.get_by_label("Repeat", exact=True).select_option("fortnightly")
    inspect(ann, "club-cash-form")
    button(ann, "Plan the night").click()
    expect(ben.locator("#next-evening")).to_contain_text("A rotation of 3 games")

    Club.objects.update(notice="Final on 4 March at Dee’s.\nBring a chair.")
    finished_night(club, "Cy", LONG_NAME, "Zed", "Ann", "Ben", days_ago=7, title="At the pub")
    finished_night(club, "Ann", "Ben", "Dee", days_ago=14)
    ben.reload()
    inspect(ben, "club-planned")
    club.evenings.filter(kind="cash").update(starts_at=clock.now())
    expect(ann.locator("#on-now")).to_contain_text("9 seats free")
    button(ben, "Take a seat").click()
    ben.wait_for_url("**/t/*/")
    expect(ann.locator("#on-now")).to_contain_text("Ben")
    ann.locator("#next-evening").get_by_text("Manage").click()
    inspect(ann, "club-on-now")

    evening, preset = club.evenings.get(kind="tournament"), club.presets.get()
    for path in (
        "presets",
        "open/sit-and-go",
        f"presets/{preset.pk}/rename",
        f"evenings/{evening.pk}/preset",
        f"evenings/{evening.pk}/call-off",
    ):
        ann.goto(f"{home}{path}/")
        inspect(ann, f"club-{path.rpartition('/')[2]}")
    button(ann, "Call off this and all later dates").click()
    link(ann, "Open The usual").click()
    button(ann, "Plan the tournament").click()
    expect(ann.get_by_text("Thursday Bounty is planned")).to_be_visible()


def test_whoever_waits_on_the_clubs_page_is_taken_to_their_seat(visit):
    club = club_of("Ann", "Ben")
    event = club_event(club, None, starts_at=clock.now() + timedelta(hours=1))
    event.register("Ann")
    ben = visit(club.get_absolute_url(), user=known("Ben"), size=PHONE)
    ben.get_by_role("button", name="Yes").click()
    expect(ben.get_by_text("You are registered")).to_be_visible()
    Tournament.objects.update(starts_at=clock.now(), due_at=clock.now())
    ben.wait_for_url("**/t/*/")
