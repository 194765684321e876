"""What tournaments keep about a player, in their download and after their account is deleted."""

import json
from dataclasses import replace
from datetime import time as time_of_day

import pytest

from config.privacy import download, erasure
from tests.tournaments.event import user
from tournaments.models import EntryNotice
from tournaments.running import directing, scheduling, terms

pytestmark = pytest.mark.light


def test_a_players_notices_and_the_reason_for_their_removal_are_downloaded_and_then_forgotten(event):
    friday = event(players=2)
    entry = friday.entry("P1")
    friday.direct(directing.remove_player, entry_id=entry.pk, reason="Rude")
    data = json.loads("".join(download.own_data(user("P1"))))
    assert data["tournaments"][0]["removal_reason"] == "Rude"
    assert data["tournament_notices"] == [{"entry_tournament_name": "Friday", "kind": "removed", "terms": []}]
    erasure.erase(user("P1"))
    entry.refresh_from_db()
    assert not entry.removal_reason and not EntryNotice.objects.exists()


def test_a_deleted_hosts_name_leaves_the_terms_that_a_series_keeps_for_later_dates(event):
    host = user("Quenby")
    friday = event(
        by=host, is_private=True, name="Quenby night", repeats="weekly", local_time=time_of_day(19, 10)
    )
    special = replace(terms.Terms.of(friday.row), name="Special")
    friday.direct(scheduling.edit, by=host, conditions=special, this_date_only=True)
    erasure.erase(host)
    assert friday.row.series_terms["name"] == f"Deleted #{host.pk} night"
