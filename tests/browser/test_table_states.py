"""The states of a table that its other tests pass through without a look: each fits, in every language."""

import pytest
from playwright.sync_api import expect

from tables import catalogue
from tables.chat import sending
from tables.house_rules import HouseRules, Straddler
from tables.models import Seat, Table
from tables.play import host_controls, opening, seat_actions
from tests.browser.hurrying import move_on
from tests.browser.layout import AT_THE_TABLE, ON_A_PAGE
from tests.browser.playing import PHONE, READY, at_table
from tests.browser.test_moments import event_of
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known
from tests.tournaments.event import go_all_in
from tournaments.running import directing

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

TERMS = {"turn_seconds": 300, "is_for_chips": True}
# A name's button is tapped anywhere on its plate, which a page's search for small targets cannot see.
BESIDE_THE_FELT = f"() => ({ON_A_PAGE})().filter((fault) => !fault.startsWith('button name who '))"


@pytest.fixture
def shows(slow_site, visit, inspect):
    pages = {}

    def shows(felt, name, view, words):
        if name not in pages:
            pages[name] = visit("/healthz", user=known(name), size=PHONE)
        page = pages[name]
        page.goto(felt.table.get_absolute_url())
        expect(page.locator(".connected main")).to_contain_text(words)
        inspect(page, view, AT_THE_TABLE)
        return page

    return shows


def test_sitting_out_waiting_new_stakes_a_pause_and_the_close(shows):
    rules = HouseRules(straddler=Straddler.BUTTON, runs_twice=True, hunts_rabbit=True)
    felt = Felt.opened("Ada", "Ben", size=3, rules=rules, min_buy_in=400, turn_seconds=300)
    host = host_controls.Host(**felt.by("Ada"))
    shows(felt, "Dee", "choosing-a-buy-in", "Sit down")
    felt.join("Cy")
    felt.join("Dee", may_wait=True)
    seat_actions.sit_out(**felt.by("Cy"))
    felt.deal(button="Ben")
    Seat.objects.filter(pk=felt.seat("Cy").pk).update(sat_out_for=Seat.Absence.TIMEOUTS)
    shows(felt, "Cy", "sitting-out", "Your time ran out twice in a row")
    Seat.objects.filter(pk=felt.seat("Ben").pk).update(timeouts=1, timed_out_to="check")
    host.change_stakes(min_bet=100, buy_in=5000, turn_seconds=300, bank_seconds=0)
    shows(felt, "Ben", "warned-on-ones-turn", "The host raises the stakes")
    shows(felt, "Dee", "waiting", "You keep your place")
    felt.fold_round()
    host.pause(True)
    move_on(felt)
    shows(felt, "Ada", "paused", "Resume")
    host.close()
    eventually(lambda: felt.table.status == Table.Status.CLOSED or felt.fire())
    shows(felt, "Ada", "closed", "See the results")


def test_chances_heads_up_and_the_end_of_a_practice_game(shows):
    felt = Felt.opened("Ada", "Ben", game="omaha-hi-lo", **TERMS)
    felt.give(Ada=40)
    felt.deal(button="Ada")
    while name := felt.to_act:
        go_all_in(felt, name)
    expect(shows(felt, "Ada", "chances-heads-up", "%").locator(".chance")).to_have_count(2)
    practice = Felt(opening.open_practice(user=known("Ada"), bots=1))
    practice.give(**{seat.name: 0 for seat in practice.live.seats if seat.is_bot})
    shows(practice, "Ada", "practice-over", "You won all")


def test_bounties_with_glimmers_and_a_tournaments_pause_and_cancellation(shows):
    naiko = catalogue.STANDARD["naiko"]
    friday = event_of(7, table_size=naiko.seats, game_key="naiko", game=naiko, bounty=20)
    (felt,) = friday.felts
    while felt.hand.street < len(felt.hand.game.streets) - 1:
        felt.check_or_call()
    page = shows(felt, "Ada", "naiko-with-bounties", "Level")
    page.locator("#own .tag").evaluate("tag => tag.textContent = 'Δύο ζεύγη, ντάμες και τεσσάρια '.repeat(2)")
    bounty, hand = (page.locator(f".bottom {it}").bounding_box() for it in (".bounty", ".own .tag"))
    assert bounty["y"] + bounty["height"] <= hand["y"]
    friday.direct(directing.announce, text="Pizza is here, and the next break is a long one")
    friday.direct(directing.pause)
    felt.fold_round()
    move_on(felt)
    shows(felt, "Ada", "tournament-paused", "The director has paused")
    friday.direct(directing.cancel)
    shows(felt, "Ada", "tournament-cancelled", "The tournament was cancelled")


def test_the_side_panel_and_what_scripts_ask_and_warn(slow_site, visit, inspect):
    felt = Felt.opened("Ada", "Ben", **TERMS)
    felt.deal(button="Ada")
    sending.say(table=felt.table, user=known("Ben"), text="Καλή τύχη σε όλους")
    page = at_table(visit, felt, "Ada", size=PHONE)

    def look(view, step):
        page.reload()
        expect(page.locator(READY)).to_be_visible()
        step(page)
        inspect(page, view, BESIDE_THE_FELT, again=lambda twin, _language: step(twin))

    def tab(name, content):
        def step(page):
            page.locator(f"[data-tab={name}]").dispatch_event("click")
            expect(page.locator(f"#{name}-panel {content}").first).to_be_visible()

        return step

    def ask_to_leave(page):
        page.locator("[form=leave]").evaluate("button => button.click()")
        expect(page.locator("#confirm[open] p")).not_to_be_empty()

    def open_a_messages_options(page):
        page.keyboard.press("Escape")
        tab("chat", "li")(page)
        page.locator("#chat-lines button").last.click()
        expect(page.locator("#chat-options[open] blockquote")).to_be_visible()

    def warn(page):
        page.locator("#offline, #deal-failed").evaluate_all("all => all.forEach((it) => (it.hidden = false))")

    for name, content in (("hand", "li"), ("chat", "li"), ("results", "table")):
        look(f"tab-{name}", tab(name, content))
    look("asked-before-leaving", ask_to_leave)
    look("warnings", warn)
    look("chat-options", open_a_messages_options)


def test_a_draw_is_chosen_and_told_by_keyboard_in_greek(slow_site, visit):
    felt = Felt.opened("Ada", "Ben", game="five-card-draw", **TERMS)
    felt.deal(button="Ben")
    felt.check_or_call(), felt.check_or_call()
    page = at_table(visit, felt, felt.to_act, locale="el")
    expect(page.locator(READY)).to_be_visible()
    page.keyboard.press("1")
    expect(page.locator("[value=discard]")).to_have_text("Αλλάζω 1")
    page.keyboard.press("c")
    expect(page.locator("#announcer p").last).to_contain_text("Τα φύλλα σου")
