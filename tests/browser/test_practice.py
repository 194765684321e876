"""Choosing a level, and the coach at a practice table."""

import pytest
from playwright.sync_api import expect

from engine.games import STANDARD
from tables.models import Seat, Table
from tables.play import opening
from tests.browser.accessibility import violations
from tests.browser.hurrying import hurry
from tests.browser.layout import AT_THE_TABLE, SIZES
from tests.browser.playing import PHONE, READY, at_table, button, catch_up, menu, on_turn, press
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known

pytestmark = pytest.mark.once

ACES = "7c As 2d Ah"
# It shows the comment again, as on a slow machine its time may be up.
UNDER_THE_COMMENT = """() => {
  const comment = document.getElementById("comment");
  comment.hidden = false;
  const over = comment.getBoundingClientRect();
  const others = document.querySelectorAll(".stage, #controls :is(button, input), .ask-coach, #side .scroller");
  return [...others].filter((each) => {
    const box = each.getBoundingClientRect();
    return box.left < over.right && over.left < box.right && box.top < over.bottom && over.top < box.bottom;
  }).map((each) => each.outerHTML.slice(0, 60));
}"""


def practising(key="holdem", bots=1):
    return Felt(opening.open_practice(user=known("Ada"), bots=bots, game_key=key, game=STANDARD[key]))


def ask(page, language=None):
    page.locator(READY).wait_for()
    page.locator(".ask-coach:visible").click()
    expect(page.locator("#advice h2")).to_be_visible()


def until_her_turn(felt, is_wanted=lambda: True):
    while not (felt.to_act == "Ada" and is_wanted()):
        if felt.to_act == "Ada":
            felt.check_or_call()
        elif felt.live.under_way:
            felt.fire()
        else:
            felt.deal()


def test_a_beginner_asks_the_coach_follows_it_and_goes_to_the_review(slow_site, visit):
    felt = practising()
    felt.deal(ACES, button="Ada")
    page = at_table(visit, felt, "Ada", size=PHONE)
    ask(page)
    advised = page.locator("#advice h2 b").inner_text()
    expect(page.locator(".actions .advised")).to_contain_text(advised)
    expect(page.locator("#announcer")).to_contain_text(f"Try this: {advised}")
    page.keyboard.press("Escape")
    expect(page.locator(".shortcuts")).to_be_visible()
    page.keyboard.press("a")
    expect(page.locator("#advice")).to_be_visible()

    menu(page, "Preferences")
    page.get_by_label("The coach comments on each of my moves").check()
    page.locator("#preferences").get_by_label("Close").click()
    press(page, "[value=fold]")
    expect(page.locator("#advice")).to_be_hidden()
    expect(page.locator("#comment")).to_contain_text(f"Best found {advised}")
    assert violations(page, "comment") == []

    with page.expect_popup() as opened:
        page.get_by_role("link", name="Review", exact=True).click()
    opened.value.wait_for_url("**/hands/*/#review")
    eventually(lambda: felt.seat("Ada").state == Seat.State.SITTING_OUT)


@pytest.mark.exhaustive
def test_a_comment_covers_neither_the_felt_nor_a_control(slow_site, visit):
    felt = practising(bots=5)
    until_her_turn(felt)
    page = at_table(visit, felt, "Ada", size=PHONE)
    menu(page, "Preferences")
    page.get_by_label("The coach comments on each of my moves").check()
    page.locator("#preferences").get_by_label("Close").click()
    felt_before = page.locator(".stage").bounding_box()
    press(page, ".actions :is([value=call], [value=check])")
    expect(page.locator("#comment h2")).to_be_visible()
    assert page.locator(".stage").bounding_box() == felt_before

    until_her_turn(felt)
    catch_up(page)
    page.locator(READY).wait_for()
    for width, height in [*SIZES.values(), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(UNDER_THE_COMMENT) == [], (width, height)


@pytest.mark.exhaustive
def test_advice_that_comes_after_its_decision_is_not_shown(slow_site, visit):
    felt = practising()
    felt.deal(ACES, button="Ada")
    page, held = at_table(visit, felt, "Ada"), []
    page.route("**/coach/advice/*", lambda route: held.append((route, route.fetch())))
    on_turn(page)
    button(page, "Ask the coach").click()
    eventually(lambda: page.wait_for_timeout(20) or held)
    press(page, "[value=call]")
    while felt.to_act != "Ada":
        hurry(felt)
    on_turn(page)
    route, answer = held.pop()
    route.fulfill(response=answer)
    expect(page.locator("#advice article")).to_have_count(1)
    expect(page.locator(".ask-coach.pending")).to_have_count(0)
    expect(page.locator("#advice")).to_be_hidden()
    expect(page.locator(".advised")).to_have_count(0)


@pytest.mark.exhaustive
@pytest.mark.parametrize("key", ["holdem", "naiko", "five-card-draw"])
def test_the_advice_fits(slow_site, visit, inspect, key):
    felt = practising(key, bots=5)
    felt.deal()
    until_her_turn(felt, lambda: felt.hand.street)
    page = at_table(visit, felt, "Ada", size=PHONE)
    ask(page)
    inspect(page, f"advice-{key}", AT_THE_TABLE, again=ask)
    assert page.locator("#advice > div").evaluate("box => box.scrollHeight <= box.clientHeight")
    if key == "five-card-draw":
        cards = page.locator("#advice article").get_attribute("data-cards").split()
        expect(page.locator("#own .card.leaving")).to_have_count(len(cards))


@pytest.mark.exhaustive
def test_a_level_is_chosen_remembered_and_followed_by_the_next(slow_site, visit, inspect):
    page = visit("/", user=known("Ada"), size=PHONE)
    page.get_by_label("Casual").check()
    expect(page.get_by_text("Like a home game")).to_be_visible()
    page.get_by_label("Game to practise").select_option("limit-holdem")
    button(page, "Practise against 1 bot").click()
    expect(page.locator("body.connected")).to_be_visible()
    felt = Felt(Table.objects.get())
    felt.give(**{name: 25 for name in felt.stacks if name != "Ada"})
    felt.deal("7c As 2d Ah 3c Kd 9h 4s 3d Jc 3h 8s", button="Ada")
    felt.call_down()
    page.reload()
    inspect(page, "next-level", AT_THE_TABLE)
    page.locator(".connected #controls:not(.fresh)").get_by_text("Next level: Strong").click()
    eventually(lambda: Table.objects.count() == 2)
    page.goto("/")
    expect(page.locator("#last-practice")).to_have_text("Limit Hold'em · Strong · 1 bot")
    inspect(page, "lobby-after-practice")
    inspect(visit("/", size=PHONE), "lobby-of-a-newcomer")
