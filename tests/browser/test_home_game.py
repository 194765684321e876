"""A dealer's-choice evening for three, on two phones and a desktop. With SCREENSHOTS set, each scene is saved."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tables.models import Table
from tests.browser.layout import SIZES, settle
from tests.browser.playing import (
    PHONE,
    READY,
    Rival,
    at_table,
    button,
    call_until,
    catch_up,
    menu,
    on_turn,
    press,
)
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]


class Evening:
    def __init__(self, felt, **pages):
        self.felt, self.pages = felt, list(pages.values())
        self.names = {page: name for name, page in pages.items()}

    def look(self, scene, *pages):
        for page in (pages or self.pages) if (folder := os.environ.get("SCREENSHOTS")) else ():
            settle(page)
            page.screenshot(path=Path(folder, f"evening-{scene}-{self.names[page]}.png"))

    def chooses(self, page, game):
        page.locator(f"{READY}.choice").get_by_role("button", name=re.compile(f"^{game}")).click()
        for each in self.pages:
            expect(each.locator("#game strong")).to_have_text(game)

    def call_until(self, selector):
        call_until(lambda: any(page.locator(selector).count() for page in self.pages), *self.pages)

    def finish(self, scene):
        """Calls the hand down. Every browser must have verified its deal."""
        self.call_until(".showing")
        number = self.felt.table.hand_number
        self.look(scene)
        result = self.pages[0].locator("#result").inner_text()
        for page in self.pages:
            expect(page.locator("#verdict-reason")).to_contain_text(f"Hand {number}. Every card that you saw")
        return result


def test_three_friends_play_a_dealers_choice_evening(site, visit):
    site.serve(FIFTHSTREET_PACE=0.6)
    ada = visit("/games/new/", user=known("Ada"))
    ada.get_by_label("Stud:").check()
    ada.get_by_label(re.compile("eight or (better|under)", re.I)).check()
    for rank in ("K", "Q", "J", "10", "9"):
        ada.get_by_label(rank, exact=True).press("Space")
    ada.get_by_label("What is it called?").fill("Kitchen Sink")
    button(ada, "Save the game").click()
    expect(button(ada, "Make a link")).to_be_visible()
    ada.goto("/open/?game=dealers-choice")
    ada.get_by_label("Private, for chips only").check()
    ada.get_by_text("The clock, and").click()
    ada.get_by_label("Seconds a turn").fill("300")
    ada.get_by_text("House rules: straddles").click()
    ada.get_by_label("Straddles").select_option("button")
    ada.get_by_label("Bomb pot ante").fill("50")
    for rule in ("Bomb pots have two boards", "An all-in can be run twice", "Rabbit hunt"):
        ada.get_by_label(rule).check()
    button(ada, "Open the table").click()
    expect(ada.locator("body.connected #invite")).to_be_visible()
    ada.keyboard.press("Escape")
    felt = Felt(Table.objects.get())

    button(ada, "Host").click()
    button(ada, "Pause between hands").click()
    button(ada, "Change the game").click()
    ada.get_by_label("Hands of each game").fill("1")
    ada.get_by_role("button", name="Remove game 2", exact=True).click()
    ben = at_table(visit, felt, "Ben", size=SIZES["small-phone"], has_touch=True)
    cy = at_table(visit, felt, "Cy", size=PHONE)
    evening = Evening(felt, Ada=ada, Ben=ben, Cy=cy)
    evening.look("arriving")
    button(ada, "Play this from the next hand").click()
    expect(ada.locator("#log")).to_contain_text("The host sets the game from the next hand: Dealer’s choice")
    for page in (ben, cy):
        button(page, "Sit down").click()
        expect(page.locator("body.connected .felt.seated")).to_be_visible()
    for page in evening.pages:
        menu(page, "Straddle whenever I may")
    eventually(lambda: all(seat.straddles for seat in felt.live.seats))
    button(ada, "Resume").click()

    # A straddle and a draw: by touch, by keyboard, and standing pat.
    evening.chooses(ada, "2-7 Single Draw")
    expect(ben.locator(".tag", has_text="Straddle")).to_be_attached()
    expect(ben.locator("#game")).to_contain_text("Low wins, aces high")
    evening.call_until(".draw")
    for _ in range(3):
        if (page := on_turn(*evening.pages)) is ben:
            ben.locator(".discards input").nth(0).tap()
            ben.locator("#own .card").nth(1).tap(position={"x": 8, "y": 12})
            expect(button(ben, "Discard 2")).to_be_visible()
            evening.look("discarding", ben)
            press(ben, "[value=discard]")
        elif page is ada:
            ada.keyboard.press("1")
            expect(ada.locator("#announcer")).to_contain_text("Discarding the")
            ada.keyboard.press("d")
            expect(ada.locator("#log")).to_contain_text("Ada discards 1")
        else:
            press(cy, "[value=discard]")
    on_turn(*evening.pages)
    assert sorted(len(player.discards) for player in felt.hand.players) == [0, 1, 2]
    evening.look("drawn")
    evening.finish("draw")

    # A bomb pot with two boards comes before the hand that was chosen.
    chooser = on_turn(*evening.pages)
    button(ada, "Host").click()
    button(ada, "Call a bomb pot").click()
    expect(button(ada, "A bomb pot is coming")).to_be_visible()
    ada.keyboard.press("Escape")
    evening.chooses(chooser, "Omaha Hi-Lo")
    evening.look("announcing")
    expect(ben.locator("#board > .cards")).to_have_count(2)
    result = evening.finish("bomb-pot")
    assert "First board" in result and "Second board" in result

    # Omaha Hi-Lo itself ends early, for the rabbit and for one card to be shown.
    for _ in range(2):
        press(folder := on_turn(*evening.pages), "[value=fold]")
    folder.locator(".late:not(.fresh) [value=rabbit]").click()
    expect(ben.locator("#board .rabbit")).to_have_count(5)
    folder.locator(".late:not(.fresh) [name=cards]").first.click()
    expect(folder.locator(".late [name=cards]")).to_have_count(3)
    evening.finish("rabbit")

    # The host's own game, in which there is nearly always a low.
    evening.chooses(on_turn(*evening.pages), "Kitchen Sink")
    expect(cy.locator(".felt.stud.hold-7")).to_be_visible()
    menu(cy, "Rules")
    expect(cy.locator("#rules")).to_contain_text(re.compile("Kitchen Sink.*wild", re.S))
    evening.look("rules", cy)
    cy.keyboard.press("Escape")
    result = evening.finish("split")
    assert "the high half of the pot" in result and "the low half of the pot" in result

    evening.chooses(on_turn(*evening.pages), "Texas Hold'em")
    for _ in range(3):
        page = on_turn(*evening.pages)
        if page.locator(".shortcuts").count():
            button(page, "All in").click()
        press(page, "[value=raise]" if page.locator("[value=raise]").count() else "[value=call]")
    # A later push may have been the larger.
    evening.call_until(".vote")
    expect(ben.locator(".vote")).to_be_visible()
    for page in evening.pages:
        press(page, "[value=run_twice]")
    result = evening.finish("run-twice")
    assert "First run" in result and "Second run" in result
    expect(ada.locator("#log li").last).to_be_in_viewport()
    assert sum(felt.stacks.values()) == 6000


def test_a_refused_list_of_games_outlasts_a_rivals_move(site, visit):
    site.serve()
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    ada = at_table(visit, felt, "Ada")
    expect(ada.locator("#own .card")).to_have_count(2)
    button(ada, "Host").click()
    button(ada, "Change the game").click()
    ada.get_by_label("A rotation").check()
    ada.get_by_label("Hands of each game").fill("500")
    ada.get_by_label("One game").check()
    (bet := ada.get_by_label("Stakes of game 1")).fill("5k")
    # A slow line: the list is still on its way as the table tells of something else.
    ada.evaluate("""() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        if (!text.includes("games")) return send.call(this, text);
        window.arrive = () => send.call(this, text);
      };
    }""")
    button(ada, "Play this from the next hand").click()
    Rival(site, felt, felt.to_act).does("call")
    expect(ada.locator("#log")).to_contain_text("calls")
    ada.evaluate("arrive()")
    expect(ada.locator("#host-games[open] #toast")).to_contain_text("needs a buy-in of at least 10,000")
    bet.fill("50")
    button(ada, "Play this from the next hand").click()
    ada.evaluate("arrive()")
    expect(ada.locator("#host-games")).to_be_hidden()


def test_the_rules_are_fetched_again_after_an_error_page(site, visit):
    site.serve()
    felt = Felt.opened("Ada")
    ada = at_table(visit, felt, "Ada")
    ada.evaluate("""() => {
      const { open } = XMLHttpRequest.prototype;
      XMLHttpRequest.prototype.open = function (verb, address, ...rest) {
        XMLHttpRequest.prototype.open = open;
        window.failed = new Promise((done) => this.addEventListener("loadend", done));
        open.call(this, verb, address.replace("/rules/", "/no-rules/"), ...rest);
      };
    }""")
    felt.set_games("razz")
    catch_up(ada)
    ada.evaluate("failed.then(() => true)")
    catch_up(ada)
    expect(ada.locator("#rules-body h3")).to_have_text("Razz")


def test_a_change_to_accept_is_not_also_told_over_a_phones_cards(site, visit):
    site.serve()
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    ben = at_table(visit, felt, "Ben", size=PHONE)
    Rival(site, felt, "Ada").wire.send("host", step="house_rules", bomb_ante=50)
    expect(ben.locator("#alerts")).to_contain_text("bomb pots of 50 each")
    assert not ben.locator("#toast").count()
