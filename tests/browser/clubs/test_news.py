"""A club's notices, mail, calendar and webhooks in Chromium, with a real worker and servers on loopback."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts import clock
from tests.browser.playing import PHONE, button
from tests.clubs.club import club_event, club_of
from tests.clubs.news.words import give_address
from tests.support.mail_server import MailServer, make_certificate
from tests.support.programs import eventually
from tests.support.vocabulary import known
from tests.support.webhook_server import SECRET, Answer, webhook_server

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]


def test_a_member_on_a_phone_gets_a_reminder_a_calendar_and_a_notice(site, visit, inspect, tmp_path, request):
    mail = MailServer("smtp", *make_certificate(tmp_path))
    mail.controller.start()
    request.addfinalizer(mail.controller.stop)
    club = club_of("Ada", "Ben", "Cy", name="The Wednesday Night Wilmington Wanderers")
    give_address("Ben", "benjamin.featherstonehaugh@mail.example.org")
    site.serve(FIFTHSTREET_URL=site.url, EMAIL_URL=mail.url(), FIFTHSTREET_PACE=100)

    def link_in_letter(number):
        eventually(lambda: len(mail.received) >= number)
        return re.findall(r"http\S+", mail.received[number - 1].get_content())[-1]

    ben = visit(f"/c/{club.code}/settings/", user=known("Ben"), size=PHONE)
    ben.get_by_role("link", name="Mail and calendar").click()
    inspect(ben, "news-alerts-off")
    ben.get_by_label("Reminder").select_option(label="An hour before")
    button(ben, "Save").click()
    button(ben, "Get my calendar address").click()
    feed = ben.get_by_label("Calendar address").input_value()
    inspect(ben, "news-alerts-unconfirmed")
    button(ben, "Renew or stop…").click()
    inspect(ben, "news-renew")
    ben.keyboard.press("Escape")

    mailbox = visit(link_in_letter(1), size=PHONE)
    inspect(mailbox, "news-confirm")
    button(mailbox, "Yes, send it here").click()
    expect(ben.get_by_text("Mail is on")).to_be_visible()

    event = club_event(club, None, starts_at=clock.now() + timedelta(minutes=45))
    mailbox.goto(link_in_letter(2))
    assert "Reminder: Friday" in mail.received[1]["Subject"]
    assert "SUMMARY:Friday" in mailbox.request.get(feed).text()
    inspect(mailbox, "news-unsubscribe")
    button(mailbox, "Unsubscribe").click()
    expect(mailbox.get_by_role("heading", name="You are unsubscribed")).to_be_visible()

    ben.goto("/help/club-news/")
    inspect(ben, "news-notice")
    button(ben, "Dismiss").click()
    expect(ben.locator(".notice")).to_have_count(0)
    for name in ("Ada", "Cy"):
        event.register(name)
    # Through the site, whose own process tells its pages.
    console = visit(f"{event.row.get_absolute_url()}console/", user=known("Ada"))
    button(console, "Start now").click()
    console.locator("dialog[open] button.gold").click()
    ben.locator("[data-notice=club-open]").get_by_role("link", name="Play").click()
    expect(ben).to_have_url(re.compile(event.row.code))


def test_a_manager_adds_a_webhook_and_watches_its_tests_arrive(site, visit, inspect, tmp_path):
    club = club_of("Ada")
    with webhook_server(tmp_path) as chat:
        chat.allow()
        site.serve(SSL_CERT_FILE=chat.certificate)
        ada = visit(f"/c/{club.code}/settings/", user=known("Ada"), size=PHONE)
        ada.get_by_role("link", name="Discord and Slack").click()
        ada.get_by_label("Webhook address").fill(chat.discord_url.replace("https", "http"))
        button(ada, "Add the webhook").click()
        ada.get_by_text("Where to find its address").click()
        inspect(ada, "news-webhook-refused")
        ada.get_by_label("Webhook address").fill(chat.discord_url)
        ada.get_by_label("Channel").fill("#poker")
        button(ada, "Add the webhook").click()

        button(ada, "Send a test").click()
        expect(ada.locator("[data-outcome=delivered]")).to_be_visible()
        assert "a test" in chat.texts[0]
        inspect(ada, "news-webhook-delivered")
        chat.answers.append(Answer(404))
        button(ada, "Send a test").click()
        expect(ada.get_by_text("It is switched off")).to_be_visible()
        inspect(ada, "news-webhook-gone")
        assert SECRET not in ada.content() + site.log.read_text()

        button(ada, "Remove…").click()
        inspect(ada, "news-webhook-removing")
        button(ada, "Remove the webhook").click()
        expect(ada.get_by_text("The webhook is removed.")).to_be_visible()
