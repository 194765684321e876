"""Accepting higher stakes, on a phone and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.playing import PHONE, at_table, button, menu
from tests.support.programs import eventually
from tests.support.vocabulary import Felt

pytestmark = pytest.mark.once


@pytest.mark.exhaustive
def test_a_player_and_one_who_waits_accept_higher_stakes(slow_site, visit):
    felt = Felt.opened("Ada", "Ben", size=2, turn_seconds=300)
    felt.join("Cy", may_wait=True)
    felt.deal(button="Ben")
    ada, ben, cy = (at_table(visit, felt, name, size=PHONE) for name in ("Ada", "Ben", "Cy"))
    menu(ada, "Host controls")
    ada.get_by_role("switch", name="Players wait for the blinds").click()
    expect(ada.get_by_role("switch", name="Players wait for the blinds")).not_to_be_checked()
    button(ada, "50/100").click()
    ada.get_by_role("textbox", name="Buy-in", exact=True).fill("5k")
    button(ada, "Change from the next hand").click()

    expect(ben.locator("#alerts")).to_contain_text("from the next hand: blinds 50/100.")
    expect(cy.locator("#alerts")).to_contain_text("blinds 50/100, buy-in 5,000.")
    assert_accessible(ben)
    button(ben, "Accept").press("Enter")
    eventually(lambda: not felt.seat("Ben").must_accept)
    button(cy, "Accept").click()
    expect(cy.locator("#controls")).to_contain_text("You are number 1 on the waiting list")
