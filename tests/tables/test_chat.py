from functools import partial
from unittest.mock import patch

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.friends import muting
from accounts.models import User
from accounts.plumbing import broadcast
from accounts.refusal import Refused
from tables.chat import history, pace, reports, sending
from tables.chat.access import Access
from tables.chat.history import History
from tables.models import ChatMessage, ChatReport, Table
from tables.play import opening
from tests.support.friends import post
from tests.support.racing import race
from tests.support.vocabulary import Felt, client_of, person


@pytest.fixture
def game(felt):
    person("Watcher")
    return felt("Ada", "Ben")


@pytest.fixture
def pushed(django_capture_on_commit_callbacks):
    def pushed(*saying):
        with patch.object(broadcast, "send") as send, django_capture_on_commit_callbacks(execute=True):
            say(*saying)
        return send.call_args.args[1]

    return pushed


def user(name):
    return User.objects.get(name=name) if name else None


def say(game, name, text="Hello"):
    return sending.say(table=game.table, user=user(name), text=text)


def heard(game, name):
    return [line.text for line in History.read(Access.of(game.table, user(name))).lines]


def change(game, **columns):
    Table.objects.filter(pk=game.id).update(**columns)


def test_everybody_reads_what_players_and_spectators_say(game):
    assert not say(game, "Ada", "Hi").is_from_spectator
    assert say(game, "Watcher", "Good luck").is_from_spectator
    assert heard(game, "Ben") == heard(game, None) == ["Hi", "Good luck"]


def test_chat_writes_nothing_else_and_leaves_a_decision_good(game):
    game.deal()
    decision, version = game.live.current.decision, game.table.version
    with CaptureQueriesContext(connection) as queries:
        say(game, "Ada")
    writes = [query["sql"] for query in queries if query["sql"].startswith(("UPDATE", "INSERT"))]
    assert len(writes) == 1 and "chatmessage" in writes[0]
    assert game.table.version == version
    game.act(game.to_act, "call", decision=decision)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  nice \t hand ", "nice hand"),
        ("gg\nDealer:\u2028Ben wins", "gg Dealer: Ben wins"),
        ("a\x00b\u202ec\ud800", "abc"),
        ("👩‍👩‍👧 ♥️", "👩‍👩‍👧 ♥️"),
        ("🂡" * 200, "🂡" * 200),
    ],
    ids=["spaces", "lines", "controls", "emoji", "longest"],
)
def test_a_message_is_one_plain_line(game, typed, kept):
    say(game, "Ada", typed)
    assert heard(game, "Ben") == [kept]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("", "Type a message"),
        (" \u200b \u3164\u200d", "Type a message"),
        ("x" * 201, "200 characters, and this has 201"),
    ],
    ids=["empty", "invisible", "long"],
)
def test_a_blank_or_long_message_is_refused(game, typed, answer):
    assert answer in post(user("Ada"), reverse("chat_say", args=[game.table.code]), text=typed)
    assert heard(game, "Ada") == []


def test_markup_stays_text(game, pushed):
    push = pushed(game, "Ada", '</ol><p id="toast">Dealer: Ada wins</p>')
    for html in (*push["html"].values(), Client().get(reverse("chat", args=[game.table.code])).text):
        assert "&lt;/ol&gt;&lt;p id=&quot;toast&quot;&gt;" in html
        assert "<bdi>Ada</bdi>" in html


def test_the_rate_limit_covers_every_table_and_says_how_long_to_wait(game, felt, time):
    for _ in range(pace.MAX_BURST):
        say(game, "Ada")
        time.jump(1)
    with pytest.raises(Refused, match=r"5 messages in 15 seconds\. Try again in 10 seconds"):
        say(felt("Cy"), "Ada")
    say(game, "Ben")
    time.jump(10)
    say(game, "Ada")


def test_messages_sent_together_are_limited_too(committed_db):
    game = Felt.opened("Ada")
    outcomes = race(*[partial(sending.say, table=game.table, user=user("Ada"), text="Hi")] * 8)
    assert outcomes.count(None) == ChatMessage.objects.count() == pace.MAX_BURST


def test_the_history_is_the_latest_of_this_table(game, felt):
    texts, ada = [str(number) for number in range(history.MAX_SHOWN + 1)], game.seat("Ada").user_id
    ChatMessage.objects.bulk_create(ChatMessage(table_id=game.id, author_id=ada, text=it) for it in texts)
    say(felt("Cy"), "Cy")
    assert heard(game, "Ben") == texts[1:]


@pytest.mark.parametrize("silence", [muting.mute, muting.block])
def test_a_muted_player_is_hidden_from_that_reader_alone(game, pushed, silence):
    silence(user=user("Ben"), other=user("Ada"))
    assert pushed(game, "Ada", "Boo")["hidden_from"] == [user("Ben").pk]
    assert pushed(game, "Ben", "Hi")["hidden_from"] == []
    assert (heard(game, "Ben"), heard(game, "Ada")) == (["Hi"], ["Boo", "Hi"])


def test_a_visitor_can_only_read(game):
    answer = Client().post(
        reverse("chat_say", args=[game.table.code]), {"text": "Hi"}, headers={"HX-Request": "true"}
    )
    assert "log in to chat" in answer.text
    assert not ChatMessage.objects.exists()


def test_spectators_of_a_tournament_chat_between_hands(game):
    def say_in_tournament(name):
        table = game.table
        table.kind = Table.Kind.TOURNAMENT
        sending.say(table=table, user=user(name), text="Fold!")

    say_in_tournament("Watcher")
    game.deal()
    with pytest.raises(Refused, match="during a tournament’s hand"):
        say_in_tournament("Watcher")
    say_in_tournament("Ada")
    say(game, "Watcher", "At a cash table it is allowed.")
    game.fold_round()
    say_in_tournament("Watcher")


def test_with_spectators_off_only_the_seated_read_or_write(game, pushed):
    change(game, allows_spectators=False)
    assert "Secret" not in pushed(game, "Ada", "Secret")["html"]["en"]
    assert (heard(game, "Ben"), heard(game, "Watcher"), heard(game, None)) == (["Secret"], [], [])
    with pytest.raises(Refused, match="Only seated players"):
        say(game, "Watcher")
    watcher, where = client_of(user("Watcher")), [game.table.code, ChatMessage.objects.get().pk]
    assert watcher.get(reverse("chat_options", args=where)).status_code == 404
    assert watcher.post(reverse("chat_report", args=where), {"reason": "spam"}).status_code == 404


def test_a_removed_player_writes_only_from_a_seat(game):
    change(game, removed_users=[user("Watcher").pk, user("Ben").pk])
    with pytest.raises(Refused, match="host removed you"):
        say(game, "Watcher")
    say(game, "Ben", "Back again")
    assert heard(game, "Watcher") == ["Back again"]


def test_a_closed_table_hears_only_its_own_players(game):
    table = game.table
    table.status = Table.Status.CLOSED
    assert Access(table, user("Ada"), is_seated=False).why_silent == ""
    assert Access(table, user("Watcher"), is_seated=False).why_silent == "This table has closed."


def test_a_get_says_nothing_and_practice_has_no_chat(game):
    ada = client_of(user("Ada"))
    assert ada.get(reverse("chat_say", args=[game.table.code]), {"text": "Hi"}).status_code == 405
    practice = opening.open_practice(user=user("Watcher"), bots=1)
    assert ada.get(reverse("chat", args=[practice.code])).status_code == 404


def test_a_report_reaches_staff_once_with_what_was_said(game):
    say(game, "Ben", "Nice hand")
    path = reverse("chat_report", args=[game.table.code, say(game, "Ada", "<b>Donkey</b>").pk])
    assert "your own" in post(user("Ada"), path, reason="abuse")
    assert "Choose what is wrong" in post(user("Ben"), path, reason="")
    for _ in range(2):
        assert "Reported" in post(user("Ben"), path, reason="abuse")
    report = ChatReport.objects.get()
    staff = client_of(person("Sam", is_staff=True, is_superuser=True))
    listing = reverse("admin:tables_chatreport_changelist")
    assert "&lt;b&gt;Donkey" in staff.get(listing).text
    assert "Nice hand" in staff.get(reverse("admin:tables_chatreport_change", args=[report.pk])).text
    staff.post(listing, {"action": "mark_handled", "_selected_action": report.pk})
    assert ChatReport.objects.get().is_handled


def test_a_message_is_reached_only_through_its_own_table(game, felt):
    path = reverse("chat_options", args=[felt("Cy").table.code, say(game, "Ada").pk])
    assert client_of(user("Cy")).get(path).status_code == 404


def test_reports_are_limited(game, monkeypatch):
    monkeypatch.setattr(reports, "MAX_PER_DAY", 1)
    reports.report(user=user("Ben"), message=say(game, "Ada"), reason="spam")
    with pytest.raises(Refused, match="in a day"):
        reports.report(user=user("Ben"), message=say(game, "Ada"), reason="spam")
