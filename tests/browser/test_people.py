"""Avatars, a seat's card and reactions, as players use them."""

import re

import pytest
from playwright.sync_api import expect

from accounts.friends import friendships, muting, notes
from accounts.models import Friendship, Mute
from tables.chat import sending
from tables.models import ChatReport
from tests.browser.playing import PHONE, READY, at_table, button, check_or_call
from tests.clubs.access.games import club_table
from tests.clubs.club import club_of, finished_night
from tests.clubs.seasons.league import start
from tests.support.friends import befriend
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known

pytestmark = pytest.mark.once

TRAY_FAULTS = """() => [...document.querySelectorAll("#react, #reactions button")].filter((button) => {
  const { left, right, bottom, width, height } = button.getBoundingClientRect();
  const isCut = left < 0 || right > innerWidth || bottom > innerHeight || button.scrollWidth > button.clientWidth;
  return isCut || Math.min(width, height) < 43.9;
}).map((button) => `${button.textContent} is cut or small`)"""


def seat(page, felt, name):
    return page.locator(f".who[data-seat='{felt.seat(name).pk}']")


def open_card(page, felt, name):
    seat(page, felt, name).press("Enter")
    expect(page.locator("#seat-card[open] h2")).to_have_text(name)
    return page.locator("#seat-card")


def react(page, kind):
    page.locator("#react").press("Enter")
    page.locator(f"#reactions [value={kind}]").press("Enter")


@pytest.mark.exhaustive
def test_players_pick_avatars_react_and_use_each_others_cards(slow_site, visit):
    felt = Felt.opened("Ada", "Ben")
    ada, ben = at_table(visit, felt, "Ada", size=PHONE), at_table(visit, felt, "Ben", locale="es")
    adas_place = ben.locator(".place", has=seat(ben, felt, "Ada"))

    seat(ada, felt, "Ada").click()
    ada.get_by_role("radio", name="Whale").check()
    expect(adas_place.locator(".avatar")).to_have_class(re.compile("is-whale"))
    expect(ada.locator("#seat-card .dialog-head .avatar")).to_have_class(re.compile("is-whale"))
    ada.keyboard.press("Escape")
    expect(seat(ada, felt, "Ada")).to_be_focused()

    react(ada, "nice")
    expect(adas_place.locator(".reaction.face-nice")).to_have_css("animation-name", "none")
    expect(ben.locator("#announcer")).to_contain_text("Ada reacciona: Buena mano")
    expect(ada.locator("#react")).to_be_focused()

    card = open_card(ada, felt, "Ben")
    button(card, "Add friend").press("Enter")
    expect(card).to_contain_text("Request sent to Ben.")
    button(card, "Mute").press("Enter")
    expect(button(card, "Unmute")).to_be_focused()
    card.get_by_text("Report or block").click()
    card.get_by_label("What happened?").fill("Stalling")
    button(card, "Report").click()
    expect(card).to_contain_text("Reported to the site’s staff")
    card.get_by_label("Private note").fill("Folds to raises")
    ada.keyboard.press("Escape")
    eventually(lambda: notes.note_on(known("Ben"), by=known("Ada")) == "Folds to raises")
    assert Friendship.objects.get().asked == Mute.objects.get().target == ChatReport.objects.get().subject

    # Ada has muted Ben, and Ben hides all reactions but his own.
    ben.locator("#react").click()
    ben.locator("#reactions > button").click()
    ben.locator("[data-preference=no-reactions]").check()
    ben.keyboard.press("Escape")
    react(ben, "laugh")
    expect(ben.locator(".reaction.face-laugh")).to_be_visible()
    react(ada, "cool")
    expect(ada.locator("#announcer")).to_contain_text("Ada reacts: Too easy")
    expect(ben.locator("#over-a-seat")).to_have_attribute("data-reaction", "cool")
    assert ben.locator(".reaction.face-cool").count() == 0
    assert "Ben reacts" not in ada.locator("#announcer").text_content()


@pytest.mark.exhaustive
def test_a_card_makes_way_for_ones_turn_but_not_in_the_middle_of_a_note(slow_site, visit):
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    felt.deal()
    first, second = felt.to_act, ({"Ada", "Ben"} - {felt.to_act}).pop()
    early, late = (at_table(visit, felt, name) for name in (first, second))
    card = open_card(late, felt, first)
    expect(card.locator(".your-turn")).to_be_hidden()
    check_or_call(early)
    expect(card).to_be_hidden()

    early.locator("#react").click()
    expect(early.locator("#reactions")).to_be_visible()
    check_or_call(late)
    check_or_call(late)
    expect(early.locator("#reactions")).to_be_hidden()
    check_or_call(early)
    card = open_card(early, felt, second)
    card.get_by_label("Private note").fill("Limps")
    check_or_call(late)
    expect(card.locator(".your-turn")).to_be_visible()
    early.keyboard.type(" off")
    card.locator(".your-turn").click()
    expect(early.locator(READY)).to_be_visible()
    eventually(lambda: notes.note_on(known(second), by=known(first)) == "Limps off")
    assert felt.to_act == first


@pytest.mark.exhaustive
def test_cards_the_tray_and_the_lists_of_people_fit(slow_site, visit, inspect):
    def open_tray(page, _language=None):
        page.locator("#react").click()
        expect(page.locator("#reactions button").first).to_be_visible()

    long = "Wilhelmina Wentworth"
    club = club_of("Ada", long, "Cy")
    start(club)
    finished_night(club, long, "Ada", "Cy")
    felt = club_table(club, "Ada", long, "Cy")
    felt.deal()
    felt.fold_round()
    felt.send("Ada", "host", step="add_bot aggressive")
    for name, text in ((long, "Καλή τύχη σε όλους"), ("Ada", "Πάμε!")):
        sending.say(table=felt.table, user=known(name), text=text)
    notes.write(user=known("Ada"), other=known(long), text="Bluffs the river\nNever folds a pair")
    befriend(known("Ada"), known("Cy"))
    friendships.ask(user=known("Dee"), other=known("Ada"))
    muting.block(user=known("Ada"), other=known("Eve"))
    page = at_table(visit, felt, "Ada")
    page.locator("#chat-tab").click()
    bot = next(each.name for each in felt.live.seats if each.is_bot)
    for view, name in (("own", "Ada"), ("bot", bot), ("rival", long)):
        page.keyboard.press("Escape")
        card = open_card(page, felt, name)
        inspect(page, f"card-{view}")
    card.locator("summary").click()
    inspect(page, "card-report")
    page.keyboard.press("Escape")
    react(page, "wow")
    expect(page.locator(".reaction")).to_be_visible()
    open_tray(page)
    inspect(page, "reactions", TRAY_FAULTS, again=open_tray)
    page.goto("/account/friends/")
    inspect(page, "friends")
    page.goto("/account/")
    inspect(page, "picker")
