"""Every page of the admin: who may open it, what it costs, and what it must never show."""

import json
import re
from io import StringIO

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import IntegrityError, connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import Transfer
from config.staff.models import AuditRun
from tables.models import Seat, SharedHand, StoredHand, Table
from tests.staff.busy_site import add_a_round
from tests.staff.desk import Desk, every_page, last_logged, path_of
from tests.support.vocabulary import client_of, known
from tests.tables.history.playing import fold_a_hand, share

MAX_QUERIES = 30

READING = {"changelist", "change", "history"}
MANAGING = {*READING, "add"}
SUPPORT = {
    "accounts_user": {*READING, "grant", "take", "mute", "unmute", "suspend", "unsuspend"},
    "accounts_transfer": READING,
    "accounts_club": {*READING, "suspend", "restore"},
    "tables_table": {*READING, "pause", "resume", "void", "close"},
    "tables_storedhand": READING,
    "tables_owngame": {*READING, "delete"},
    "tables_chatreport": {*READING, "handle"},
    "tournaments_tournament": READING,
    "staff_auditrun": READING,
    "": {"index", "leads"},
}
DIRECTORS = {
    "tables_table": READING,
    "tables_flavour": {*MANAGING, "delete", "preview"},
    "tournaments_tournament": READING,
    "tournaments_standingevent": MANAGING,
    "tournaments_savedstructure": {*MANAGING, "delete"},
    "tournaments_spinodds": {"changelist"},
    "": {"index"},
}
ADMINISTRATORS = {
    "accounts_user": {"add", "ban", "unban", "password", "erase"},
    "accounts_club": {"appoint", "erase"},
    "auth_group": READING,
    "admin_logentry": READING,
    "accounts_sitesettings": READING,
    "staff_auditrun": {"run"},
}
SUPERUSER = {"tables_storedhand": {"cards"}, "auth_group": {"add"}}
ONLY_POSTED = {"staff_auditrun_run", "tables_flavour_preview"}


def routes(*grants):
    return {
        f"{model}_{page}".lstrip("_") for each in grants for model, pages in each.items() for page in pages
    }


@pytest.mark.once
def test_each_group_opens_its_own_pages_and_no_others(desk, time):
    add_a_round(time, desk, 1)
    clients = {group: Desk(group).client for group in ("Support", "Directors", "Administrators", "Superuser")}
    player = client_of(known("Newcomer"))
    pages = every_page()

    def opened(client):
        def answer(name):
            return (client.post if name in ONLY_POSTED else client.get)(pages[name])

        answers = {name: answer(name) for name in pages}
        assert {each.status_code for each in answers.values()} <= {200, 302, 403}
        return {
            name
            for name, it in answers.items()
            if it.status_code != 403 and "/login/" not in it.get("Location", "")
        }

    assert opened(clients["Support"]) == routes(SUPPORT)
    assert opened(clients["Directors"]) == routes(DIRECTORS)
    assert opened(clients["Administrators"]) == routes(SUPPORT, DIRECTORS, ADMINISTRATORS)
    assert opened(clients["Superuser"]) == routes(SUPPORT, DIRECTORS, ADMINISTRATORS, SUPERUSER)
    assert opened(player) == opened(Client()) == set()


@pytest.mark.exhaustive
@pytest.mark.once
def test_every_page_opens_in_a_fixed_number_of_queries(desk, time):
    root = Desk("Superuser")

    def costs():
        found = {}
        for name, path in every_page().items():
            with CaptureQueriesContext(connection) as queries:
                root.client.get(path)
            found[name] = len(queries)
        return found

    add_a_round(time, desk, 1)
    ContentType.objects.get_for_models(*admin.site._registry)
    few = costs()
    add_a_round(time, desk, 2, players=4)
    assert costs() == few
    assert max(few.values()) <= MAX_QUERIES


def secrets_of(row):
    """Long runs of cards or hexadecimal digits, wherever they are kept in the row."""
    kept = {name: value for name, value in vars(row).items() if name not in ("_state", "code")}
    return {
        run[:16]
        for run in re.findall(r"(?:[2-9TJQKA][cdhs] ?){8,}|[0-9a-f]{16,}", json.dumps(kept, default=str))
    }


@pytest.mark.once
def test_no_page_or_download_holds_a_deck_a_shuffle_or_a_seed(desk, time):
    table = add_a_round(time, desk, 1)
    hidden = set().union(
        *(secrets_of(row) for model in (Table, Seat, StoredHand) for row in model.objects.all())
    )
    row, finished = table.table, StoredHand.objects.last()
    sealed = [
        each[part]
        for each in (row.shuffle, row.next_shuffle, finished.shuffle)
        for part in ("cards", "secret")
    ]
    assert {it[:16] for it in (row.hand["record"]["deck"], table.seat("Player 1.1").seed, *sealed)} <= hidden
    root, pages = Desk("Superuser"), every_page()
    texts = [root.client.get(path, follow=True).text for path in pages.values()]
    texts += [root.read(path_of(each)) for each in Table.objects.all()]
    texts.append(root.send(StoredHand.objects.last(), "cards").text)
    texts.append(client_of(known("Player 1.1")).get(reverse("own_data")).getvalue().decode())
    for model in ("seat", "storedhand", "chatmessage"):
        asked = {"app_label": "tables", "model_name": model, "field_name": "table"}
        texts.append(root.client.get(reverse("admin:autocomplete"), asked).text)
    assert not [secret for secret in hidden for text in texts if secret in text]
    assert 'class="card' not in root.read(path_of(table.table))


@pytest.mark.once
def test_no_list_can_be_asked_about_a_column_that_it_does_not_offer(desk):
    root = Desk("Superuser")
    for model in admin.site._registry:
        if model._meta.model_name in ("flavour", "spinodds", "sitesettings"):
            continue
        path = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for field in model._meta.concrete_fields:
            assert root.client.get(path, {f"{field.name}__icontains": "A"}).status_code == 400, field
        for asked in ("hand__record__deck__startswith", "table__hand__isnull", "seats__seed__gt"):
            assert root.client.get(path, {asked: "A"}).status_code == 400


@pytest.mark.once
def test_a_filter_by_a_player_who_is_not_there_is_no_error(desk):
    for name in ("accounts_transfer", "tables_storedhand", "tables_table"):
        for value in ("x", "", "9" * 30, "999", "\0"):
            for parameter in ("player", "q"):
                desk.read(reverse(f"admin:{name}_changelist"), **{parameter: value})


@pytest.mark.once
def test_a_finished_hands_hidden_cards_take_their_own_permission_and_a_logged_reason(felt, desk):
    table = felt("Ada", "Ben")
    table.deal("As Kd Ah Kc")
    table.fold_round()
    hand = StoredHand.objects.get()

    def faces(text):
        return len(re.findall(r'class="card [cdhs]\b', text))

    assert faces(desk.read(path_of(hand))) == 0
    assert desk.send(hand, "cards").status_code == 403
    reviewer = Desk("Support", "see_hidden_cards")
    assert (
        faces(reviewer.read(path_of(hand, "cards")))
        == faces(reviewer.send(hand, "cards", reason="").text)
        == 0
    )
    assert not LogEntry.objects.exists()
    response = reviewer.send(hand, "cards", reason="Report 7")
    assert faces(response.text) == 4 and "no-store" in response["Cache-Control"]
    assert last_logged() == ("Of Support", str(hand), "Looked at the hidden cards. Reason: Report 7")


def test_the_ledger_the_hands_and_the_log_cannot_be_changed(desk, time):
    add_a_round(time, desk, 1)
    root = Desk("Superuser")
    for model in (Transfer, StoredHand, LogEntry):
        for page in ("change", "delete"):
            assert root.client.post(path_of(model.objects.last(), page), {"post": "yes"}).status_code == 403
    for rows, change in ((Transfer.objects, {"amount": 1}), (StoredHand.objects, {"number": 9})):
        with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
            rows.update(**change)


@pytest.mark.once
def test_the_front_page_counts_what_is_going_on_and_what_needs_somebody(desk, time):
    assert "None has been run yet" in desk.read("/admin/")
    add_a_round(time, desk, 1)
    overdue = Table.objects.filter(status="open", due_at__lt=time.now).count()
    page = desk.read("/admin/")
    assert dict(re.findall(r"<dt>(.*?)</dt><dd>(\d+)</dd>", page)) == {
        "Online": "0",
        "Playing": "3",
        "Running tables": "6",
        "Running events": "1",
        "Overdue timers": str(overdue + 1),
        "Paused tables": "2",
        "Open reports": "3",
    }
    assert "The audit found 3 faults." in page and "The timers are not running" in page
    desk.client.post(reverse("admin:staff_auditrun_run"))
    assert "Every credit and chip is accounted for." in desk.read("/admin/")
    for path in ("/admin/", path_of(known("Player 1.2"))):
        for link in re.findall(r'href="([^"]+)" aria-label="See all', desk.read(path)):
            assert desk.client.get(link).status_code == 200
    assert "Donkey" not in Desk("Directors").read("/admin/")


@pytest.mark.once
def test_the_audit_command_leaves_its_result_for_the_front_page(desk):
    call_command("audit", stdout=StringIO())
    assert AuditRun.objects.get().fault_count == 0


@pytest.mark.once
def test_the_admin_leads_nobody_to_a_shared_hand_or_a_private_table(felt):
    table = felt("Ada", "Ben")
    share(client_of(known("Ada")), fold_a_hand(table))
    director = Desk("Directors")
    for row in (SharedHand.objects.get(), table.table):
        kind = ContentType.objects.get_for_model(row)
        assert director.client.get(f"/admin/r/{kind.pk}/{row.pk}/").status_code == 404


@pytest.mark.once
def test_a_director_sees_no_private_table_or_tournament_but_their_own(felt, event):
    director, support = Desk("Directors"), Desk("Support")
    hidden = event(players=2, by=known("Ada"), is_private=True, name="Hush").start()
    secrets = [felt("Ada", title="Hush").table, hidden.row, hidden.felts[0].table]
    public, own = event(players=2).start(), event(players=2, by=director.user, is_private=True).start()
    shown = [felt("Ben", is_private=False).table, public.row, public.felts[0].table, own.row]
    Table.objects.update(is_paused=True, due_at=hidden.row.created_at)
    for path in ("/admin/", "/admin/tables/table/", "/admin/tournaments/tournament/"):
        assert "Hush" not in director.read(path) and "Hush" in support.read(path)
    for row in secrets:
        assert row.code not in director.read(path_of(row)) and row.code in support.read(path_of(row))
    assert all(row.code in director.read(path_of(row)) for row in shown)
