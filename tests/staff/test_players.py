import re
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.contrib.auth.models import Group
from django.test import Client
from django.urls import reverse

from accounts.models import Transfer, User
from accounts.plumbing import broadcast
from accounts.refusal import Refused
from tables.chat import reports, sending
from tables.models import ChatReport, Table
from tables.play import seat_actions
from tests.staff.desk import Desk, last_logged, path_of, staff
from tests.support.vocabulary import client_of, credits, known, person

PASSWORD = "correct horse"


@pytest.mark.once
def test_a_player_is_found_as_people_type_names(desk):
    person("Ada Lovelace", email="ada@example.org")
    for typed in ("adalove", " LOVELACE ", "ada@example"):
        assert "Ada Lovelace" in desk.read(reverse("admin:accounts_user_changelist"), q=typed)
    assert "Ada Lovelace" not in desk.read(reverse("admin:accounts_user_changelist"), q="Ben")


def test_credits_are_granted_and_taken_as_ledger_entries_with_a_reason(desk):
    ada = person("Ada")
    desk.take(ada, "grant", amount="1.5k", reason="Lost to an outage")
    assert last_logged()[1:] == ("Ada", "Granted 1,500 credits. Reason: Lost to an outage")
    desk.take(ada, "take", amount="500")
    assert credits(ada) == 11_000
    assert "Lost to an outage" in client_of(ada).get(reverse("credits")).text
    assert "has only 11,000" in desk.send(ada, "take", amount="11,001").text
    for wrong in ({"amount": "-5"}, {"amount": "0"}, {"amount": "5", "reason": " "}):
        assert desk.send(ada, "grant", **wrong).status_code == 200
    assert Transfer.objects.filter(reason__in=["granted", "taken"]).count() == 2


@pytest.mark.once
def test_a_grant_sent_twice_is_paid_once(desk):
    ada = person("Ada")
    desk.take(ada, "grant", amount=100, token="a" * 32)
    assert "sent already" in desk.send(ada, "grant", amount=100, token="a" * 32).text
    assert credits(ada) == 10_100


@pytest.mark.once
def test_a_muted_player_plays_on_and_speaks_again_when_the_time_is_up(felt, desk, time):
    table = felt("Ada", "Ben")
    desk.take(known("Ada"), "mute", hours=1)
    with pytest.raises(Refused, match="Staff have muted you until 5 March 2027, 20:00 UTC"):
        sending.say(table=table.table, user=known("Ada"), text="Hello")
    assert table.seat("Ada")
    time.jump(3600)
    assert sending.say(table=table.table, user=known("Ada"), text="Hello").pk


@pytest.mark.parametrize("step", ["suspend", "ban"])
def test_a_barred_player_loses_their_sockets_and_is_paid_out_of_every_seat(felt, desk, step):
    resting, playing, full = felt("Ada"), felt("Ada", "Ben", "Cy"), felt("Ben", "Cy", size=2)
    full.join("Ada", may_wait=True)
    playing.deal(button="Ada")
    ada = known("Ada")
    browser = client_of(ada)
    with patch.object(broadcast, "send") as send:
        desk.take(ada, step, reason="Abuse")
    assert send.call_args_list[0].args == (f"user.{ada.pk}", {"type": "logged_out", "session": None})
    assert (resting.seat("Ada"), full.table.queue, credits(ada)) == (None, [], 8_000)
    playing.fold_round()
    assert (playing.seat("Ada"), credits(ada)) == (None, 10_000)
    for response in (browser.get("/"), browser.post(reverse("practice"))):
        assert response.status_code == 403 and "The reason: Abuse" in response.text
    desk.take(ada, f"un{step}")
    assert "Ada" in browser.get(reverse("account")).text


@pytest.mark.once
def test_a_suspension_ends_by_itself_and_is_told_only_to_the_owner(desk, time):
    desk.take(person("Ada", password=PASSWORD), "suspend", hours=24, reason="Spam")

    def log_in(password):
        return Client().post(reverse("login"), {"username": "ada", "password": password}, follow=True)

    assert "suspended until 6 March 2027, 19:00 UTC. The reason: Spam" in log_in(PASSWORD).text
    assert "do not match" in log_in("a wrong one").text
    time.jump(24 * 3600)
    assert log_in(PASSWORD).context["user"].name == "Ada"


def test_a_seat_at_a_faulty_table_is_paid_out_when_the_table_resumes(felt, desk):
    table = felt("Ada", "Ben")
    table.deal()
    Table.objects.update(status="faulty")
    desk.take(known("Ada"), "ban")
    desk.take(table.table, "void")
    assert (table.seat("Ada"), credits(known("Ada"))) == (None, 10_000)


def test_a_tournament_seat_sits_out_and_an_entry_that_would_be_missed_is_refunded(event, desk, time):
    running = event(players=3).start()
    soon, later = event(players=1), event(players=1, starts_at=time.now + timedelta(days=2))
    desk.take(known("P1"), "suspend", hours=24)
    table = running.felt_of("P1")
    assert table.seat("P1").state == "sitting out"
    with pytest.raises(Refused, match="suspended"):
        seat_actions.come_back(**table.by("P1"))
    assert (list(soon.results), list(later.results), credits(known("P1"))) == ([], ["P1"], 9_800)
    desk.take(known("P1"), "ban")
    assert (list(later.results), credits(known("P1"))) == ([], 9_900)


@pytest.mark.once
def test_staff_act_neither_on_themselves_nor_on_those_above_them(desk):
    support, root = Desk("Support"), staff("Superuser")
    for one, other in ((support, support.user), (support, desk.user), (desk, desk.user), (desk, root)):
        for step in ("grant", "suspend", "password"):
            assert one.send(other, step, amount=5).status_code == 403
    desk.take(support.user, "password", password=PASSWORD)
    assert PASSWORD not in last_logged()[2]
    support.client.post(reverse("login"), {"username": support.user.name, "password": PASSWORD})
    desk.take(support.user, "suspend")
    assert support.client.get("/admin/").status_code == 403


@pytest.mark.once
def test_joining_a_group_opens_the_admin_and_leaving_it_closes_it(desk):
    ada, support = person("Ada"), Group.objects.get(name="Support")
    rights = {"groups": [support.pk], "sees_hidden_cards": "on", "is_superuser": "on"}
    desk.client.post(path_of(ada), {"name": "Ada"} | rights)
    ada = known("Ada")
    assert ada.is_staff and ada.has_perm("tables.see_hidden_cards") and not ada.is_superuser
    assert last_logged()[2] == "Set the rights to: Support, hidden cards."
    desk.client.post(path_of(ada), {"name": "Ada"})
    assert not known("Ada").is_staff and not known("Ada").get_all_permissions()
    desk.client.post(path_of(desk.user), {"name": desk.user.name} | rights)
    assert not User.objects.get(pk=desk.user.pk).has_perm("tables.see_hidden_cards")


@pytest.mark.once
def test_handling_a_report_closes_all_reports_of_its_message(felt, desk):
    table = felt("Ada", "Ben", "Cy")
    line = sending.say(table=table.table, user=known("Ada"), text="<b>Donkey</b>")
    for name in ("Ben", "Cy"):
        reports.report(user=known(name), message=line, reason="abuse")
    page = desk.read(path_of(ChatReport.objects.first()))
    assert "<b>Donkey" not in page
    muted = desk.client.post(re.search('href="([^"]+)">Mute Ada', page)[1], {"hours": 1, "reason": "Rude"})
    assert muted.url == path_of(ChatReport.objects.first()) and known("Ada").is_muted
    desk.take(ChatReport.objects.first(), "handle", reason="")
    assert not ChatReport.objects.filter(is_handled=False).exists()


@pytest.mark.once
def test_nobody_closes_a_report_of_their_own_chat(felt):
    support = Desk("Support")
    table = felt("Ada", support.user.name)
    line = sending.say(table=table.table, user=support.user, text="Donkey")
    reports.report(user=known("Ada"), message=line, reason="abuse")
    report = ChatReport.objects.get()
    assert support.send(report, "handle").status_code == 403
    chosen = {"action": "mark_handled", "_selected_action": report.pk}
    support.client.post(reverse("admin:tables_chatreport_changelist"), chosen)
    assert not ChatReport.objects.get().is_handled
