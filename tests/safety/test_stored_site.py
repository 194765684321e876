"""A site that an earlier version left behind is migrated, and plays on."""

import gzip
import sqlite3
from contextlib import closing
from datetime import timedelta
from io import StringIO
from pathlib import Path

import pytest
from django.conf import global_settings
from django.core.management import call_command
from django.db import connection, connections
from django.test import Client

from accounts import clock
from config.checks.audit import audit
from config.management.commands.import_sqlite import OLD
from engine.proof.proof import check
from engine.view import view
from tables.models import Heartbeat, StoredHand, Table
from tables.play import seat_actions
from tables.play.shuffling import Shuffle
from tables.play.stakes import NOT_SHOWN
from tests.safety.make_stored_site import PASSWORD
from tests.support.site import manage
from tests.support.vocabulary import Felt, known
from tests.tables.history.playing import finished, listed_ids
from tests.tournaments.event import Event, go_all_in
from tournaments.models import Tournament

FILES = sorted(Path(__file__).parent.glob("stored_site*.sql.gz"))


def unpack(file, database):
    with closing(sqlite3.connect(":memory:")) as stored:
        stored.executescript(gzip.decompress(file.read_bytes()).decode())
        stored.backup(database)


def upgrade(file, folder, time):
    """On PostgreSQL, as a site that outgrows SQLite does: it is migrated there, and then moved."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        unpack(file, connection.connection)
        call_command("migrate", verbosity=0)
        return
    with closing(sqlite3.connect(old := folder / "fifthstreet.sqlite3")) as database:
        unpack(file, database)
    assert manage("migrate", FIFTHSTREET_DATA=str(folder)).returncode == 0
    with clock.replaced_by(lambda: time.now + timedelta(days=1)):
        call_command("import_sqlite", old, stdout=StringIO())
    connections[OLD].close()
    del connections[OLD]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_it_migrates_plays_on_and_passes_the_audit(committed_db, time, settings, file, tmp_path):
    settings.PASSWORD_HASHERS = [*settings.PASSWORD_HASHERS, *global_settings.PASSWORD_HASHERS]
    upgrade(file, tmp_path, time)
    time.move_to(Heartbeat.objects.get().up_at)
    assert audit() == []

    ada = Client()
    assert ada.post("/account/log-in/", {"username": "ada", "password": PASSWORD}).status_code == 302
    tables = list(Table.objects.filter(host=known("Ada")))
    assert {table.game_key for table in tables} > {
        "holdem",
        "naiko",
        "omaha",
        "five-card-stud",
        "follow-the-queen",
        "seven-card-stud",
    }
    assert len(listed_ids(ada.get("/hands/").text)) == len(tables)
    for table in tables:
        felt, old = Felt(table, time), table.hands.get()
        assert "Good luck" in ada.get(f"/t/{table.code}/chat/").text
        assert 'data-street="Result"' in ada.get(f"/hands/{old.pk}/").text
        assert felt.live.under_way and ada.get(table.get_absolute_url()).status_code == 200
        # The hand of release 1 is finished in its own game, and it and the one before stay hands of that game.
        felt.set_games("razz", "2-7-single-draw", order="rotation", hands=1)
        felt.call_down()
        for seat in felt.live.people:
            seat_actions.accept_stakes(**felt.by(seat.name), shown=NOT_SHOWN)
        felt.fire()
        felt.fire()
        felt.call_down()
        assert [hand.game_key for hand in felt.table.hands.order_by("pk")] == [table.game_key] * 2 + ["razz"]
        felt.host("pause on")
    for row in StoredHand.objects.filter(table__in=tables):
        check(Shuffle.load(row.shuffle).proof(view(finished(row), None)))

    event = Event(Tournament.objects.get(status=Tournament.Status.RUNNING), time)
    while not event.row.is_over:
        if not (felts := [felt for felt in event.felts if felt.table.due_at]):
            event.fire()
        elif name := felts[0].to_act:
            go_all_in(felts[0], name)
        else:
            felts[0].fire()
    places, prizes = zip(*event.results.values(), strict=True)
    assert min(places) == 1 and all(places) and sum(prizes) == 500
    assert audit() == []
