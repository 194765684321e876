"""Founding a club and joining it in Chromium, and each of its members' pages at every size."""

import pytest
from playwright.sync_api import expect

from accounts.models import Club, Member
from tests.browser.playing import PHONE, button
from tests.browser.test_every_view import LONG_NAME
from tests.support.vocabulary import known

pytestmark = [pytest.mark.once, pytest.mark.exhaustive, pytest.mark.usefixtures("slow_site")]


def test_a_club_is_founded_on_a_phone_and_an_applicant_is_let_in_as_they_wait(visit, inspect):
    owner = visit("/clubs/", size=PHONE, timezone_id="Europe/Oslo")
    inspect(owner, "clubs-none")
    owner.get_by_role("link", name="Start a club").click()
    owner.get_by_label("The club’s name").fill("The Wednesday Night Wilmington Wanderers")
    owner.get_by_label("Your name").fill("Zoë")
    owner.get_by_label("A manager admits").check()
    inspect(owner, "club-founding")
    button(owner, "Start the club").click()
    link = owner.get_by_label("Invitation link").input_value()
    inspect(owner, "club-invite")
    club = Club.objects.get()
    assert club.time_zone == "Europe/Oslo"

    friend = visit(link, size=PHONE)
    inspect(friend, "club-invitation")
    friend.get_by_label("Your name").fill(LONG_NAME)
    button(friend, "Ask to join").click()
    expect(friend.get_by_role("heading", name="You have asked to join")).to_be_visible()
    inspect(friend, "club-applied")

    for number, name in enumerate("Ada Ben Cy Dee Émile Fay Gus Hal Ivy Jo".split()):
        Member.objects.create(club=club, user=known(name), state="admitted" if number else "applied")
    owner.goto(f"{link}members/")
    inspect(owner, "club-members")
    button(owner, f"Admit {LONG_NAME}").click()
    expect(friend.get_by_text("You are in.")).to_be_visible()
    expect(friend.get_by_role("link", name="Keep my account")).to_be_visible()

    owner.get_by_label("Find a name").fill("EMILE")
    button(owner, "Find").click()
    owner.get_by_role("link", name="Émile").click()
    inspect(owner, "club-member")
    button(owner, "Ban…").click()
    inspect(owner, "club-ban")
    button(owner.get_by_role("dialog"), "Ban").click()
    expect(owner.get_by_text("Émile is banned.")).to_be_visible()

    for page, path, view in (
        (owner, f"{link}settings/", "club-settings"),
        (owner, f"{link}delete/", "club-delete"),
        (owner, "/clubs/", "clubs"),
        (owner, "/", "club-in-lobby"),
        (friend, f"{link}settings/", "club-settings-of-a-member"),
    ):
        page.goto(path)
        inspect(page, view)
    button(friend, "Leave the club…").click()
    inspect(friend, "club-leave")
    button(friend.get_by_role("dialog"), "Leave the club").click()
    expect(friend.get_by_text("You have left")).to_be_visible()
