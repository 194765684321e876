"""What a page asks of the site is sent once, and a failure is told without losing what was typed."""

import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.playing import PHONE, button
from tests.support.vocabulary import person

pytestmark = pytest.mark.once

SUBMIT_TWICE = """button => {
  const sent = [];
  addEventListener("submit", (event) => (sent.push(!event.defaultPrevented), event.preventDefault()));
  button.click();
  button.click();
  return sent;
}"""


def test_each_failure_is_told_and_a_double_tap_is_sent_once(site, visit):
    site.serve()
    page = visit(reverse("open_table"), user=person("Ada"), size=PHONE)
    assert button(page, "Open the table").evaluate(SUBMIT_TWICE) == [True, False]

    page.goto(reverse("friends"))
    name = page.get_by_label("Add a friend by name")

    def adding_says(words, typed="Ben"):
        name.evaluate("(field, typed) => field.value = typed", typed)
        button(page, "Add").click()
        expect(page.get_by_role("alert")).to_contain_text(words)
        assert name.input_value() == typed

    page.route("**/add/", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), times=1)
    adding_says("The site did not answer.")
    assert_accessible(page)
    page.route("**/add/", lambda route: route.abort(), times=1)
    adding_says("Not sent: there is no connection.")
    page.locator("#add-friend [type=hidden]").evaluate("token => token.after(token.cloneNode())")
    page.locator("#add-friend [type=hidden]").first.evaluate("copy => copy.value = 'x'.repeat(2 ** 20)")
    adding_says("That is too large to send. A form and its file can hold 1 MB together.")
    page.locator("#add-friend [type=hidden]").first.evaluate("copy => copy.remove()")

    # The lists would reload the page on finding nobody logged in.
    page.route(f"**{reverse('friends')}", lambda route: route.abort())
    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    adding_says("You are no longer logged in.")
    expect(page.locator("#add-outcome")).to_be_empty()
    page.context.clear_cookies()
    adding_says("That page was out of date. Nothing has changed.")
