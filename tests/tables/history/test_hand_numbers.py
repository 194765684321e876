"""The time and the number by which a tracker knows an exported hand."""

import re
import tomllib
from datetime import UTC

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tables.models import Heartbeat, SiteNumber, StoredHand, Table
from tests.safety.test_stored_site import FILES, upgrade
from tests.support.vocabulary import Felt, known
from tests.tables.history.playing import browser_of, fold_a_hand, last_hand, text_at
from tests.tournaments.event import Event
from tournaments.models import Tournament


def exported(row):
    """Its number, its time and its tournament's number, on which both formats must agree."""
    browser = browser_of(row.players.exclude(user=None).first().user.name)
    fields = tomllib.loads(text_at(browser, f"/hands/{row.pk}/export.phh"))
    text = text_at(browser, f"/hands/{row.pk}/export.txt")
    heading = re.match(r"PokerStars Hand #(\d+): (?:Tournament #(\d+))?.* - \S+ (\S+) UTC", text)
    assert (int(heading[1]), heading[3]) == (fields["hand"], str(fields["time"]))
    assert not heading[2] or f"Table '{heading[2]} " in text
    return fields["hand"], fields["time"], heading[2] and int(heading[2])


def to_the_second(moment):
    return moment.astimezone(UTC).time().replace(microsecond=0)


def test_a_hand_is_dated_by_its_deal(felt):
    table = felt("Ada", "Ben")
    table.deal()
    dealt = table.time.now
    table.time.passes(10)
    table.check_or_call()
    table.time.passes(10)
    table.fold_round()
    assert exported(last_hand())[1] == to_the_second(dealt) != to_the_second(last_hand().ended_at)


def test_a_number_is_the_sites_six_digits_and_the_id_whatever_the_secret_key(felt, settings):
    row = fold_a_hand(felt("Ada", "Ben"))
    settings.SECRET_KEY = "another"
    number = str(exported(row)[0])
    assert number == f"{SiteNumber.objects.get().number}{row.pk:09}" and len(number) == 15


@pytest.mark.once
def test_each_site_draws_its_own_number(committed_db):
    executor = MigrationExecutor(connection)
    (migration,) = (each for (_, name), each in executor.loader.graph.nodes.items() if "site_number" in name)
    draw, apps = migration.operations[-1].code, SiteNumber._meta.apps
    for _ in range(3):
        draw(apps, connection.schema_editor())
    assert len(set(SiteNumber.objects.values_list("number", flat=True))) > 2


@pytest.mark.exhaustive
def test_release_1s_hands_and_tournaments_keep_their_time_and_number(committed_db, time, tmp_path):
    upgrade(FILES[0], tmp_path, time)
    time.move_to(Heartbeat.objects.get().up_at)
    site = SiteNumber.objects.get().number * 10**9
    table = Felt(Table.objects.filter(host=known("Ada"), game_key="holdem").first(), time)
    finished = table.table.hands.get()
    table.call_down()
    for row in (finished, last_hand()):
        assert exported(row) == (row.pk, to_the_second(row.ended_at), None)
    table.deal()
    table.call_down()
    later = last_hand()
    assert exported(later)[0] == site + later.pk

    running = Event(Tournament.objects.get(status=Tournament.Status.RUNNING), time)
    table = running.felts[0]
    while not (row := StoredHand.objects.filter(table=table.id).exclude(started_at=None).first()):
        table.check_or_call() if table.to_act else table.fire()
    assert exported(row)[::2] == (site + row.pk, running.id)
    new = Event.scheduled(time=time, players=2).start()
    new.showdown("P1", "P2")
    assert exported(last_hand())[2] == site + new.id
