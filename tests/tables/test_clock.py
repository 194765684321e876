from unittest.mock import patch

import pytest

from accounts.plumbing import wake_ups
from accounts.refusal import Refused
from engine.events import Acted, Verb
from tables import tasks
from tables.play import heartbeat, outage, presence, repair, seat_actions, timers
from tests.support.vocabulary import credits


def verbs(table):
    return [event.verb for event in table.hand.events if isinstance(event, Acted)]


def test_a_timeout_checks_if_that_is_legal_and_folds_otherwise(felt):
    table = felt("Ada", "Ben", "Cy")
    table.deal(button="Ada")
    table.time.passes(29.9)
    assert verbs(table) == []
    table.time.passes(0.1)
    table.act("Ben", "call")
    table.time.passes(30)
    assert verbs(table) == [Verb.FOLD, Verb.CALL, Verb.CHECK]


def test_two_timeouts_running_sit_a_player_out_and_an_action_between_them_does_not(felt):
    table = felt("Ada", "Ben")
    table.deal(button="Ben")
    table.act("Ben", "call")
    table.fire()
    table.act("Ada", "check")
    table.act("Ben", "check")
    table.fire()
    assert table.seat("Ada").state == "playing"
    table.act("Ben", "raise", 20)
    table.fire()
    assert table.seat("Ada").state == "sitting out"


def test_a_refused_action_or_a_newcomer_leaves_the_clock_and_the_decision_alone(felt):
    table = felt("Ada", "Ben")
    table.deal(button="Ben")
    decision = table.live.current.decision
    table.time.passes(10)
    with pytest.raises(Refused):
        table.act("Ben", "raise", 21)
    table.join("Cy")
    assert table.seconds_left == 20
    table.act("Ben", "call", decision=decision)
    assert table.seconds_left == 30


def test_early_and_repeated_wake_ups_are_harmless(felt):
    table = felt("Ada", "Ben", "Cy")
    table.deal()
    version = table.table.version
    timers.wake(table.id)
    assert table.table.version == version
    table.fire()
    timers.wake(table.id)
    assert verbs(table) == [Verb.FOLD]


@pytest.fixture
def queued(django_capture_on_commit_callbacks):
    """The times of the wake-ups that a step queues."""

    def of(step):
        with patch.object(wake_ups, "send") as send, django_capture_on_commit_callbacks(execute=True):
            step()
        return [call.args[2] for call in send.call_args_list]

    return of


def test_a_turn_costs_no_task_until_the_sweep_sees_its_end_come_near(felt, queued):
    table = felt("Ada", "Ben")
    assert queued(table.deal) == []
    table.time.passes(26)
    assert queued(tasks.sweep) == []
    table.time.passes(1)
    assert queued(tasks.sweep) == [table.table.due_at]


def test_a_near_deadline_is_queued_once_and_again_only_if_its_task_was_lost(felt, queued):
    table = felt("Ada", "Ben")
    table.deal()
    assert queued(table.fold_round) == [table.table.due_at]
    assert queued(lambda: table.join("Cy")) == queued(tasks.sweep) == []
    table.time.move_to(table.table.due_at + wake_ups.SWEEP_GRACE)
    assert queued(tasks.sweep) == [table.table.due_at]


def test_the_death_of_one_web_process_of_two_is_an_outage_for_the_clocks(felt):
    table = felt("Ada", "Ben")
    table.deal()
    table.time.passes(27)
    heartbeat.beat("web_at", "dies")
    for _ in range(7):
        table.time.jump(1)
        heartbeat.beat("web_at", "lives")
        heartbeat.beat("sweep_at")
        timers.wake(table.id)
    assert (verbs(table), table.seconds_left) == ([], outage.COMING_BACK.total_seconds())


@pytest.mark.parametrize("survivor", [None, "web_at", "sweep_at"])
def test_no_deadline_fires_while_half_the_site_is_down_and_the_time_is_given_back_once(felt, survivor):
    table = felt("Ada", "Ben")
    table.deal()
    table.time.passes(3)
    for _ in range(200):
        table.time.jump(3)
        if survivor:
            heartbeat.beat(survivor)
    timers.wake(table.id)
    for half in ("web_at", "sweep_at", "web_at", "sweep_at"):
        heartbeat.beat(half)
    assert (verbs(table), table.seconds_left, presence.tables_to_review()) == ([], 27, set())


def test_a_deadline_set_during_an_outage_gets_back_only_its_own_share(felt):
    table = felt("Ada", "Ben")
    table.deal()
    table.time.jump(100)
    table.act(table.to_act, "call")
    table.time.jump(100)
    heartbeat.beat("web_at")
    heartbeat.beat("sweep_at")
    assert table.seconds_left == 30


def test_a_disconnected_seat_is_kept_for_five_minutes_and_then_cashed_out(felt):
    table = felt("Ada")
    ada = table.seat("Ada").user
    table.time.offline.add(ada)
    table.time.passes(299)
    assert table.seat("Ada").is_away
    presence.renew({(table.id, ada.pk)})
    assert not table.seat("Ada").is_away
    table.time.passes(299)
    assert credits(ada) == 8_000
    table.time.passes(1)
    assert credits(ada) == 10_000


def test_a_seat_that_sits_out_for_fifteen_minutes_is_cashed_out(felt):
    table = felt("Ada")
    seat_actions.sit_out(**table.by("Ada"))
    table.time.passes(15 * 60 - 1)
    assert table.seat("Ada")
    table.time.passes(1)
    assert not table.seat("Ada")


@pytest.mark.parametrize("void_hand", [False, True])
def test_an_error_pauses_that_table_alone_and_staff_can_resume_it(felt, client, caplog, void_hand):
    table, other = felt("Ada", "Ben"), felt("Cy", "Di")
    table.deal(button="Ben")
    other.deal()
    table.act("Ben", "raise", 500)
    with (
        patch("tables.play.dealer.release_seats", side_effect=KeyError("As Kd")),
        pytest.raises(Refused, match="paused"),
    ):
        table.act("Ada", "fold")
    assert (table.stacks, table.table.hands.count()) == ({"Ada": 2000, "Ben": 2000}, 0)
    assert "KeyError" in table.table.fault and "As Kd" not in table.table.fault + caplog.text
    assert f"Table {table.id} is paused by an error in hand 1." in caplog.text
    assert "Paused by an error" in client.get(table.table.get_absolute_url()).text
    other.call_down()
    repair.resume(table_id=table.id, void_hand=void_hand)
    if void_hand:
        table.deal()
        assert table.hand.opening.stacks == (2000, 2000)
    else:
        table.act("Ada", "fold")
        assert table.stacks == {"Ada": 1980, "Ben": 2020}


def test_the_time_bank_runs_by_itself_and_keeps_what_was_not_used(felt):
    table = felt("Ada", "Ben", bank_seconds=20)
    table.deal(button="Ben")
    table.time.passes(35)
    assert (table.to_act, table.seconds_left) == ("Ben", 15)
    table.act("Ben", "call")
    table.act("Ada", "raise", 60)
    table.time.passes(30 + 14)
    assert table.to_act == "Ben"
    table.time.passes(1)
    assert verbs(table)[-1] is Verb.FOLD
    table.deal()
    assert table.seat("Ben").bank_used == 19


def test_the_time_bank_is_not_for_the_disconnected_or_those_with_nothing_in_the_pot(felt):
    table = felt("Ada", "Ben", "Cy", bank_seconds=20)
    table.deal(button="Ada")
    table.time.offline.add(table.seat("Ben").user)
    table.time.passes(60)
    assert verbs(table) == [Verb.FOLD, Verb.FOLD]
