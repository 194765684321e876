"""What a page asks of the site is sent once, and a failure is told without losing what was typed."""

import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.playing import PHONE, button
from tests.support.programs import eventually
from tests.support.vocabulary import person

pytestmark = pytest.mark.once

SUBMIT_TWICE = """button => {
  const sent = [];
  addEventListener("submit", (event) => (sent.push(!event.defaultPrevented), event.preventDefault()));
  button.click();
  button.click();
  return sent;
}"""


@pytest.mark.exhaustive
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


@pytest.mark.exhaustive
def test_a_notice_that_comes_while_the_notices_are_being_fetched_is_not_lost(site, visit):
    page, held = visit(site.serve().url + "/help/"), []
    page.wait_for_load_state("networkidle")
    page.route(lambda url: "/notices/?" in url, lambda route: held.append(route))
    page.evaluate("[1, 2].forEach(() => document.body.dispatchEvent(new Event('noticed')))")
    for number in range(2):
        eventually(lambda: page.title() and len(held) > number)  # noqa: B023
        held[number].fulfill(
            body=f'<div id="notices"><p class="notice">Notice {number}</p></div>', content_type="text/html"
        )
    expect(page.locator("#notices")).to_have_text("Notice 1")
