"""People at one table each read their own language, over real sockets."""

import re

import pytest
from django.db import transaction

from accounts import clock
from tables.models import Table
from tables.play import heartbeat
from tests.support.programs import eventually
from tests.support.vocabulary import Felt
from tests.support.wire import Wire

LANGUAGES = {"Ada": "en", "Ben": "es", "Cy": "el"}
WHOLE = 'id="felt"'


def wired(site, felt):
    wires = {
        name: Wire(site.url, felt.table, felt.seat(name).user, language=language)
        for name, language in LANGUAGES.items()
    }
    wires["watcher"] = Wire(site.url, felt.table, language="el")
    for wire in wires.values():
        wire.sees(WHOLE)
    return wires


def plays(felt, wires, do, **fields):
    mover, decision = wires[eventually(lambda: felt.to_act)], felt.live.current.decision
    eventually(lambda: mover.decision == decision)
    mover.send(do, decision=decision, **fields)
    eventually(lambda: felt.live.current.decision != decision)


def each_reads_their_own(wires, amount):
    for name, wire in wires.items():
        english, other = f"{amount:,}", f"{amount:,}".replace(",", ".")
        own, foreign = (english, other) if name == "Ada" else (other, english)
        wire.sees(f'data-amount="{amount}"')
        assert own in wire.read() and foreign not in wire.read()
        assert name in ("Cy", "watcher") or not re.search("[α-ω]", wire.read())


@pytest.mark.exhaustive
def test_three_languages_at_one_table_through_a_lapse_and_a_killed_process(site):
    site.serve()
    felt = Felt.opened(*LANGUAGES, turn_seconds=300, buy_in=9000)
    wires = wired(site, felt)
    plays(felt, wires, "raise", amount=1100)
    each_reads_their_own(wires, 1100)
    assert [wire.read().count(WHOLE) for wire in wires.values()] == [1] * 4

    Table.objects.filter(pk=felt.id).update(readers={"en": felt.table.readers["en"]})
    plays(felt, wires, "raise", amount=2300)
    each_reads_their_own(wires, 2300)
    plays(felt, wires, "raise", amount=3700)
    each_reads_their_own(wires, 3700)
    assert [wire.read().count(WHOLE) for wire in wires.values()] == [1, 2, 2, 2]

    site.stop()
    stopped_at = clock.now()
    site.serve()
    # A slow restart is an outage, and giving its time back sends every socket the whole table.
    eventually(lambda: heartbeat.last_up_at() > stopped_at)
    wires = wired(site, felt)
    plays(felt, wires, "raise", amount=5900)
    each_reads_their_own(wires, 5900)
    assert [wire.read().count(WHOLE) for wire in wires.values()] == [1] * 4


@pytest.mark.postgresql
def test_somebody_who_arrives_while_the_row_is_locked_is_drawn_and_catches_up(site):
    site.serve()
    felt = Felt.opened(*LANGUAGES, turn_seconds=300, buy_in=9000)
    wires = {name: Wire(site.url, felt.table, felt.seat(name).user) for name in LANGUAGES}
    eventually(lambda: wires[eventually(lambda: felt.to_act)].decision)
    with transaction.atomic():
        Table.objects.select_for_update(no_key=True).get(pk=felt.id)
        watcher = Wire(site.url, felt.table, language="el")
        watcher.sees(WHOLE)
    assert "el" not in felt.table.readers
    plays(felt, wires, "raise", amount=1100)
    each_reads_their_own({"watcher": watcher}, 1100)
    assert felt.table.readers.keys() == {"en", "el", "processes"}
