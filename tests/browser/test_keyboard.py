"""A hand as somebody with a screen reader plays it: keys in, and only roles and names out."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Rival
from tests.support.programs import eventually
from tests.support.vocabulary import Felt

pytestmark = pytest.mark.once

LISTENING_MS = 600
"""Hearing that it is your turn outlasts the guard against a hasty key."""


def tab_to(page, role, name):
    wanted = page.get_by_role(role, name=name, exact=True)
    expect(wanted).to_be_visible()
    for _ in range(40):
        page.keyboard.press("Tab")
        if wanted.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches the {role} {name}.")


def test_a_guest_sits_down_and_plays_a_hand_by_keyboard_alone(slow_site, visit):
    felt = Felt.opened("Ben", turn_seconds=300)
    page, ben = visit("/"), Rival(slow_site, felt, "Ben")
    keys = page.keyboard
    heard = page.get_by_role("log", name="Announcements").get_by_role("paragraph")

    def hears(words):
        expect(heard.filter(has_text=words)).to_have_count(1)

    def asks(key, answer):
        keys.press(key)
        expect(heard.last).to_have_text(answer)

    def has_turn(choices):
        expect(heard.last).to_have_text(f"Your turn. {choices}")
        page.wait_for_timeout(LISTENING_MS)

    tab_to(page, "textbox", "Have a code or link?")
    keys.type(f"{felt.table.code}\n")
    tab_to(page, "textbox", "Your name")
    keys.type("Ada\n")
    expect(page.get_by_role("group", name=re.compile(r"Seat \d, Ada"))).to_be_visible()
    eventually(lambda: felt.seat("Ada"))
    felt.deal("Kd As Kc Ah 2c 7d 8s Jh 3c 4d 5c Ad", button="Ada")

    has_turn("Fold, Call 10, Raise to 40")
    hears("Your cards: ace of spades, ace of hearts. Pair of aces")
    asks("p", "Pot 30")
    asks("s", "Ada: 1,990, button, bet 10. Ben: 1,980, bet 20")
    keys.type("r60\n")
    hears("Ada raises to 60")
    asks("w", "It is Ben’s turn")
    ben.does("call")
    hears("Flop 7 of diamonds 8 of spades jack of hearts")
    asks("b", "Board: seven of diamonds, eight of spades, jack of hearts")
    ben.does("raise", amount=100)
    has_turn("Fold, Call 100, Raise to 200")
    tab_to(page, "button", "Call 100")
    keys.press("Enter")
    ben.does("check")
    has_turn("Fold, Check, Bet 20")

    keys.press("f")
    expect(page.get_by_role("alertdialog", name="You can check for free. Fold anyway?")).to_be_visible()
    expect(page.get_by_role("button", name="Go back")).to_be_focused()
    keys.press("Enter")
    expect(page.get_by_role("alertdialog")).to_be_hidden()
    keys.press("k")
    hears("River ace of diamonds")
    keys.press("?")
    shortcuts = page.get_by_role("dialog", name="Keyboard")
    expect(shortcuts).to_contain_text("Check, call")
    ben.does("check")
    expect(shortcuts).to_contain_text("Your turn. Fold, Check, Bet 20")
    keys.press("Escape")
    page.wait_for_timeout(LISTENING_MS)
    asks("c", "Your cards: ace of spades, ace of hearts. Three aces")
    keys.press("k")
    hears("Ada wins the pot, 320")
    result = page.get_by_role("region", name="Result of the hand")
    expect(result.get_by_role("img", name="king of diamonds")).to_be_visible()
