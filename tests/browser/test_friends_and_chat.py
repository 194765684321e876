import pytest
from playwright.sync_api import expect

from accounts.models import User
from tables.models import ChatReport, Invite, Table
from tests.browser.accessibility import assert_accessible
from tests.browser.playing import PHONE, at_table, button, check_or_call, on_turn
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, person

pytestmark = pytest.mark.once


def say(page, text):
    page.locator("#chat-text").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#chat-text")).to_have_value("")


def lines(page):
    return page.locator("#chat-lines p")


def choose(page, author, option):
    button(page, f"Options for {author}’s message").last.click()
    page.locator("#chat-options").get_by_role("button", name=option).click()


@pytest.mark.exhaustive
def test_two_people_become_friends_and_one_invites_the_other(site, visit):
    felt = Felt.opened("Ada", title="Friday game")
    site.serve()
    ben = visit("/", user=person("Big Ben"), size=PHONE)
    ada = visit("/account/friends/", user=User.objects.get(name="Ada"))
    name = ada.get_by_label("Add a friend by name")
    name.fill("big bem")
    name.press("Enter")
    expect(ada.locator("#add-outcome")).to_contain_text("Nobody has that name")
    expect(name).to_have_value("big bem")
    name.fill(" bigBEN")
    name.press("Enter")
    expect(button(ada, "Cancel your request to Big Ben")).to_be_visible()
    name.fill("half a na")

    expect(ben.locator("#notices")).to_contain_text("Ada wants to be friends.")
    ben.get_by_role("link", name="Answer").click()
    assert_accessible(ben)
    button(ben, "Accept Ada").click()
    expect(ada.locator(".friend")).to_contain_text("Online")
    expect(name).to_have_value("half a na")
    expect(name).to_be_focused()

    button(ada, "Invite Big Ben").click()
    expect(ben.locator("#notices")).to_contain_text("Ada invites you to Friday game.")
    expect(ada.locator("#friends-outcome")).to_contain_text("You invited Big Ben")
    assert_accessible(ada)
    button(ben, "Dismiss").click()
    expect(ben.locator(".notice")).to_have_count(0)

    Invite.objects.all().delete()
    ada.goto(felt.table.get_absolute_url() + "#invite")
    button(ada, "Invite Big Ben").click()
    expect(button(ada, "Invited Big Ben")).to_be_focused()
    assert_accessible(ada)
    ben.get_by_role("link", name="Join").click()
    expect(button(ben, "Sit down")).to_be_visible()
    eventually(lambda: Invite.objects.get().is_dismissed)

    ben.goto("/account/friends/")
    button(ben, "Remove or block Ada").click()
    ben.get_by_role("button", name="Remove friend").click()
    expect(ben.locator("#circle")).to_contain_text("No friends yet")
    expect(ben.locator("#circle")).to_be_focused()


@pytest.mark.exhaustive
def test_chat_goes_both_ways_and_never_disturbs_typing(site, visit):
    felt = Felt.opened("Ada", "Ben", turn_seconds=120)
    site.serve()
    ada, ben = at_table(visit, felt, "Ada"), at_table(visit, felt, "Ben", size=PHONE)
    ada.locator("#chat-tab").click()
    say(ada, "<b>Good luck</b>")
    expect(ben.locator("#chat-button .unread")).to_have_text("1 unread")
    expect(ben.get_by_role("log", name="Chat")).to_have_text("Chat from Ada: <b>Good luck</b>")
    ben.locator("#chat-button").click()
    expect(ben.locator(".unread")).to_have_count(0)
    Table.objects.update(allows_spectators=False)
    say(ben, "You too")
    expect(lines(ada)).to_have_text(["<b>Good luck</b>", "You too"])

    actor = on_turn(ada, ben)
    typist = ben if actor is ada else ada
    field = typist.locator("#chat-text")
    field.press_sequentially("half a mes")
    say(actor, "Calling")
    check_or_call(actor)
    on_turn(typist)
    typist.context.set_offline(True)
    expect(typist.locator("body.offline")).to_be_visible()
    typist.keyboard.press("Enter")
    expect(typist.locator("#toast")).to_contain_text("no connection")
    say(actor, "Missed me?")
    typist.context.set_offline(False)
    expect(lines(typist)).to_have_text(["<b>Good luck</b>", "You too", "Calling", "Missed me?"])
    expect(typist.locator("#chat-spoken p")).to_have_count(3)
    typist.keyboard.type("sage")
    expect(field).to_have_value("half a message")
    expect(field).to_be_focused()

    field.fill("x" * 201)
    field.press("Enter")
    expect(typist.locator("#chat-outcome")).to_contain_text("this has 201")
    expect(field).to_have_value("x" * 201)
    assert_accessible(typist)
    typist.reload()
    expect(lines(typist)).to_have_count(4)
    expect(typist.locator("#chat-spoken p, .unread")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_player_is_reported_muted_and_blocked(site, visit):
    felt = Felt.opened("Ada", "Ben", turn_seconds=120)
    site.serve()
    ada, ben = at_table(visit, felt, "Ada"), at_table(visit, felt, "Ben")
    for page in (ada, ben):
        page.locator("#chat-tab").click()
    say(ben, "Donkey")
    expect(lines(ada)).to_have_count(1)
    ada.locator("#chat-text").focus()
    ada.keyboard.press("Shift+Tab")
    expect(button(ada, "Options for Ben’s message")).to_be_focused()
    ada.keyboard.press("Enter")
    expect(ada.locator("#chat-options")).to_be_visible()
    assert_accessible(ada)
    button(ada, "Report").click()
    expect(ada.locator("#chat-outcome")).to_contain_text("Reported")
    assert ChatReport.objects.get().message.text == "Donkey"

    choose(ada, "Ben", "Mute")
    expect(lines(ada)).to_have_count(0)
    say(ben, "Hee-haw")
    say(ada, "Peace")
    expect(lines(ada)).to_have_text(["Peace"])
    ada.locator("#chat-settings").click()
    button(ada, "Unmute Ben").click()
    expect(lines(ada)).to_have_text(["Donkey", "Hee-haw", "Peace"])
    ada.get_by_label("Mute all chat").check()
    assert_accessible(ada)
    ada.keyboard.press("Escape")
    say(ben, "Anyone?")
    expect(lines(ada)).to_have_count(4)
    expect(lines(ada).last).to_be_hidden()
    expect(ada.locator("#chat-spoken p")).to_have_count(1)
    button(ada, "Show chat").click()

    choose(ada, "Ben", "Block")
    expect(lines(ada)).to_have_text(["Peace"])
    choose(ben, "Ada", "Add friend")
    expect(ben.locator("#chat-options")).to_contain_text("You cannot send Ada a request")
    ada.goto("/account/friends/")
    button(ada, "Unblock Ben").click()
    expect(ada.locator("#friends-outcome")).to_contain_text("no longer blocked")
    ben.get_by_role("button", name="Add friend").click()
    expect(button(ada, "Accept Ben")).to_be_visible()
