"""Chromium, less what Safari 15.4 lacks, or with a phone's rules for notifications and wake locks."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.layout import resize
from tests.browser.playing import PHONE, Rival, at_table, button, menu, on_turn, press
from tests.support.programs import eventually
from tests.support.vocabulary import Felt
from tests.tournaments.event import conditions, director
from tournaments.running import scheduling

pytestmark = pytest.mark.once

SAFARI_15 = """
  window.FormData = class extends FormData { constructor(form) { super(form) } };
  delete HTMLFormElement.prototype.requestSubmit;
  for (const name of ["vibrate", "userActivation", "wakeLock"]) delete Navigator.prototype[name];
  delete window.Notification;
  CSS.supports = (property) => !property.startsWith("container");
"""
NEWER_CSS = r'@container|container:|\dcq[wh]|" / "'

BOXES = """[...document.querySelectorAll(".place, .middle, #own .card")].flatMap((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [x, y, width, height];
})"""

ANDROID_IN_THE_BACKGROUND = """() => {
  window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor() { throw new TypeError("Illegal constructor") }
  };
  window.shown = [];
  ServiceWorkerRegistration.prototype.showNotification = async function (title, { vibrate }) {
    shown.push({ title, vibrate, isActive: Boolean(this.active), close: () => shown.pop() });
  };
  ServiceWorkerRegistration.prototype.getNotifications = async () => [...shown];
  Object.defineProperty(document, "hidden", { value: true });
}"""

WAKE_LOCK_NEEDS_A_GESTURE = """
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    locks += 1;
    return { released: false };
  };
"""


def spoil_newer_css(route):
    """So that Chromium drops it as an older browser does. A script that fetches the file gets it whole."""
    if route.request.resource_type != "stylesheet":
        return route.continue_()
    text = re.sub(NEWER_CSS, lambda found: f"{found[0][:-1]}x{found[0][-1]}", route.fetch().text())
    return route.fulfill(body=text, content_type="text/css")


@pytest.mark.exhaustive
def test_the_turn_alert_the_table_and_the_wake_lock_work_without_newer_features(slow_site, visit):
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    felt.deal(button="Ada")
    page, ben = at_table(visit, felt, "Ada", size=PHONE), Rival(slow_site, felt, "Ben")

    def boxes_at(size):
        resize(page, size)
        return page.evaluate(BOXES)

    layouts = {size: boxes_at(size) for size in ((1440, 900), (844, 390), PHONE)}

    page.evaluate(ANDROID_IN_THE_BACKGROUND)
    menu(page, "Preferences")
    page.get_by_label("Vibrate on my turn").check()
    expect(page.locator("#preferences-note")).to_contain_text("cannot vibrate, but a notification can")
    page.get_by_label("Notify me").check()
    page.keyboard.press("Escape")
    press(page, "[value=raise]")
    ben.does("raise", amount=100)
    (shown,) = eventually(lambda: page.evaluate("shown"))
    assert (shown["title"], shown["vibrate"], shown["isActive"]) == ("Your turn", [120, 60, 120], True)
    press(page, "[value=fold]")
    eventually(lambda: not page.evaluate("shown.length"))

    felt.deal()
    ben.does("raise", amount=60)
    page.add_init_script(SAFARI_15)
    page.route("**/*.css", spoil_newer_css)
    page.reload()
    on_turn(page)
    for size, boxes in layouts.items():
        eventually(lambda: boxes_at(size) == pytest.approx(boxes, abs=1), 10)  # noqa: B023
    press(page, "[value=call]")
    expect(page.locator("#log")).to_contain_text("Ada calls 40")
    press(page, "[value=check]")
    button(page.locator(".ahead:not(.fresh)"), "Check/fold").click()
    tick = page.locator(".ahead [aria-pressed=true]").evaluate(
        "box => getComputedStyle(box, '::before').content"
    )
    assert tick == '"✓"'
    menu(page, "Preferences")
    expect(page.get_by_label("Vibrate on my turn")).to_be_hidden()

    event = scheduling.schedule(by=director(), conditions=conditions())
    page = visit(user=director())
    page.add_init_script(WAKE_LOCK_NEEDS_A_GESTURE)
    page.goto(reverse("tournament_clock", args=[event.code]))
    hint = page.get_by_text("keep the screen on")
    hint.click()
    expect(hint).to_be_hidden()
    page.locator("h1").click()
    assert page.evaluate("locks") == 1
