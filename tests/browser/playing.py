"""What a player does at the table page."""

import time

from playwright.sync_api import expect

from tests.support.programs import eventually
from tests.support.vocabulary import known
from tests.support.wire import Wire

PHONE = (390, 844)
READY = ".connected #controls.controls:not(.pending, .fresh)"


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def on_turn(*pages):
    """The page that has a decision, once one does."""
    return eventually(lambda: next((page for page in pages if page.locator(READY).count()), None))


def press(page, selector):
    """One of the controls, waiting until the server has taken it."""
    decision = page.locator("#controls [name=decision]").input_value()
    page.locator(READY).locator(selector).click()
    if page.locator("#confirm[open]").count():
        button(page, "Yes").click()
    expect(page.locator(f"#controls [name=decision][value='{decision}']")).to_have_count(0)


def check_or_call(page):
    press(page, "[value=check], [value=call], [value=pass]")


def call_until(condition, *pages, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        for page in pages:
            if page.locator(READY).count() and not condition():
                check_or_call(page)
        time.sleep(0.1)


def call_to_showdown(*pages):
    call_until(lambda: pages[0].locator("#result .card").count(), *pages)


def own_cards(page):
    expect(page.locator("#own .card").first).to_be_visible()
    return page.locator("#own .card").evaluate_all("cards => cards.map(card => card.ariaLabel)")


def menu(page, item):
    button(page, "Menu").click()
    page.locator("#menu").get_by_text(item, exact=True).click()


def at_table(visit, felt, name, **options):
    page = visit(felt.table.get_absolute_url(), user=known(name), **options)
    expect(page.locator("body.connected")).to_be_visible()
    return page


def catch_up(page):
    """As on coming back from a locked screen. The site does not push what the test itself changes."""
    page.evaluate("""() => new Promise((done) => {
      document.addEventListener("pushed", ({ detail }) => detail.some(({ id }) => id === "felt") && done());
      document.dispatchEvent(new Event("visibilitychange"));
    })""")


class Rival:
    """A player without a browser. Their actions go through the site, so that it pushes them."""

    def __init__(self, site, felt, name):
        self.felt, self.name = felt, name
        self.wire = Wire(site.url, felt.table, known(name))

    def does(self, word, **fields):
        eventually(lambda: self.felt.to_act == self.name)
        decision = self.felt.live.current.decision
        self.wire.send(word, decision=decision, **fields)
        eventually(lambda: self.felt.live.current.decision != decision)
