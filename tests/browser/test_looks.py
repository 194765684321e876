"""Choosing a theme, felt, card back and language."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import ON_A_PAGE
from tests.browser.playing import PHONE, at_table
from tests.support.vocabulary import Felt

pytestmark = pytest.mark.once

DARK, LIGHT = "rgb(14, 19, 22)", "rgb(245, 242, 234)"


@pytest.mark.exhaustive
def test_the_theme_follows_the_device_until_one_is_chosen(site, visit, inspect):
    site.serve()
    page = visit("/preferences/", color_scheme="light", locale="el")
    body = page.locator("body")
    expect(body).to_have_css("background-color", LIGHT)
    inspect(page, "look", ON_A_PAGE)
    page.emulate_media(color_scheme="dark")
    expect(body).to_have_css("background-color", DARK)
    with page.expect_response("**/preferences/"):
        page.locator("[name=theme][value=light]").check()
    expect(body).to_have_css("background-color", LIGHT)
    page.goto("/help/")
    expect(body).to_have_css("background-color", LIGHT)


@pytest.mark.exhaustive
def test_felt_back_and_language_change_at_the_table_for_one_player(slow_site, visit, inspect):
    felt = Felt.opened("Ada", "Ben")
    felt.deal()
    ada, ben = at_table(visit, felt, "Ada", size=PHONE), at_table(visit, felt, "Ben")

    def look(page):
        return page.evaluate("""[getComputedStyle(document.querySelector("#felt"), "::after").backgroundImage,
          getComputedStyle(document.querySelector("#felt .card.back")).backgroundImage.split(")")[0]]""")

    usual = look(ada)
    ada.locator("[data-open=menu]").click()
    ada.locator("[data-open=look]").click()
    for name in ("Blue", "Rays"):
        with ada.expect_response(lambda response: response.request.method == "POST"):
            ada.get_by_role("radio", name=name).check()
    chosen = look(ada)
    assert chosen[0] != usual[0] and chosen[1] != usual[1]
    inspect(ada, "look-at-table")
    ada.get_by_role("button", name="Español").click()
    expect(ada.locator("html")).to_have_attribute("lang", "es")
    expect(ada.locator("body.connected")).to_be_visible()
    assert (look(ada), look(ben)) == (chosen, usual)
