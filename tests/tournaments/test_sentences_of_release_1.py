"""Release 1 stored log lines, banners and ledger notes as English. They still show, and still forget a name."""

import pytest
from django.urls import reverse

from accounts.credits.ledger import Payment, house_wallet, pay, wallet_of
from config.privacy import erasure
from tables.models import Table
from tests.support.vocabulary import client_of
from tests.tables.drawing import whole_table
from tests.tournaments.event import user

pytestmark = pytest.mark.light


def test_a_running_tables_banner_shows_as_it_was_stored(event):
    friday = event(players=2).start()
    felt, seat = friday.felt_of("P1"), friday.entry("P1").seat
    stored = {
        "url": friday.row.get_absolute_url(),
        "clock": ["Next level", friday.row.level_ends_at.isoformat()],
        "facts": [["Level", "7"], ["Players", "2/9"]],
        "announcement": "Pizza is here",
        "ranks": {str(seat.pk): "2nd"},
    }
    Table.objects.filter(pk=felt.id).update(banner=stored)
    html = whole_table(felt.id, seat.user_id).html
    for shown in ("Level</dt><dd>7", "Next level</dt>", "2/9", "Your rank</dt><dd>2nd", "Pizza is here"):
        assert shown in html


def test_sentences_show_and_a_deleted_accounts_name_leaves_them(event):
    friday = event(players=1)
    friday.register("Quenby")
    felt = friday.start().felt_of("P1")
    friday.showdown("Quenby", "P1")
    page, quenby = friday.row.get_absolute_url(), user("Quenby")
    friday.row.log_lines.all().delete()
    sentences = ["Quenby is removed, and refunded.", "Won by P1 and Quenby."]
    for text in sentences:
        friday.row.log_lines.create(at=friday.row.ended_at, text=text)
    Table.objects.filter(pk=felt.id).update(banner={"url": page, "waiting": sentences[1]})
    purse = wallet_of(user("P1").pk)
    pay([Payment(key="old", source=house_wallet(), target=purse, amount=1, reason="prize", note="Thursday")])

    def shown():
        return client_of(user("P1")).get(page).text + whole_table(felt.id, 0).html

    assert [shown().count(text) for text in sentences] == [1, 2]
    assert "Thursday" in client_of(user("P1")).get(reverse("credits")).text
    erasure.erase(quenby)
    assert "Quenby" not in shown()
    assert [shown().count(text.replace("Quenby", quenby.name)) for text in sentences] == [1, 2]
