import pytest
from playwright.sync_api import expect

from tables.models import OwnGame, Table
from tests.browser.playing import PHONE, button, own_cards

pytestmark = pytest.mark.once


@pytest.mark.exhaustive
def test_a_visitor_builds_a_game_on_a_phone_and_a_friend_keeps_it_and_tries_it(site, visit):
    site.serve()
    ada = visit("/games/", size=PHONE)
    ada.get_by_role("link", name="Build a game").click()
    verdict = ada.locator("#verdict")
    expect(verdict).to_have_text("Two private, five shared · no limit")
    ada.get_by_label("Draw:").check()
    expect(ada.get_by_label("Board, deal 1")).to_be_hidden()
    expect(ada.locator("#preview")).to_contain_text("Discards are replaced")

    ada.get_by_label("Stud:").check()
    ada.get_by_label("How many cards does each player get?").select_option("6")
    ada.get_by_role("group", name="Card 6").get_by_label("Down").check()
    ada.get_by_label("aces high and straights").check()
    expect(verdict).to_have_text("Deuce-to-seven cannot be played as stud, or with wild cards.")
    expect(verdict).to_be_in_viewport()
    ada.get_by_label("as in Razz").check()
    ada.get_by_label("K", exact=True).press("Space")
    ada.get_by_label("brings it in").check()
    expect(ada.get_by_label("What does everyone ante?")).to_be_hidden()
    summary = "Stud, three down and three up · kings wild · ace-to-five low wins · fixed limit"
    expect(verdict).to_have_text(summary)

    ada.get_by_label("What is it called?").fill("R4zz")
    button(ada, "Save").click()
    expect(ada.get_by_role("alert")).to_contain_text("take that for Razz")
    expect(verdict).to_have_text(summary)
    ada.get_by_label("What is it called?").fill("Cellar")
    ada.get_by_label("What is it called?").press("Enter")
    button(ada, "Make a link").click()

    ben = visit("/")
    ben.goto(ada.get_by_label("Link to this game").input_value())
    expect(ben.locator(".lede")).to_have_text(summary)
    button(ben, "Keep a copy").click()
    button(ada, "Delete").click()
    button(ada, "Delete it for good").click()
    expect(ada.locator("main")).to_contain_text("You have none yet.")

    button(ben, "Try it against 2 bots").click()
    assert len(own_cards(ben)) == 3
    assert Table.objects.get().game == OwnGame.objects.get().game
    assert OwnGame.objects.get().game.seats == 8
