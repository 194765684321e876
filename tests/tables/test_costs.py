"""What an action costs in statements, bytes and renderings; and a write that fails."""

from random import Random
from unittest.mock import patch

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from accounts.plumbing import broadcast, wake_ups
from accounts.plumbing.changed_columns import column_values
from tables.display import fragment
from tables.pushing.whole import whole_tables
from tests.support.vocabulary import Felt, credits, person

SIX = ("Adaline", "Benedict", "Cyrus", "Delphine", "Evander", "Florence")


@pytest.fixture
def pushed(django_capture_on_commit_callbacks):
    def of(step):
        with patch.object(broadcast, "send") as send, django_capture_on_commit_callbacks(execute=True):
            step()
        messages = [call.args[1] for call in send.call_args_list]
        return [message["languages"]["en"] for message in messages if message["type"] == "push"]

    return of


def any_move(table, generator):
    name = table.to_act
    options = table.view(name).legal
    if options.raise_to and generator.random() < 0.14:
        return name, "raise", options.raise_to[0]
    return name, generator.choice(["fold", "call"]) if options.call else "check", 0


@pytest.mark.both
def test_an_action_takes_four_statements_at_most_and_pushes_each_player_1000_bytes(felt, pushed):
    table, generator, messages, actions = felt(*SIX), Random(3), [], 0
    for _ in range(12):
        messages += pushed(table.deal)
        while table.live.under_way:
            move = any_move(table, generator)
            decision = table.live.current.decision
            with CaptureQueriesContext(connection) as queries:
                messages += pushed(lambda: table.act(*move, decision))  # noqa: B023
            # The vocabulary's own look-up of the name is no part of the action.
            statements = [query for query in queries[1:] if "SAVEPOINT" not in query["sql"]]
            assert len(statements) <= 4 or not table.live.under_way
            actions += 1
    each = [
        len((drawn["public"] + own).encode())
        for drawn in messages
        for user_id, own in drawn["private"].items()
        if user_id != "0"
    ]
    assert 500 < sum(each) / len(SIX) / actions <= 1000


def test_two_hundred_spectators_are_drawn_once(felt):
    table = felt(*SIX)
    table.deal()
    crowd = {person("Watcher").pk, *range(10**6, 10**6 + 199)}

    def renderings(user_ids):
        fragment.forget_drawings()
        with patch("jinja2.Template.render", return_value="") as render:
            assert whole_tables(table.id, user_ids).keys() == user_ids
        fragment.forget_drawings()
        return render.call_count

    assert renderings(crowd) == renderings({0}) > 0


def test_a_push_has_one_part_for_all_spectators(felt, pushed):
    table = felt(*SIX)
    table.deal()
    (message,) = pushed(lambda: table.act(table.to_act, "call"))
    assert message["private"].keys() == {"0", *(str(seat.user_id) for seat in table.live.seats)}


def test_a_failed_write_half_applies_nothing_and_does_not_pause_the_table(felt, pushed):
    table = felt("Ada", "Ben")
    table.deal(button="Ben")
    cy, before = person("Cy"), column_values(table.table)
    with patch("tables.play.live.pay", side_effect=OperationalError("disk full")):
        for step in (lambda: table.act("Ben", "fold"), lambda: table.join("Cy")):
            with pytest.raises(OperationalError):
                pushed(step)
    assert column_values(table.table) == before
    assert (table.stacks, table.table.hands.count(), credits(cy)) == ({"Ada": 2000, "Ben": 2000}, 0, 10_000)


def test_a_wake_up_or_push_that_cannot_be_sent_leaves_the_table_running(committed_db, time):
    table = Felt.opened("Ada", "Ben", time=time)
    with (
        patch.object(wake_ups, "send", side_effect=ConnectionError),
        patch.object(broadcast, "send", side_effect=ConnectionError),
    ):
        table.deal()
        table.fold_round()
    assert (table.table.status, table.table.hands.count()) == ("open", 1)
