"""Every decision's controls in the longest language, in the light theme."""

import pytest
from playwright.sync_api import expect

from tables.house_rules import HouseRules, Straddler
from tables.play import opening
from tests.browser.layout import AT_THE_TABLE
from tests.browser.playing import READY, at_table
from tests.support.vocabulary import Felt, known

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]
TERMS = {"turn_seconds": 300, "is_for_chips": True}


@pytest.fixture
def shows(slow_site, visit, inspect):
    def shows(felt, name, view, selector=READY):
        page = at_table(visit, felt, name, locale="el", color_scheme="light")
        expect(page.locator(selector).first).to_be_visible()
        inspect(page, view, AT_THE_TABLE)
        return page

    return shows


def test_a_draw_a_bring_in_and_hints(shows):
    draw = Felt.opened("Ada", "Ben", game="five-card-draw", **TERMS)
    draw.deal(button="Ben")
    draw.check_or_call(), draw.check_or_call()
    page = shows(draw, draw.to_act, "greek-draw")
    page.keyboard.press("1")
    expect(page.locator("[value=discard]")).to_have_text("Αλλάζω 1")
    page.keyboard.press("c")
    expect(page.locator("#announcer p").last).to_contain_text("Τα φύλλα σου")
    stud = Felt.opened("Ada", "Ben", game="limit-stud", **TERMS)
    stud.deal()
    shows(stud, stud.to_act, "greek-bring-in")
    practice = Felt(opening.open_practice(user=known("Ada"), bots=1))
    practice.deal(button="Ada")
    shows(practice, "Ada", "greek-hints")


def test_a_vote_showing_cards_and_sitting_down(shows, inspect):
    rules = HouseRules(straddler=Straddler.BUTTON, runs_twice=True, hunts_rabbit=True)
    felt = Felt.opened("Ada", "Ben", game="omaha", rules=rules, min_buy_in=400, **TERMS)
    felt.deal(button="Ben")
    felt.fold_round()
    shows(felt, "Ada", "greek-late", ".late")
    shows(felt, "Cy", "greek-sit", "#sit")
    felt = Felt.opened("Ada", "Ben", rules=rules, **TERMS)
    felt.deal(button="Ben")
    felt.act("Ben", "raise", 2000), felt.act("Ada", "call")
    page = shows(felt, "Ada", "greek-vote")
    page.locator("[data-open=menu]").click()
    inspect(page, "greek-menu")
