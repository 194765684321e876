"""The host's controls, used in the middle of a hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.playing import PHONE, Rival, at_table, button, menu, press
from tests.support.vocabulary import Felt, credits, known

pytestmark = pytest.mark.once


def confirm(page, name):
    button(page, name).click()
    button(page, "Yes").click()


@pytest.mark.exhaustive
def test_a_host_runs_the_table_from_the_first_bot_to_the_results(site, visit):
    site.serve()
    felt = Felt.opened("Ada", "Ben", size=3, turn_seconds=300)
    felt.deal(button="Ada")
    ada, cy = at_table(visit, felt, "Ada", size=PHONE), at_table(visit, felt, "Cy")
    log, old_link = ada.locator("#log"), cy.url
    expect(button(cy, "Host")).to_be_hidden()

    menu(ada, "Host controls")
    button(ada, "Add a bot: Wild").click()
    expect(button(cy, "Join the waiting list")).to_be_visible()
    button(ada, "Add a bot: Tight").click()
    expect(ada.locator("#host")).to_contain_text("There is no free seat for a bot.")
    button(ada, "Pause between hands").click()
    expect(button(ada, "Resume the game")).to_be_focused()
    ada.get_by_role("switch", name="Allow spectators").click()
    expect(cy.locator("#board")).to_contain_text("The host has turned spectators off")
    expect(cy.locator(".chair")).to_have_count(0)
    ada.get_by_role("switch", name="Approve each new player").click()
    expect(ada.get_by_role("switch", name="Approve each new player")).to_be_checked()
    ada.get_by_label("Blinds", exact=True).fill("5k")
    button(ada, "Change from the next hand").click()
    expect(ada.locator("#host")).to_contain_text("The buy-in must be at least 10,000")
    ada.get_by_label("Blinds", exact=True).fill("100")
    button(cy, "Join the waiting list").click()
    expect(cy.locator("#controls")).to_contain_text("Waiting for the host")
    expect(ada.locator("#host")).to_contain_text("Cy asks for a seat")
    assert_accessible(ada)
    assert_accessible(cy)
    button(ada, "Change from the next hand").click()
    expect(ada.locator("#host")).to_be_hidden()
    expect(log).to_contain_text("The host sets 50/100 from the next hand")
    expect(log).to_contain_text("a turn and no time bank")
    expect(ada.locator("#terms")).to_contain_text("10/20")
    button(ada, "Let in").click()
    button(cy, "Accept").click()
    expect(cy.locator("#controls")).to_contain_text("You are number 1 on the waiting list")

    menu(ada, "Host controls")
    button(ada, f"Remove {felt.live.seats[2].name}").click()
    expect(cy.locator("#toast")).to_have_text("Your seat is ready.")
    cy.locator("#controls:not(.fresh)").get_by_text("Deal me in").click()
    confirm(ada, "Remove Ben")
    expect(ada.locator("#chair-1 .tag")).to_have_text("Leaving")
    confirm(ada, "Renew the code")
    expect(ada).not_to_have_url(old_link)
    expect(cy).to_have_url(ada.url)
    expect(visit(old_link).locator("main")).to_contain_text("No table has the code")

    press(ada, "[value=raise]")
    Rival(site, felt, "Ben").does("fold")
    expect(cy.locator("#board")).to_contain_text("The host has paused the game.")
    assert credits(known("Ben")) == 9_980
    menu(ada, "Host controls")
    confirm(ada, "Make host: Cy")
    expect(ada.locator("#host")).to_be_hidden()
    button(cy, "Host").click()
    expect(cy.get_by_label("Blinds", exact=True)).to_have_value("50/100")
    cy.keyboard.press("Escape")
    expect(button(ada, "Resume")).to_be_hidden()
    button(cy, "Resume").click()
    expect(ada.locator("#toast")).to_have_text("The host resumes the game.")
    expect(ada.locator("#terms")).to_contain_text("50/100")
    expect(log).to_contain_text("Hand 2")
    button(cy, "Host").click()
    confirm(cy, "Close the table")
    expect(log).to_contain_text("The host closes the table after this hand")
    press({"Ada": ada, "Cy": cy}[felt.to_act], "[value=fold]")

    ada.get_by_role("link", name="See the results").click()
    expect(ada.get_by_role("row", name=re.compile("^Ben"))).to_contain_text(
        re.compile("2,000.*1,980.*20", re.S)
    )
    with ada.expect_download() as download:
        ada.get_by_role("link", name="Download as CSV").click()
    assert "Ben,no,2000,0,1980,-20" in download.value.path().read_text(encoding="utf-8-sig")
    assert sum(credits(known(name)) for name in ("Ada", "Ben", "Cy")) == 30_000
