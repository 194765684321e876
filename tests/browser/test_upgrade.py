"""A page that is left open while the site is upgraded."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import at_table, catch_up
from tests.browser.test_feel import dealt

pytestmark = pytest.mark.once

GROW_OLD = """() => {
  window.isOld = true;
  document.documentElement.setAttribute("hx-headers", HEADERS);
  const now = performance.now.bind(performance);
  performance.now = () => now() + 60_000;
}"""


def has_reloaded(page):
    page.wait_for_function("() => !window.isOld && document.querySelector('body.connected')")


def test_it_reloads_as_it_connects_again_but_not_under_a_half_typed_message(slow_site, visit):
    ada = at_table(visit, dealt("Ada", "Ben"), "Ada")
    ada.get_by_role("tab", name="Chat").click()
    ada.locator("#chat-text").fill("Good l")
    ada.evaluate(GROW_OLD.replace("HEADERS", """'{"Page-Version": "0ld"}'"""))
    ada.evaluate("() => document.addEventListener('upgraded', () => document.body.classList.add('told'))")
    catch_up(ada)
    expect(ada.locator("body.told #chat-text")).to_have_value("Good l")
    ada.locator("#chat-text").fill("")
    has_reloaded(ada)

    # Release 1's pages name no version, and have no script for this but htmx.
    ada.evaluate(GROW_OLD.replace("HEADERS", "'{}'"))
    ada.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    has_reloaded(ada)


@pytest.mark.exhaustive
def test_a_form_that_holds_an_unsaved_blind_structure_is_not_reloaded(site, visit):
    page = visit(site.serve().url + "/tournaments/new/event/")
    page.evaluate(GROW_OLD.replace("HEADERS", """'{"Page-Version": "0ld"}'"""))
    page.evaluate("""() => {
      window.setInterval = (check) => (window.checkAgain = check);
      document.getElementById("tool-edit").click();
    }""")
    page.wait_for_function("() => window.checkAgain")
    page.evaluate("() => { addEventListener('beforeunload', () => (window.isOld = false)); checkAgain(); }")
    expect(page.locator("#terms[data-posted]")).to_be_visible()
    assert page.evaluate("window.isOld")
