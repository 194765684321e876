"""A tournament's log, banners and ledger notes are stored as data, and worded when they are shown."""

import json
from unittest.mock import patch

import pytest
from django.urls import reverse

from accounts.models import Transfer, User
from config.privacy import download
from tables import signals
from tables.banner import Countdown, Waiting
from tables.events import Kind
from tables.models import Table
from tables.play import flow
from tables.wording import banner, table_log
from tests.support.vocabulary import client_of
from tests.tables.drawing import whole_table
from tests.tournaments.event import user
from tournaments.models import EventLogLine, KnockOut
from tournaments.running import registration, term_changes
from tournaments.wording import event_log, terms

pytestmark = pytest.mark.light


@pytest.mark.parametrize(
    ("kinds", "words"),
    [
        (Kind, table_log._SENTENCES),
        (Countdown, banner._COUNTDOWNS),
        (Waiting, banner._WAITING),
        (EventLogLine.Kind, event_log._SENTENCES),
        (term_changes.TERMS, terms.LABELS),
    ],
)
def test_every_kind_has_its_words(kinds, words):
    assert set(kinds) == set(words)


def test_no_row_holds_a_sentence_and_each_is_worded_with_the_names_of_today(event):
    friday = event(players=2).start()
    felt = friday.felt_of("P1")
    friday.showdown("P1", "P2")
    lines = friday.row.log_lines.order_by("pk")
    assert list(lines.values_list("kind", "details", "text")) == [
        ("started", {"players": 2}, ""),
        ("won", {}, ""),
    ]
    assert (felt.table.banner["waiting"], felt.table.banner["winners"]) == (
        "won",
        [friday.entry("P1").seat_id],
    )
    assert not Transfer.objects.exclude(note="").exists()

    User.objects.filter(name="P1").update(name="Ada")
    browser = client_of(user("Ada"))
    assert "Won by Ada." in browser.get(friday.row.get_absolute_url()).text
    assert "Won by Ada." in whole_table(felt.id, 0).html
    assert browser.get(reverse("credits")).text.count("Friday") == 2
    ledger = json.loads("".join(download.own_data(user("Ada"))))["ledger"]
    assert [row["note"] for row in ledger] == ["", "Friday", "Friday"]


def test_a_knock_out_leaves_a_row_and_takes_one_change_more_than_any_other_hand(event):
    friday, changes = event(players=3).start(), []
    felt = friday.felt_of("P1")

    def note(live, **kwargs):
        changes.append([event.kind for event in live.events])

    def changes_to_the_next_hand():
        changes.clear()
        signals.table_changed.connect(note)
        felt.fire()
        signals.table_changed.disconnect(note)
        assert felt.live.under_way
        return list(changes)

    felt.fold_round()
    assert changes_to_the_next_hand() == [[]]
    friday.rearrange(P1=1500, P2=500, P3=1000)
    friday.showdown("P1", "P2", read=False)
    last_hand = Table.objects.get(pk=felt.id).hands.latest("number")
    assert changes_to_the_next_hand() == [[], [Kind.KNOCKED_OUT]]
    assert list(KnockOut.objects.values_list("entry", "hand")) == [(friday.entry("P2").pk, last_hand.pk)]
    data = json.loads("".join(download.own_data(user("P2"))))
    assert data["knock_outs"] == [{"entry_tournament_name": "Friday", "hand": last_hand.pk}]


def test_a_deal_that_fails_does_not_keep_a_knocked_out_player_from_re_entering(event):
    friday = event(players=3, re_entries=1, late_levels=1).start()
    felt = friday.felt_of("P1")
    friday.showdown("P1", "P2", read=False)
    with patch.object(flow, "deal", side_effect=ZeroDivisionError):
        felt.fire()
    assert felt.table.status == Table.Status.FAULTY
    registration.re_enter(tournament_id=friday.id, user=user("P2"))
    assert friday.entry("P2").times_entered == 2
