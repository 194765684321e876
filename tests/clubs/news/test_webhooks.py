"""Looking after a club's webhooks, and delivering their posts to a real HTTPS server."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import transaction

from accounts.clubs.signals import club_erasing
from accounts.models import Club, SiteSettings
from accounts.refusal import Refused
from tests.clubs.club import browser_of, club_event, finished_night
from tests.clubs.news.words import cancel, change, connect, move, plan, work
from tests.support.webhook_server import SECRET, Answer
from tournaments.clubs.news import tasks
from tournaments.clubs.news.webhooks import transport, verdicts
from tournaments.clubs.records import announce
from tournaments.clubs.signals import News
from tournaments.models import Webhook, WebhookPost


@pytest.fixture
def webhook(club, chat):
    chat.allow()
    return connect(club, chat.discord_url)


def press(webhook, do, **fields):
    path = f"/c/{webhook.club.code}/webhooks/{webhook.pk}/"
    return browser_of("Ada").post(path, {"do": do, **fields}, follow=True).text


def drain(time):
    while WebhookPost.objects.exists():
        work(time, seconds=5)


def state():
    webhook = Webhook.objects.get()
    return webhook.outcome, webhook.is_on, webhook.posts.count()


def test_a_manager_adds_tests_changes_and_removes_one_and_never_sees_its_address_again(club, chat, time):
    chat.allow()
    ada, path = browser_of("Ada"), f"/c/{club.code}/webhooks/"
    refused = ada.post(path, {"address": chat.slack_url, "label": "#poker"}).text
    assert "Choose evenings, results or both" in refused and 'value="#poker"' in refused
    for _ in range(2):
        page = ada.post(path, {"address": chat.slack_url, "posts_results": "on"}, follow=True).text
    webhook = Webhook.objects.get()
    assert SECRET not in page and f"{chat.host}/…{SECRET[-4:]}" in page
    press(webhook, "test")
    assert "1 message is waiting" in press(webhook, "test") and not chat.posts
    work(time)
    assert chat.texts == ["Thursday Club: a test\nFifth Street can post here."]
    assert "Delivered." in ada.get(path).text
    plan(club)
    assert not WebhookPost.objects.exists()
    press(webhook, "save", posts_evenings="on")
    plan(club)
    assert WebhookPost.objects.exists()
    press(webhook, "remove")
    assert "has been removed" in press(webhook, "test") and not WebhookPost.objects.exists()


def test_a_club_has_five_at_most_and_they_go_with_it(club, chat, webhook):
    for number in range(4):
        connect(club, f"{chat.discord_url}{number}")
    with pytest.raises(Refused, match="5 webhooks"):
        connect(club, chat.slack_url)
    club_erasing.send(Club, club=club)
    assert not Webhook.objects.exists()


@pytest.mark.light
def test_a_tournament_is_posted_from_plan_to_result_with_no_code(committed_club, chat, time):
    chat.allow()
    connect(committed_club, chat.discord_url)
    event = club_event(committed_club, time)
    work(time)
    event.register("Ada")
    event.register("Ben")
    event.start()
    event.showdown("Ben", "Ada")
    drain(time)
    link = f"<http://poker.test/evenings/{committed_club.evenings.get().pk}/>"
    planned, opened, result = chat.texts
    assert planned == f"**Thursday Club: Friday is planned**\nFriday 5 March, 14:10 (New York time)\n{link}"
    assert opened == f"**Thursday Club: Friday is open**\n{link}"
    assert result.startswith("**Thursday Club: result of Friday, Fri 5 Mar 2027**\n2 players")
    assert result.splitlines()[2:] == [
        "1st Ben (won 200, 1 knock-out)",
        "2nd Ada",
        "Luckiest in all-ins: Ben (+0.35 average stacks)",
        "Unluckiest in all-ins: Ada (−0.35 average stacks)",
        link,
    ]
    assert chat.posts[0].path == f"/api/v10/webhooks/123/{SECRET}?wait=true"
    assert chat.posts[0].headers["User-Agent"].startswith("DiscordBot (http://poker.test, ")


def test_what_is_no_news_is_not_posted(club, chat, webhook, time):
    with transaction.atomic():
        plan(club, "Undone")
        transaction.set_rollback(True)
    for news in (News.FINISHED, News.CORRECTED):
        announce(finished_night(club, "Ada", days_ago=8), news)
    evening = plan(club)
    change(evening, title="Cash")
    change(evening, News.OPENED, status="on")
    cancel(evening)
    announce(finished_night(club, "Ada", days_ago=1), News.CORRECTED)
    assert list(WebhookPost.objects.order_by("pk").values_list("kind", flat=True)) == [
        "planned",
        "open",
        "correction",
    ]


def test_a_site_with_no_fixed_address_posts_without_a_link(club, chat, webhook, time, settings):
    settings.SITE_URL = ""
    plan(club)
    work(time)
    assert chat.texts[0].endswith("(New York time)")


def test_later_posts_wait_behind_one_that_is_tried_again_ever_more_slowly(club, chat, webhook, time):
    chat.answers += [Answer(500), Answer(502)]
    move(evening := plan(club), hours=1)
    cancel(evening)
    for seconds, tries in ((0, 1), (9, 1), (1, 2), (19, 2), (1, 3), (0, 3), (1, 4), (1, 5)):
        work(time, seconds=seconds)
        assert len(chat.posts) == tries
    kinds = [text.partition("**\n")[0].split()[-1] for text in chat.texts]
    assert kinds == ["planned"] * 3 + ["moved", "cancelled"]
    assert "14:00" in chat.texts[2] and "15:00" in chat.texts[3]


def test_a_post_is_given_up_after_twelve_tries_or_when_it_is_stale(club, chat, webhook, time):
    plan(club)
    with patch.object(transport, "post_all", return_value=[transport.Reply(503)]) as post_all:
        for _ in range(13):
            work(time, hours=1)
    assert post_all.call_count == 12 and state() == ("server error", True, 0)
    plan(club, minutes=5)
    work(time, minutes=65)
    assert not chat.posts and not tasks._is_anything_due()


def test_a_429_is_waited_out(club, chat, webhook, time):
    chat.answers.append(Answer(429, {"Retry-After": "2"}, b'{"retry_after": 64.5, "global": false}'))
    plan(club)
    work(time)
    work(time, seconds=64)
    assert len(chat.posts) == 1 and state() == ("rate limited", True, 1)
    work(time, seconds=0.5)
    assert state() == ("delivered", True, 0)


@pytest.mark.parametrize(
    ("status", "headers", "body", "seconds"),
    [
        (429, {"retry-after": "30"}, b"rate_limited", 30),
        (429, {"retry-after": "-5"}, b"", 1),
        (429, {"retry-after": "99999999"}, b"[]", 86400),
        (429, {"retry-after": "nan"}, b'{"retry_after": 1e999}', 10),
        (429, {"retry-after": "soon"}, b"[" * 16000, 10),
        (503, {"retry-after": "120"}, b"", 120),
        (200, {"x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "7.5"}, b"", 7.5),
        (204, {"x-ratelimit-remaining": "4", "x-ratelimit-reset-after": "7.5"}, b"", 1),
    ],
    ids=range(8),
)
def test_the_wait_is_what_the_service_asks_within_reason(status, headers, body, seconds):
    verdict = verdicts.verdict_on(transport.Reply(status, headers, body), tries=1)
    assert verdict.wait == timedelta(seconds=seconds)


@pytest.mark.parametrize("status", [401, 403, 404, 410])
def test_a_webhook_that_is_gone_is_switched_off_until_a_manager_tests_it(
    club, chat, webhook, time, caplog, status
):
    chat.answers.append(Answer(status))
    cancel(plan(club))
    work(time)
    plan(club)
    work(time, hours=1)
    assert len(chat.posts) == 1 and state() == ("gone", False, 0)
    page = browser_of("Ada").get(f"/c/{club.code}/webhooks/").text
    assert "It is switched off" in page and f"HTTP {status}" in page
    assert "gone" in caplog.text and SECRET not in caplog.text
    press(webhook, "test")
    work(time)
    assert state() == ("delivered", True, 0)


@pytest.mark.parametrize(("status", "outcome"), [(400, "rejected"), (302, "redirected"), (307, "redirected")])
def test_a_rejection_is_not_repeated_and_a_redirect_not_followed(club, chat, webhook, time, status, outcome):
    chat.answers.append(Answer(status, {"Location": chat.slack_url}))
    plan(club)
    work(time)
    assert len(chat.posts) == 1 and state() == (outcome, True, 0)


def test_nothing_is_sent_under_a_certificate_that_is_not_trusted(
    club, chat, webhook, time, monkeypatch, caplog
):
    monkeypatch.setenv("SSL_CERT_FILE", "")
    plan(club)
    work(time)
    assert not chat.posts and state() == ("bad certificate", True, 1) and SECRET not in caplog.text


def test_an_answer_is_cut_off_by_its_size_and_by_the_whole_time(club, chat, webhook, time, monkeypatch):
    chat.answers += [Answer(429, body=b"x" * 4096, is_endless=True), Answer(429, is_endless=True, pause=0.02)]
    plan(club)
    work(time)
    assert state() == ("rate limited", True, 1)
    monkeypatch.setattr(transport, "MAX_SECONDS", 0.2)
    work(time, minutes=1)
    assert state() == ("timed out", True, 1)


def test_a_server_that_is_down_is_tried_again(club, chat, webhook, time):
    chat.shutdown()
    chat.server_close()
    plan(club)
    work(time)
    assert state() == ("unreachable", True, 1)


def test_the_host_and_the_club_are_checked_again_at_sending(club, chat, webhook, time):
    plan(club)
    SiteSettings.objects.update(webhook_hosts="")
    work(time)
    assert state() == ("host not listed", True, 0)
    chat.allow()
    plan(club)
    Club.objects.update(suspended_at=time.now)
    work(time, seconds=5)
    assert not chat.posts and not WebhookPost.objects.exists()


def test_a_post_whose_worker_died_is_sent_when_its_lease_ends(club, chat, webhook, time):
    plan(club)
    with patch.object(transport, "post_all", side_effect=SystemExit), pytest.raises(SystemExit):
        work(time)
    work(time, seconds=59)
    assert not chat.posts
    work(time, seconds=1)
    assert len(chat.posts) == 1


def test_a_post_that_cannot_be_worded_holds_up_no_other_webhook(club, chat, webhook, time):
    connect(club, chat.slack_url)
    plan(club)
    with patch("tournaments.clubs.news.webhooks.payloads._for_slack", side_effect=KeyError):
        work(time)
    assert len(chat.posts) == WebhookPost.objects.count() == 1


def test_what_a_manager_has_just_turned_off_is_not_posted_from_the_outbox(club, webhook):
    plan(club)
    announce(finished_night(club, "Ada", "Ben"), News.FINISHED)
    press(webhook, "save", posts_evenings="on")
    assert [post.kind for post in webhook.posts.all()] == ["planned"]
    press(webhook, "save", posts_results="on")
    assert not webhook.posts.exists()
