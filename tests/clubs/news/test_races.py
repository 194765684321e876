"""Two workers at once, and a slow service."""

from threading import Thread

import pytest
from django.db import connection, transaction

from tests.clubs.news.words import connect, plan, subscribe
from tests.support.programs import eventually
from tests.support.racing import race
from tests.support.vocabulary import known
from tournaments.clubs.news import clearing, tasks
from tournaments.clubs.news.webhooks import managing
from tournaments.models import WebhookPost


@pytest.fixture
def club(committed_club, chat):
    chat.allow()
    return committed_club


def test_workers_that_run_together_send_each_thing_once_and_one_post_at_a_time(club, chat, mailoutbox):
    connect(club, chat.discord_url)
    for name in ("Ada", "Ben", "Cy"):
        subscribe(club, name, wants_plans=True)
    plan(club, "First")
    plan(club, "Second")
    assert race(*[tasks.send.run] * 3) == [None] * 3
    assert len({(*it.to, it.subject) for it in mailoutbox}) == len(mailoutbox) == 6
    assert len(chat.posts) == 1 and "First" in chat.texts[0]


def test_slow_services_are_waited_for_together_and_on_one_thread(club, chat):
    connect(club, chat.discord_url)
    connect(club, chat.slack_url)
    plan(club)
    chat.may_answer.clear()
    worker = Thread(target=lambda: (tasks.send(), connection.close()))
    worker.start()
    try:
        eventually(lambda: len(chat.posts) == 2)
        connect(club, f"{chat.discord_url}2")
        plan(club)
        tasks.send()
        assert len(chat.posts) == 2
    finally:
        chat.may_answer.set()
        worker.join()


@pytest.mark.postgresql
def test_removing_a_webhook_cannot_fail_the_game_that_is_posting_to_it(club, chat, time):
    webhook, ada = connect(club, chat.discord_url), known("Ada")
    with transaction.atomic():
        plan(club)
        assert race(lambda: managing.remove(club_id=club.pk, by=ada, webhook_id=webhook.pk)) == [None]
    tasks.send()
    time.jump(2 * 24 * 3600)
    clearing.clear_away()
    assert not chat.posts and not WebhookPost.objects.exists()
