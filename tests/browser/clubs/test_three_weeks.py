"""One club's first three weeks in Chromium, with a real worker, mail server and webhook, on a clock that jumps."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from accounts import clock
from tables.models import Table
from tests.browser.conftest import DESKTOP
from tests.browser.folds import unfold
from tests.browser.playing import PHONE, button, call_until, menu
from tests.browser.test_rebuys_and_deals import all_in, fold_round, next_hand
from tests.support.mail_server import MailServer, make_certificate
from tests.support.programs import eventually
from tests.support.system_clock import SystemClock
from tests.support.vocabulary import Felt, credits, known
from tests.support.webhook_server import webhook_server
from tests.tournaments.event import Event
from tournaments.models import Tournament
from tournaments.running import directing

pytestmark = [pytest.mark.once, pytest.mark.exhaustive, pytest.mark.timeout(600)]

# 10 × √(N / p), and 2 for each knock-out. The nights are listed latest first.
STANDINGS = [
    ["1", "Ada", "46.1", "22.4", "11.5", "12.2"],
    ["2", "Ben", "45.1", "15.8", "10", "19.3"],
    ["3", "Zoë", "36", "10", "26", ""],
    ["4", "Cy", "35.3", "11.2", "14.1", "10"],
    ["5", "Uncle Bob", "12.9", "12.9", "", ""],
]
PASTED = "At the pub\n\nPlace\tPlayer\n1st\tada\n2nd\tCY\n3rd\tUncle Bob\n4th\tBen \n5th\tZoe\n"


def link(page, name):
    return page.get_by_role("link", name=name, exact=True).first


def standings_on(page):
    cells = "rows => rows.map(row => [...row.querySelectorAll('th, td:not(.rest)')].map(it => it.innerText))"
    rows = page.locator(".points-grid tbody tr").evaluate_all(cells)
    return [[re.match(r"[\w .]*", cell)[0].strip() for cell in row] for row in rows]


class Weeks:
    """Ada runs the club from a desk. Ben and Cy are on phones."""

    def __init__(self, visit, system, mail, chat):
        self.visit, self.system, self.mail, self.chat = visit, system, mail, chat

    def it_is(self, day, hour, minute=0, second=0):
        """In March 2031, when the 6th is a Thursday."""
        moment = datetime(2031, 3, day, hour, minute, second, tzinfo=UTC)
        self.system.step((moment - self.system.now()).total_seconds())

    def go_home(self, *pages):
        for page in pages:
            page.goto(self.home)

    def posted(self, words):
        return eventually(lambda: next((text for text in self.chat.texts if words in text), None), 60)

    def letter(self, words):
        return eventually(lambda: next((it for it in self.mail.received if words in it["Subject"]), None), 60)

    def found_and_join(self):
        self.ada = ada = self.visit("/clubs/new/", timezone_id="Europe/London")
        ada.get_by_label("The club’s name").fill("Thursday Club")
        ada.get_by_label("Your name").fill("Ada")
        button(ada, "Start the club").click()
        self.home = ada.get_by_label("Invitation link").input_value()
        friends = []
        for name, size in (("Ben", PHONE), ("Cy", PHONE), ("Zoë", DESKTOP)):
            friends.append(page := self.visit(self.home, size=size, has_touch=size == PHONE))
            page.get_by_label("Your name").fill(name)
            button(page, "Join the club").click()
            expect(page.get_by_text(f"Welcome to Thursday Club, {name}.")).to_be_visible()
        self.ben, self.cy, self.zoe = friends

    def ask_for_mail_and_a_calendar(self):
        ben = self.ben
        link(ben, "Keep my account").tap()
        ben.get_by_label("Password").fill("a quiet river")
        ben.get_by_label("Email").fill("ben@example.org")
        ben.get_by_label("Email").press("Enter")
        link(ben, "Settings").tap()
        ben.get_by_role("link", name="Mail and calendar").tap()
        ben.get_by_label("Reminder").select_option(label="An hour before")
        button(ben, "Save").tap()
        button(ben, "Get my calendar address").tap()
        self.feed = ben.get_by_label("Calendar address").input_value()
        ben.goto(re.findall(r"http\S+", self.letter("Confirm your address").get_content())[-1])
        button(ben, "Yes, send it here").tap()

    def set_up_the_season(self):
        ada = self.ada
        ada.goto(f"{self.home}webhooks/")
        ada.get_by_label("Webhook address").fill(self.chat.discord_url)
        button(ada, "Add the webhook").click()
        link(ada, "Standings").click()
        button(ada, "Start Season 1").click()
        link(ada, "Edit season").click()
        ada.get_by_text("Bonus points, and which nights count").click()
        ada.get_by_label("For each knock-out").fill("2")
        button(ada, "Save").click()

        ada.goto(f"{self.home}open/tournament/")
        unfold(ada)
        for label in ("Allow rebuys", "Flat"):
            ada.get_by_label(label).check()
        for label, typed in (
            ("Tournament name", "Thursday Bounty"),
            ("Start", "2031-03-06T20:00"),
            ("Prize table", "70/30"),
            ("Seconds a turn", "300"),
            ("Stack", "1,000"),
            ("Until the end of level", "1"),
        ):
            ada.get_by_label(label, exact=True).fill(typed)
        ada.get_by_label("Repeat", exact=True).select_option("weekly")
        button(ada, "Plan the tournament").click()
        self.posted("Thursday Bounty")

    def answer(self, page, reply):
        self.go_home(page)
        choice = page.locator("#next-evening").get_by_role("button", name=re.compile(f"^{reply}"))
        choice.click()
        expect(choice).to_have_attribute("aria-pressed", "true")

    def take_seats(self, day, *pages):
        self.go_home(*pages)
        self.it_is(day, 19, 59, 58)
        for page in pages:
            page.wait_for_url("**/t/*/", timeout=60_000)
            expect(page.locator("body.connected")).to_be_visible()
        return Event(Tournament.objects.get(status="running"), None)

    def play_with_a_rebuy_and_a_deal(self):
        ada, ben, cy = self.ada, self.ben, self.cy
        for page, reply in ((ben, "Yes"), (cy, "Maybe"), (self.zoe, "No"), (cy, "Yes")):
            self.answer(page, reply)
        expect(ada.locator("#next-evening .who")).to_contain_text("Ada Ben Cy")
        assert "DTSTART:20310306T200000Z" in self.visit("/healthz").request.get(self.feed).text()
        self.it_is(6, 19, 1)
        assert self.letter("Reminder: Thursday Bounty")["To"] == "ben@example.org"

        event = self.take_seats(6, ada, ben, cy)
        felt = event.felts[0]
        all_in(felt, "Ben", "Ada")
        ada.locator("#rebuy-or-leave button.gold").click()
        expect(ada.locator("#announcer")).to_contain_text("Ada rebuys")
        all_in(felt, "Ben", "Cy")
        cy.locator("#no-rebuy").tap()
        expect(ada.locator("#announcer")).to_contain_text(
            "and wins a bounty of 100. Nothing more can be bought."
        )
        next_hand(felt)
        event.direct(directing.change_level, by=known("Ada"), level=2)
        fold_round(felt)
        next_hand(felt)
        menu(ben, "Propose a deal")
        ben.get_by_label("In amounts that I type").check()
        ben.get_by_label("Share of Ada").fill("180")
        ben.get_by_label("Share of Ben").fill("220")
        button(ben, "Propose the deal").tap()
        expect(ada.locator("#announcer")).to_contain_text("Ben proposes a deal")
        fold_round(felt)
        for page in (ada, ben):
            page.locator("#accept-deal:enabled").click()
        eventually(lambda: event.row.is_over)
        assert event.results == {"Ben": (1, 220), "Ada": (2, 180), "Cy": (3, 0)}

    def send_the_morning_after_round(self):
        ada, cy = self.ada, self.cy
        # His share of the deal, Cy's bounty and his own.
        assert "1st Ben (won 420" in self.posted("result of Thursday Bounty")
        self.it_is(7, 8)
        self.go_home(cy)
        cy.locator("#last-results").get_by_role("link").first.tap()
        expect(cy.locator("#stacks")).to_be_visible(timeout=60_000)
        expect(cy.locator("#knock-outs")).to_contain_text(re.compile("Ben.*Cy", re.S))
        expect(cy.locator("#movement")).to_contain_text("19.3")
        expect(cy.locator("#as-text")).to_have_value(re.compile("Ben.*Ada.*Cy", re.S))
        ada.goto(cy.url)
        cy.locator("#biggest-pots").get_by_role("link").first.tap()
        button(cy, "End").tap()
        expect(cy.locator("#log")).to_contain_text("Ben wins")

        button(ada, "Publish a link").click()
        stranger = self.visit(ada.get_by_label("Link to the results").input_value(), size=PHONE)
        expect(stranger.locator("#result")).to_contain_text(re.compile("Ben.*Ada.*Cy", re.S))
        picture = stranger.locator("meta[property='og:image']").get_attribute("content")
        assert stranger.request.get(picture).body().startswith(b"\x89PNG")
        assert self.home.split("/")[-2] not in stranger.content()
        button(ada, "Withdraw the link").click()
        expect(button(ada, "Publish a link")).to_be_visible()
        assert stranger.reload().status == 404

    def play_a_cash_night(self):
        ada, cy = self.ada, self.cy
        self.it_is(11, 20)
        cy.goto("/help/")
        ada.goto(f"{self.home}open/cash/")
        ada.get_by_label("Name of the night").fill("Tuesday Cash")
        ada.get_by_label("Now", exact=True).check()
        button(ada, "Open the table").click()
        expect(cy.locator("[data-notice=club-open]")).to_contain_text("Tuesday Cash")
        self.go_home(cy)
        button(cy, "Take a seat").tap()
        felt = Felt(Table.objects.get(title="Tuesday Cash"))
        call_until(lambda: felt.table.hands.exists(), ada, cy)
        button(ada, "Host").click()
        button(ada, "Close the table").click()
        button(ada, "Yes").click()
        call_until(lambda: felt.table.status == "closed", ada, cy)
        self.posted("result of Tuesday Cash")
        cy.goto(f"{self.home}archive/cash/")
        expect(cy.locator("#cash-totals tbody tr")).to_have_count(2)
        assert sum(result.net for result in felt.table.evening.results.all()) == 0

    def play_the_next_date(self):
        for page in (self.ada, self.ben, self.cy, self.zoe):
            self.answer(page, "Yes")
        event = self.take_seats(13, self.ada, self.ben, self.cy, self.zoe)
        felt = event.felts[0]
        for name, page in (("Ben", self.ben), ("Ada", self.ada)):
            all_in(felt, "Zoë", name)
            page.locator("#no-rebuy").click()
            eventually(lambda name=name: event.entry(name).state == "out")
        # Only prize places are left, so rebuys have closed.
        all_in(felt, "Zoë", "Cy")
        eventually(lambda: event.row.is_over)

    def enter_and_correct_a_night_at_the_pub(self):
        ada = self.ada
        self.go_home(ada)
        ada.locator("#next-evening").get_by_text("Manage").click()
        link(ada, "Call off").click()
        button(ada, "Call off this and all later dates").click()
        assert "STATUS:CANCELLED" in ada.request.get(self.feed).text()

        self.it_is(20, 23)
        ada.goto(f"{self.home}nights/new/")
        ada.locator("#id_text").fill(PASTED)
        button(ada, "Check the results").click()
        button(ada, "Save the results").click()
        expect(ada.get_by_text("Saved 1 night.")).to_be_visible()
        link(ada, "Standings").click()
        assert [row[1:3] for row in standings_on(ada)[1:3]] == [["Ben", "40.5"], ["Cy", "39.9"]]

        link(ada, "Archive").click()
        ada.locator("#archive li a").first.click()
        link(ada, "Correct").click()
        ada.get_by_label("Place in row 2", exact=True).fill("4")
        ada.get_by_label("Place in row 4", exact=True).fill("2")
        ada.locator("#id_reason").fill("Written down the wrong way round")
        button(ada, "Save the correction").click()
        expect(ada.get_by_text("The correction is saved.")).to_be_visible()

    def close_the_season(self):
        ada, ben = self.ada, self.ben
        link(ada, "Standings").click()
        assert standings_on(ada) == STANDINGS
        ada.get_by_role("link", name="Close this season").click()
        button(ada, "Close the season").click()
        expect(ada.locator(".champion strong")).to_have_text("Ada")
        ben.goto(f"{self.home}standings/")
        assert standings_on(ben) == STANDINGS
        link(ben, "Record of corrections").tap()
        expect(ben.get_by_text("Written down the wrong way round")).to_be_visible()


@pytest.fixture
def weeks(site, visit, tmp_path):
    system, mail = SystemClock(tmp_path), MailServer("smtp", *make_certificate(tmp_path))
    (folder := tmp_path / "chat").mkdir()
    mail.controller.start()
    with webhook_server(folder) as chat, clock.replaced_by(system.now):
        weeks = Weeks(visit, system, mail, chat)
        weeks.it_is(3, 12)
        chat.allow()
        outside = {"EMAIL_URL": mail.url(), "SSL_CERT_FILE": chat.certificate}
        site.serve(FIFTHSTREET_URL=site.url, **outside, **system.environment)
        yield weeks
    mail.controller.stop()


def test_a_club_runs_for_three_weeks(weeks):
    weeks.found_and_join()
    weeks.ask_for_mail_and_a_calendar()
    weeks.set_up_the_season()
    weeks.play_with_a_rebuy_and_a_deal()
    weeks.send_the_morning_after_round()
    weeks.play_a_cash_night()
    weeks.play_the_next_date()
    weeks.enter_and_correct_a_night_at_the_pub()
    weeks.close_the_season()
    assert {credits(known(name)) for name in ("Ada", "Ben", "Cy", "Zoë")} == {10_000}
