"""Nothing is sent twice, too early or unasked, and no control is left dead."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.playing import PHONE, Rival, at_table, button, catch_up, menu, on_turn, press
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, person

pytestmark = pytest.mark.once

RECORD_COMMANDS = """() => {
  window.commands = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const fields = JSON.parse(text);
    if (fields.do !== "seed") commands.push(fields.step ?? fields.do);
    send.call(this, text);
  };
}"""

# As on an iPhone, where each tap counts as a first. The second comes 150 ms later, on whatever is there after `until`.
DOUBLE_TAP = """async (button, until) => {
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const place = { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
  const start = performance.now();
  function tap(delay) {
    const target = document.elementFromPoint(place.clientX, place.clientY);
    const press = new PointerEvent("pointerdown", { ...place, pointerType: "touch" });
    target.dispatchEvent(Object.defineProperty(press, "timeStamp", { value: start + delay }));
    target.dispatchEvent(new MouseEvent("click", { ...place, detail: 1 }));
  }
  tap(0);
  while (!document.querySelector(until)) await new Promise((done) => setTimeout(done, 20));
  tap(150);
}"""

# Gives whether the click would have left the page, and stays.
IS_SUBMITTED = """button => {
  let isSent;
  addEventListener("submit", (event) => ((isSent = !event.defaultPrevented), event.preventDefault()), { once: true });
  button.click();
  return isSent;
}"""


@pytest.mark.exhaustive
def test_a_table_sends_each_command_once_and_asks_before_leaving_a_hand(slow_site, visit):
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    felt.give(Ada=500)
    page = at_table(visit, felt, "Ada", size=PHONE)
    page.evaluate(RECORD_COMMANDS)

    def sent():
        return page.evaluate("commands.splice(0)")

    # A refusal frees the button, and so does a new connection.
    menu(page, "Add chips")
    adding = page.locator("#adding button")
    page.get_by_label("How many").fill("9,000")
    for _ in range(2):
        adding.click()
        expect(page.locator("#toast")).to_contain_text("You can add from")
    assert sent() == ["add_chips"] * 2
    page.get_by_label("How many").fill("100")
    with slow_site.frozen():
        page.keyboard.press("Enter")
        adding.dblclick()
        assert sent() == ["add_chips"]
    expect(page.locator("#add-chips")).to_be_hidden()
    expect(page.locator("#toast, .pending")).to_have_count(0)
    assert felt.seat("Ada").bought_in == 600

    # The answer to the first tap puts Resume under the second.
    menu(page, "Host controls")
    page.locator("#host-pause").evaluate(DOUBLE_TAP, "#host-pause.gold")
    assert sent() == ["pause on"]
    page.evaluate("() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {} }")
    page.locator("#host-pause").click()
    page.evaluate("() => { WebSocket.prototype.send = window.send }")
    catch_up(page)
    page.locator("#host-pause").click()
    eventually(lambda: not felt.table.is_paused)
    page.keyboard.press("Escape")

    def question_on_leaving():
        """None if it would leave at once."""
        button(page, "Menu").click()
        is_submitted = button(page, "Leave the table").evaluate(IS_SUBMITTED)
        question = None if is_submitted else page.locator("#confirm[open] p").inner_text()
        page.reload()
        expect(page.locator("body.connected")).to_be_visible()
        return question

    assert question_on_leaving() is None
    felt.deal(button="Ada")
    catch_up(page)
    assert "fold to any bet" in question_on_leaving()
    press(on_turn(page), "[value=fold]")
    assert question_on_leaving() is None

    felt.deal()
    catch_up(page)
    Rival(slow_site, felt, "Ben").does("call")
    button(on_turn(page), "All in").click()
    press(page, "[value=raise]")
    menu(page, "Leave the table")
    expect(page.get_by_role("alertdialog")).to_contain_text("Your hand stays in")
    # The question silences the menu beneath it, so what happens meanwhile is announced in the question.
    Rival(slow_site, felt, "Ada").wire.send("host", step="spectators off")
    expect(page.get_by_role("alertdialog")).to_contain_text("The host turns spectators off")
    button(page, "Go back").click()
    assert not felt.seat("Ada").is_leaving
    button(page, "Leave the table").click()
    button(page, "Yes").click()
    expect(page.get_by_text("as soon as the hand ends")).to_be_visible()
    assert felt.seat("Ada").is_leaving


@pytest.mark.exhaustive
def test_a_page_sends_each_form_once_and_a_table_none_before_its_scripts(slow_site, visit):
    ada = person("Ada", is_staff=True, is_superuser=True)
    page = visit(reverse("open_table"), user=ada)
    opening = button(page, "Open the table")
    assert [opening.evaluate(IS_SUBMITTED) for _ in range(2)] == [True, False]
    page.locator("[name=size]").fill("3")
    assert [opening.evaluate(IS_SUBMITTED) for _ in range(2)] == [True, False]
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert opening.evaluate(IS_SUBMITTED)

    page.goto(reverse("admin:index"))
    assert [button(page, "Run an audit").evaluate(IS_SUBMITTED) for _ in range(2)] == [True, False]

    page.goto(reverse("friends"))
    page.evaluate("""() => {
      window.posts = 0;
      document.addEventListener("htmx:beforeSend", ({ detail }) => (posts += detail.requestConfig.verb === "post"));
    }""")
    page.get_by_label("Add a friend by name").fill("Nobody")
    for posts in (1, 2):
        button(page, "Add").evaluate("button => (button.click(), button.click())")
        expect(page.locator("#add-friend.htmx-request")).to_have_count(0)
        assert page.evaluate("posts") == posts

    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    felt.deal(button="Ada")
    page.route("**/js/table/table.js", lambda route: route.abort())
    page.goto(felt.table.get_absolute_url())
    button(page, "Fold").click()
    # A navigation would be under way by now, and this waits for it.
    page.wait_for_timeout(200)
    assert page.evaluate("location.search") == ""
    expect(button(page, "Fold")).to_have_css("opacity", "0.5")
