"""A club's mail: asking for it, what is sent and when, and stopping it."""

import re
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from unittest.mock import patch

import environ
import pytest
from django.test import Client

from accounts.models import Club, Member, User
from accounts.time_zones import moment_words
from config.privacy import erasure
from config.privacy.download import own_data
from tests.clubs.club import browser_of, club_event, club_of
from tests.clubs.news.words import answer, cancel, change, give_address, move, plan, subscribe, work
from tests.support.mail_server import MailServer, make_certificate
from tests.support.vocabulary import known
from tournaments.clubs.news import clearing, tasks
from tournaments.clubs.news.mail import sending
from tournaments.models import Letter, Subscription


@pytest.fixture
def sent(mailoutbox):
    """Who has been sent what kind of letter since it was last asked."""

    def sent():
        new = [
            f"{it.to[0].partition('@')[0]} {re.search(r'[A-Z][a-z]+(?=:)|Confirm', it.subject)[0]}"
            for it in mailoutbox
        ]
        mailoutbox.clear()
        return sorted(new)

    return sent


def ask(club, name, **wishes):
    return browser_of(name).post(f"/c/{club.code}/alerts/", wishes or {"wants_plans": "on"}, follow=True)


def last_link(message):
    return re.findall(r"http://poker.test(\S+)", message.body)[-1]


def test_nothing_but_one_plain_question_goes_to_an_address_until_its_owner_agrees(
    club, time, mailoutbox, sent
):
    give_address("Ben")
    for _ in range(2):
        assert "One step is left" in ask(club, "Ben").text
    plan(club)
    work(time)
    question = mailoutbox[0]
    assert sent() == ["ben Confirm"]
    assert "Ben" not in question.body and club.name not in question.body + question.subject
    stranger = Client()
    assert club.name not in stranger.get(last_link(question)).text
    assert not Subscription.objects.get().is_confirmed
    time.jump(1)
    assert "is confirmed" in (page := stranger.post(last_link(question)).text) and club.code not in page
    plan(club)
    work(time)
    assert sent() == ["ben Planned"]
    assert "Mail is on" in ask(club_of("Ben", name="Other"), "Ben").text
    work(time)
    assert sent() == []


def test_a_new_address_must_be_confirmed_and_not_by_the_old_ones_link(club, time, mailoutbox, sent):
    old_link = f"/club-mail/confirm/{subscribe(club, 'Ben', wants_plans=True).confirming_token}/"
    give_address("Ben", "other@example.org")
    assert "Your address has changed" in browser_of("Ben").get(f"/c/{club.code}/alerts/").text
    assert Client().post(old_link).status_code == 404
    for _ in range(2):
        plan(club)
        work(time)
    assert sent() == ["other Confirm"]
    assert Client().post(old_link).status_code == 404


def test_an_address_is_asked_five_times_an_hour_at_most(club, time, sent):
    give_address("Ben")
    ask(club, "Ben")
    for _ in range(5):
        work(time)
        page = browser_of("Ben").post(f"/c/{club.code}/alerts/ask-again/", follow=True)
    work(time)
    assert sent() == ["ben Confirm"] * 5 and "Too many links" in page.text


def test_the_page_says_why_there_can_be_no_mail(club, settings):
    assert "has no email address" in ask(club, "Ben").text
    User.objects.filter(name="Ben").update(is_guest=True)
    assert "a guest has none" in ask(club, "Ben").text
    give_address("Cy")
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    assert "This site sends no mail" in ask(club, "Cy").text
    assert not Subscription.objects.exists()


def test_a_site_that_has_lost_its_address_sends_nothing(club, time, settings, sent):
    subscribe(club, "Ben", wants_plans=True)
    settings.SITE_URL = ""
    plan(club)
    work(time)
    assert sent() == [] and not tasks._is_anything_due()


def test_a_plan_a_move_and_a_cancellation_are_each_mailed_once_in_the_clubs_zone(
    club, time, mailoutbox, sent
):
    subscribe(club, "Ben", wants_plans=True)
    subscribe(club, "Cy", reminder=15)
    evening = plan(club)
    work(time)
    assert (
        mailoutbox[0].subject == "[Thursday Club] Planned: Cash night, Sunday 7 March, 14:00 (New York time)"
    )
    assert f"http://poker.test/evenings/{evening.pk}/" in mailoutbox[0].body
    assert club.code not in mailoutbox[0].body
    assert sent() == ["ben Planned"]
    change(evening, title="Renamed")
    move(evening, days=7)
    work(time)
    assert "Renamed has moved to Sunday 14 March, 15:00 (New York time)." in mailoutbox[0].body
    assert sent() == ["ben Moved"]
    cancel(evening)
    work(time)
    work(time, days=9, minutes=-15)
    assert sent() == ["ben Cancelled"]


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        ("UTC", "19:00 (UTC)"),
        ("Etc/GMT+5", "14:00 (UTC-0500)"),
        ("Asia/Ho_Chi_Minh", "02:00 (Ho Chi Minh time)"),
    ],
)
def test_a_zone_is_named_so_that_nobody_misreads_it(zone, words):
    assert moment_words(datetime(2027, 3, 5, 19, tzinfo=UTC), zone).endswith(words)


def test_news_that_is_overtaken_before_it_is_sent_is_left_out(club, time, sent):
    subscribe(club, "Ben", wants_plans=True)
    evening = plan(club)
    with patch.object(sending, "send_due"):
        work(time)
    cancel(evening)
    work(time)
    assert sent() == ["ben Cancelled"]


def test_each_is_reminded_once_at_their_own_time_unless_they_said_no(club, time, sent):
    for name, minutes in (("Ada", 1440), ("Ben", 60), ("Cy", 60)):
        subscribe(club, name, reminder=minutes)
    answer(plan(club), "Cy", "no")
    work(time, days=1, seconds=-1)
    assert sent() == []
    work(time, seconds=1)
    assert sent() == ["ada Reminder"]
    work(time, hours=23)
    assert sent() == ["ben Reminder"]
    ask(club, "Ben", reminder=15)
    work(time, minutes=45)
    assert sent() == []


def test_a_reminder_follows_a_moved_start_and_those_reminded_hear_of_the_move(club, time, sent):
    subscribe(club, "Ben", reminder=60)
    evening = plan(club, hours=2)
    move(evening, hours=1)
    work(time, hours=1)
    assert sent() == []
    work(time, hours=1)
    assert sent() == ["ben Reminder"]
    move(evening, minutes=-5)
    work(time)
    assert sent() == ["ben Moved"]
    move(evening, days=1)
    work(time)
    assert sent() == ["ben Moved"]
    work(time, days=1)
    assert sent() == ["ben Reminder"]
    cancel(evening)
    work(time)
    assert sent() == ["ben Cancelled"]


def test_short_notice_makes_one_letter_each(club, time, sent):
    subscribe(club, "Ben", reminder=1440)
    subscribe(club, "Cy", reminder=1440, wants_plans=True)
    plan(club, minutes=30)
    work(time)
    work(time, minutes=15)
    assert sent() == ["ben Reminder", "cy Planned"]


def test_a_reminder_that_has_just_come_due_goes_to_one_who_asks_for_it_now(club, time, sent):
    subscribe(club, "Ben", reminder=15)
    plan(club, minutes=50)
    work(time)
    time.jump(60)
    ask(club, "Ben", reminder=60, wants_plans="on")
    work(time)
    assert sent() == ["ben Reminder"]


@pytest.mark.parametrize(
    ("minutes", "late", "letters"), [(1440, 59, 1), (1440, 60, 0), (15, 14, 1), (15, 15, 0)]
)
def test_no_reminder_follows_a_long_outage_or_the_start(club, time, sent, minutes, late, letters):
    subscribe(club, "Ben", reminder=minutes)
    plan(club)
    work(time)
    work(time, days=2, minutes=late - minutes)
    assert len(sent()) == letters


def test_a_reminder_says_what_is_left_to_do(club, time, mailoutbox):
    for name in ("Ada", "Ben", "Cy"):
        subscribe(club, name, reminder=15)
    club_event(club, time).register("Ada")
    answer(club.evenings.get(), "Ben", "yes")
    work(time)
    for message, words in zip(
        mailoutbox, ("You are registered", "not registered yet", "Say whether"), strict=True
    ):
        assert words in message.body


@pytest.mark.parametrize("is_queued", [False, True])
@pytest.mark.parametrize(
    "fate", ["removed", "suspended", "banned", "deleted", "no address", "club suspended"]
)
def test_nothing_goes_to_somebody_who_is_shut_out(club, time, sent, fate, is_queued):
    subscribe(club, "Ben", wants_plans=True)
    plan(club)
    if is_queued:
        with patch.object(sending, "send_due"):
            work(time)
    ben = User.objects.filter(name="Ben")
    {
        "removed": lambda: Member.objects.filter(user__name="Ben").update(state="removed"),
        "suspended": lambda: ben.update(suspended_until=time.now + timedelta(days=1)),
        "banned": lambda: ben.update(is_banned=True, is_active=False),
        "deleted": lambda: erasure.erase(ben.get()),
        "no address": lambda: ben.update(email=""),
        "club suspended": lambda: Club.objects.update(suspended_at=time.now),
    }[fate]()
    work(time)
    assert sent() == [] and not tasks._is_anything_due()
    assert Subscription.objects.exists() == (fate != "deleted")


def test_a_mail_programs_one_click_unsubscribes_from_that_club_and_a_scanner_does_not(club, time, mailoutbox):
    subscribe(club, "Ben", wants_plans=True)
    other = subscribe(club_of("Ben", name="Other"), "Ben", wants_plans=True)
    plan(club)
    work(time)
    headers, link = mailoutbox[0].extra_headers, last_link(mailoutbox[0])
    assert headers["List-Unsubscribe"] == f"<http://poker.test{link}>"
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    program = Client(enforce_csrf_checks=True)
    assert "Unsubscribe</button>" in program.get(link).text and Subscription.objects.count() == 2
    for _ in range(2):
        assert "You are unsubscribed" in program.post(link, {"List-Unsubscribe": "One-Click"}).text
    assert Subscription.objects.get() == other


def test_names_cannot_break_or_forge_a_header(club, time, mailoutbox):
    Club.objects.update(name="Café\r\nBcc: x@example.org")
    subscribe(club, "Ben", wants_plans=True)
    plan(club, "=?utf-8?q?=0Aforged?= <&>")
    work(time)
    message = message_from_bytes(mailoutbox[0].message().as_bytes(), policy=policy.default)
    assert (
        message["Subject"]
        .strip()
        .startswith("[Café Bcc: x@example.org] Planned: = ?utf-8?q?=0Aforged?= <&>, ")
    )
    assert (message["Bcc"], message["From"]) == (None, "Fifth Street <poker@localhost>")


def test_a_letter_whose_worker_died_goes_again_under_the_same_id(club, time, mailoutbox):
    subscribe(club, "Ben", wants_plans=True)
    plan(club)
    died = []

    def die(messages):
        died.extend(messages)
        raise SystemExit

    with (
        patch("django.core.mail.backends.locmem.EmailBackend.send_messages", side_effect=die),
        pytest.raises(SystemExit),
    ):
        work(time)
    work(time, minutes=4)
    assert not mailoutbox
    work(time, minutes=1)
    assert [it.extra_headers["Message-ID"] for it in mailoutbox] == [died[0].extra_headers["Message-ID"]]


@pytest.fixture
def mail_server(tmp_path, settings):
    server = MailServer("smtp", *make_certificate(tmp_path))
    for name, value in environ.Env.email_url_config(server.url()).items():
        setattr(settings, name, value)
    server.controller.start()
    yield server
    server.controller.stop()


@pytest.mark.once
@pytest.mark.parametrize(("command", "arrive"), [("MAIL", 2), ("DATA", 2), ("RCPT", 0)])
def test_a_real_server_is_tried_again_unless_it_refuses_the_address_for_good(
    club, time, mail_server, caplog, command, arrive
):
    for name in ("Ben", "Cy"):
        subscribe(club, name, wants_plans=True)
    plan(club)
    mail_server.refused_command = command
    work(time)
    assert "did not take the last message" in browser_of("Ben").get(f"/c/{club.code}/alerts/").text
    assert caplog.text and "example.org" not in caplog.text
    mail_server.refused_command = None
    work(time, seconds=9)
    assert not mail_server.received
    work(time, seconds=1)
    assert len(mail_server.received) == arrive == 2 - Subscription.objects.exclude(failed_at=None).count()
    for message in mail_server.received:
        assert re.fullmatch(r"<http://poker.test/club-mail/stop/\w+/>", message["List-Unsubscribe"].strip())


def test_a_quiet_site_pays_one_query_and_old_letters_are_cleared(club, time, django_assert_num_queries):
    subscription = subscribe(club, "Ben", wants_plans=True)
    plan(club)
    work(time)
    with django_assert_num_queries(1):
        work(time, hours=1)
    data = "".join(own_data(known("Ben")))
    assert '"kind": "planned"' in data and '"wants_plans": true' in data and subscription.token not in data
    time.jump(8 * 24 * 3600)
    clearing.clear_away()
    assert not Letter.objects.exists()
