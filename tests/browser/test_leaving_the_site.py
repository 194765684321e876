"""Logging out and deleting an account close the page's socket before their own answer comes."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from config.sanctions import penalties
from tests.browser.playing import PHONE, button
from tests.support.vocabulary import person

pytestmark = pytest.mark.once

SLOW_ANSWERS = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}


def open_and_connect(page, path):
    """A page asks for its notices as soon as its socket has said anything."""
    page.goto("about:blank")
    with page.expect_response(lambda response: reverse("notices") in response.url):
        page.goto(path)


def press_on_a_slow_line(page, label):
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW_ANSWERS)
    button(page, label).click()
    network.detach()


@pytest.mark.exhaustive
def test_each_is_confirmed_and_the_next_person_starts_afresh(site, visit, inspect):
    site.serve()
    page = visit(user=person("Gus", is_guest=True), size=PHONE)
    open_and_connect(page, reverse("delete_account"))
    page.get_by_label("Type your name to confirm").fill("Gus")
    press_on_a_slow_line(page, "Delete my account for good")
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
    assert page.url == f"{site.url}/"

    page.goto(reverse("sign_up"))
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Password").fill("correct horse")
    button(page, "Sign up").click()
    expect(page.get_by_text("Your account is ready")).to_be_visible()
    open_and_connect(page, reverse("account"))
    inspect(page, "account")
    press_on_a_slow_line(page, "Log out")
    expect(page.get_by_text("You are logged out.")).to_be_visible()
    assert page.url == f"{site.url}/"

    penalties.ban(user=(ben := person("Ben", is_guest=True)), reason="Abuse")
    page = visit(user=ben, size=PHONE)
    inspect(page, "barred")
    page.get_by_role("link", name="Delete my account").click()
    inspect(page, "barred-delete")
    page.get_by_label("Type your name to confirm").fill("Ben")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
