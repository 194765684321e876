"""A member of each group at work, while people play. With SCREENSHOTS set to a folder, each page is saved there."""

import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from accounts.models import User
from tables.chat import reports, sending
from tables.models import Table
from tests.browser.layout import SIZES, resize
from tests.browser.playing import PHONE, READY, button, on_turn, press
from tests.staff.desk import hand_over, staff
from tests.support.vocabulary import Felt, credits, known, person

pytestmark = pytest.mark.once


def look(page, view):
    """Nothing runs off the side."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), view
    if folder := os.environ.get("SCREENSHOTS"):
        before = page.viewport_size
        for name in ("phone", "desktop"):
            resize(page, SIZES[name])
            page.screenshot(path=Path(folder, f"staff-{view}-{name}.png"), full_page=True)
        page.set_viewport_size(before)


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name, exact=True).first.click()


def take(page, step, *, told, **fields):
    follow(page, step)
    for label, text in ({"Reason": "Looked into it"} | fields).items():
        page.get_by_label(label, exact=True).fill(text)
    button(page, step).click()
    expect(page.locator("main")).to_contain_text(told)


def find(page, name):
    page.goto("/admin/")
    page.get_by_label("Find a player").fill(name.lower())
    button(page, "Find").click()
    follow(page, name)


@pytest.mark.timeout(480)
@pytest.mark.exhaustive
def test_staff_run_the_site_while_people_play(site, visit):
    hand_over(Felt.opened, "Cy", "Di", 6000)
    site.serve()
    table = Felt.opened("Ada", "Ben", title="Night owls", turn_seconds=300)
    ada, ben = (
        visit(table.table.get_absolute_url(), user=known(name), size=PHONE) for name in ("Ada", "Ben")
    )
    line = sending.say(table=table.table, user=known("Ben"), text="You play like a donkey")
    reports.report(user=known("Ada"), message=line, reason="abuse")
    on_turn(ada, ben)

    sue = visit("/admin/", user=staff("Support", "Sue"), size=PHONE)
    expect(sue.locator(".staff-figures .trouble")).to_have_text("Open reports1")
    look(sue, "front")
    follow(sue, "You play like a donkey")
    look(sue, "report")
    follow(sue, "Mute Ben")
    sue.get_by_label("Reason").fill("Insults")
    look(sue, "mute")
    button(sue, "Mute").click()
    expect(sue.locator(".field-author_is")).to_contain_text("Muted until")
    button(ben, "Chat").click()
    expect(ben.locator("#chat")).to_contain_text("Staff have muted you")
    ben.reload()
    take(sue, "Mark as handled", told="Marked as handled.")

    sue.goto("/admin/")
    follow(sue, "Night owls")
    look(sue, "table")
    take(sue, "Pause", told="Paused by staff")
    press(on_turn(ada, ben), "[value=fold]")
    expect(ada.locator("#board")).to_contain_text("Paused by staff")
    take(sue, "Resume", told="Resumed.")
    on_turn(ada, ben)

    find(sue, "Ada")
    take(sue, "Grant credits", told="Granted 1,500 credits.", Credits="1.5k")
    take(sue, "Take credits", told="has only 9,500", Credits="1m")
    find(sue, "Ada")
    look(sue, "player")
    follow(sue, "Hand 1")
    expect(sue.get_by_role("link", name="Show the hidden cards")).to_have_count(0)
    hand = sue.url

    adam = visit("/admin/", user=staff("Administrators", "Adam"))
    find(adam, "Sue")
    adam.get_by_label("May see the hidden cards").check()
    look(adam, "rights")
    button(adam, "Save").click()
    look(adam, "players")
    sue.goto(hand)
    take(sue, "Show the hidden cards", told="This look is in the staff log.")
    expect(sue.locator(".card:is(.c, .d, .h, .s)")).to_have_count(4)
    look(sue, "hidden-cards")

    adam.goto("/admin/")
    follow(adam, "Site settings")
    adam.get_by_label("Name:").fill("The Wednesday Night Owls Club")
    adam.get_by_label("Announcement").fill("Back in ten minutes.")
    adam.get_by_label("Maintenance mode").check()
    button(adam, "Save").click()
    expect(adam.locator("#site-name")).to_have_text("The Wednesday Night Owls Club")
    look(adam, "settings")
    expect(ada.locator("#notices")).to_contain_text("Back in ten minutes.")
    press(on_turn(ada, ben), "[value=fold]")
    expect(ada.locator("#board")).to_contain_text("Paused for maintenance")
    look(ada, "maintenance")
    adam.get_by_label("Maintenance mode").uncheck()
    button(adam, "Save").click()
    on_turn(ada, ben)

    find(adam, "Ben")
    take(adam, "Ban", told="Banned.", Reason="More insults")
    expect(ben.get_by_role("alert")).to_have_text("This account is banned. The reason: More insults")
    look(ben, "banned")
    sue.goto("/admin/")
    follow(sue, "Night owls")
    take(sue, "Close", told="Closed.")
    while table.table.status != Table.Status.CLOSED:
        if ada.locator(READY).count():
            press(ada, "[value=call], [value=check]")
        ada.wait_for_timeout(50)
    assert credits(known("Ada")) + credits(known("Ben")) == 21_500

    sue.goto("/admin/")
    follow(sue, "Leads on cheating")
    expect(sue.get_by_role("row", name="Cy Di 6,000")).to_be_visible()
    look(sue, "leads")
    follow(sue, "Their hands")
    expect(sue.locator("#result_list")).to_contain_text("Di +6,000")
    look(sue, "hands")
    adam.goto("/admin/")
    button(adam, "Run an audit").click()
    expect(adam.locator(".messagelist")).to_contain_text("Every credit and chip is accounted for.")
    look(adam, "front-of-all")
    follow(adam, "Staff log")
    expect(adam.locator("#result_list tbody tr")).to_have_count(12)
    expect(adam.locator("#result_list")).to_contain_text("Looked at the hidden cards.")
    look(adam, "log")


@pytest.mark.exhaustive
def test_a_director_sets_what_is_on_offer_and_a_guest_leaves_with_their_data(site, visit):
    site.serve()
    direct(visit("/admin/", user=staff("Directors", "Dee")))
    leave(visit("/account/", user=person("Gus", is_guest=True), size=PHONE))


def direct(dee):
    follow(dee, "Spin odds")
    dee.get_by_label("Chances in 100,000, row 1").fill("40,000")
    button(dee, "Save").click()
    expect(dee.get_by_role("alert")).to_have_text("The chances add up to 97,666, not 100,000.")
    look(dee, "odds")
    for label, text in (("Multiplier, row 8", "4"), ("Chances in 100,000, row 8", "2,334")):
        dee.get_by_label(label).fill(text)
    button(dee, "Save").click()
    expect(dee.locator("main")).to_contain_text("average 3.04668")

    dee.goto("/admin/")
    follow(dee, "Standing events", "Quick six")
    dee.get_by_label("Entry").fill("250")
    button(dee, "Save").click()
    look(dee, "standing")
    dee.goto("/admin/tournaments/savedstructure/add/")
    dee.get_by_label("Name:").fill("Club night")
    dee.get_by_label("Levels").fill("Blinds,Minutes\n25/50,12\n50/100,12")
    look(dee, "structure")
    button(dee, "Save").click()
    dee.goto("/tournaments/new/event/")
    dee.get_by_role("button", name="Club night").click()
    expect(dee.get_by_role("button", name="Club night")).to_have_attribute("aria-pressed", "true")
    expect(dee.locator("main")).to_contain_text("2 levels and no breaks")
    look(dee, "presets")


def leave(gus):
    with gus.expect_download() as saved:
        follow(gus, "Download my data")
    assert json.loads(saved.value.path().read_text())["account"]["name"] == "Gus"
    look(gus, "account")
    follow(gus, "Delete my account")
    look(gus, "delete")
    gus.get_by_label("Type your name").fill("Gus")
    button(gus, "Delete my account for good").click()
    expect(gus.locator("main")).to_contain_text("Your account is deleted.")
    assert not User.objects.filter(name="Gus").exists()
