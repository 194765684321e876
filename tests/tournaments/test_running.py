from datetime import timedelta
from unittest.mock import patch

import pytest

from accounts.refusal import Refused
from engine.games import FIVE_CARD_STUD, NAIKO
from engine.stakes import Stakes
from engine.tournament.levels import Break, Level
from tables import signals
from tables.display.banner import words_of
from tables.models import Seat, Table
from tables.play import heartbeat, seat_actions
from tests.support.vocabulary import client_of
from tests.tournaments.event import gain, user
from tournaments import tasks
from tournaments.running import change, directing, knock_outs
from tournaments.running.floor import SeatedPlayer
from tournaments.signals import dealing

QUICK = (Level(10, 20, 0, 1), Level(20, 40, 5, 1), Break(5), Level(50, 100, 10, 1))


def sweep():
    with patch.object(tasks.advance, "delay", tasks.advance):
        tasks.sweep()


def test_of_players_out_in_one_hand_the_one_who_began_with_more_places_higher(event):
    friday = event(players=3, shares=(5000, 3000, 2000)).start()
    friday.rearrange(P1=1500, P2=600, P3=900)
    friday.showdown("P1", "P2", "P3")
    assert friday.results == {"P1": (1, 150), "P2": (3, 60), "P3": (2, 90)}
    assert friday.row.status == "finished" and friday.felts == []


def test_equal_stacks_share_their_places_prizes_and_the_odd_credit_goes_by_registration(event):
    friday = event(players=3, entry=101, shares=(7000, 3000)).start()
    friday.showdown("P3", "P2", "P1")
    assert friday.results == {"P1": (2, 45), "P2": (2, 45), "P3": (1, 213)}
    verdict = client_of(user("P1")).get(friday.row.get_absolute_url()).text
    assert "You tied for 2nd." in verdict and "Your share is 45 credits." in verdict
    again = event(players=3, entry=104, shares=(7000, 3000)).start()
    again.showdown("P3", "P2", "P1")
    assert again.results == {"P1": (2, 47), "P2": (2, 46), "P3": (1, 219)}


def test_nobody_is_placed_or_paid_before_the_all_in_has_run_out(event):
    friday = event(players=2).start()
    felt = friday.felts[0]
    felt.act(felt.to_act, "raise", 1000)
    felt.act(felt.to_act, "call")
    for _ in range(3):
        felt.fire()
        sweep()
    assert set(friday.results.values()) == {(None, None)} and gain("P1") == gain("P2") == -100


def test_at_the_bubble_two_tables_hands_count_as_one(event):
    friday = event(players=4, shares=(5000, 3000, 2000)).start()
    (a, big), (b, small) = (list(felt.stacks) for felt in friday.felts)
    friday.rearrange(**{a: 1500, big: 900, b: 1000, small: 600})
    assert friday.row.is_hand_for_hand
    friday.showdown(a, big)
    assert friday.results[big] == (None, None) and friday.felt_of(a).table.hand is None
    friday.showdown(b, small)
    assert (friday.results[big], friday.results[small]) == ((3, 80), (4, 0))
    assert [set(felt.dealt_in) for felt in friday.felts] == [{a, b}] and not friday.row.is_hand_for_hand


def test_away_from_the_bubble_the_hand_that_ended_first_places_lower(event):
    friday = event(players=4).start()
    (a, big), (b, small) = (list(felt.stacks) for felt in friday.felts)
    friday.rearrange(**{a: 1500, big: 900, b: 1000, small: 600})
    friday.showdown(a, big, read=False)
    friday.showdown(b, small)
    assert (friday.results[big], friday.results[small]) == ((4, 0), (3, 0))


@pytest.mark.parametrize("losers", [1, 2])
def test_a_table_whose_hand_ends_while_others_are_being_placed_waits_for_its_own_places(event, losers):
    friday = event(players=6).start()
    (a, b, _), (c, *others) = (list(felt.stacks) for felt in friday.felts)
    put_out, unplayed, dealt_with_no_chips = knock_outs.put_out, [[c, *others[:losers]]], []

    def end_the_other_hand_too(*arguments):
        put_out(*arguments)
        if unplayed:
            friday.showdown(*unplayed.pop())

    def note_empty_stacks(table_id, leaving, **_):
        empty = Seat.objects.filter(table=table_id, left_at=None, stack=0)
        dealt_with_no_chips.extend(empty.exclude(pk__in=leaving))

    dealing.connect(note_empty_stacks)
    with patch.object(knock_outs, "put_out", end_the_other_hand_too):
        friday.showdown(a, b)
    dealing.disconnect(note_empty_stacks)
    assert dealt_with_no_chips == [] and not Table.objects.filter(status="faulty").exists()
    assert [friday.results[name][0] for name in (b, *others[:losers])] == [6, *[6 - losers] * losers]
    assert friday.felt_of(c).to_act


def test_a_player_moves_with_their_chips_but_not_their_glimmers_and_is_told(event):
    friday = event(players=4, game=NAIKO).start()
    (a, b), stayers = (list(felt.stacks) for felt in friday.felts)
    friday.showdown(a, b)
    (felt,) = friday.felts
    assert (felt.stacks[a], felt.seat(a).glimmers, set(felt.dealt_in)) == (2000, 0, set(stayers))
    assert felt.banner.ranks[str(felt.seat(a).pk)] == "1st"
    assert felt.table.get_absolute_url() in client_of(user(a)).get("/").text
    assert "You finished 4th" in client_of(user(b)).get(f"{friday.row.get_absolute_url()}standing/").text
    with pytest.raises(Refused, match="yours until you are out"):
        seat_actions.leave(**felt.by(a))


def test_the_table_shows_the_level_its_clock_the_field_the_rank_and_the_next_prize(event):
    friday = event(players=3, shares=(7000, 3000)).start()
    friday.rearrange(P1=1500, P2=600, P3=900)
    page = client_of(user("P3")).get(friday.felts[0].table.get_absolute_url()).text
    for label, value in (
        ("Level", "1"),
        ("Players", "3/3"),
        ("Average", "1,000"),
        ("Next prize", "90 (2nd)"),
        ("Your rank", "2nd"),
    ):
        assert f"<dt>{label}</dt><dd>{value}</dd>" in page
    assert "<dt>Next level</dt><dd data-countdown=" in page


@pytest.mark.parametrize(
    ("changes", "stakes"),
    [
        ({}, Stakes(40, 20, 40, ante=5)),
        ({"antes": "big blind"}, Stakes(40, 20, 40, big_blind_ante=5)),
        ({"game": FIVE_CARD_STUD}, Stakes(40, ante=40)),
    ],
)
def test_blinds_rise_from_the_next_hand(event, changes, stakes):
    friday = event(players=3, structure=QUICK, **changes).start()
    friday.fire()
    (felt,) = friday.felts
    assert felt.hand.opening.stakes.min_bet == 20
    friday.fold_round(felt)
    assert felt.hand.opening.stakes == stakes


def test_a_break_starts_when_every_table_has_finished_its_hand(event):
    friday = event(players=4, structure=QUICK).start()
    friday.fire()
    friday.fire()
    one, two = friday.felts
    friday.fold_round(one)
    assert (friday.row.due_at, one.table.hand) == (None, None)
    friday.fold_round(two)
    assert friday.row.due_at == friday.time.now + timedelta(minutes=5)
    friday.fire()
    assert [felt.hand.opening.stakes.big_blind for felt in friday.felts] == [100, 100]
    assert friday.row.due_at == friday.time.now + timedelta(minutes=1)
    friday.fire()
    assert friday.row.level == Level(75, 150, 15, 1)


def test_a_start_or_level_task_that_comes_early_late_twice_or_never(event):
    friday = event(players=3, structure=[Level(10 * n, 20 * n, 0, 1) for n in range(1, 9)])
    change.advance(friday.id)
    assert friday.row.status == "registering"
    friday.time.move_to(friday.row.starts_at + timedelta(seconds=2))
    sweep()
    change.advance(friday.id)
    assert Seat.objects.count() == 3
    friday.fire()
    began = friday.time.now
    friday.time.move_to(began + timedelta(seconds=150))
    sweep()
    change.advance(friday.id)
    assert (friday.row.level_number, friday.row.level_ends_at) == (3, began + timedelta(minutes=3))
    assert friday.felts[0].table.hand_number == 1


def test_the_sweep_deals_when_a_tables_signal_was_lost(event):
    friday = event(players=3).start()
    (felt,) = friday.felts
    with (
        patch.object(signals.asking_to_deal, "send", return_value=[]),
        patch.object(signals.table_waiting, "send"),
    ):
        friday.fold_round(felt)
    assert felt.table.hand is None
    sweep()
    assert felt.table.hand_number == 2


def test_an_outage_gives_the_level_its_time_back(event):
    friday = event(players=3, structure=QUICK).start()
    friday.time.passes(20)
    friday.time.jump(3600)
    change.advance(friday.id)
    heartbeat.beat("web_at")
    heartbeat.beat("sweep_at")
    sweep()
    assert (friday.row.level_number, friday.row.due_at) == (1, friday.time.now + timedelta(seconds=40))


@pytest.mark.once
def test_an_event_in_which_everyone_is_disconnected_ends_and_is_paid(event):
    friday = event(players=5, structure=[Level(300, 600, 0, 1)], shares=(7000, 3000)).start()
    friday.time.offline = {user(name) for name in friday.results}
    friday.direct(directing.pause)
    friday.time.passes(20 * 60)
    assert [seat.state for felt in friday.felts for seat in felt.live.seats] == ["sitting out"] * 5
    friday.direct(directing.resume)
    friday.play_out()
    assert sum(prize for _, prize in friday.results.values()) == 500 and sum(map(gain, friday.results)) == 0


def test_a_table_paused_by_an_error_does_not_hold_up_the_others_break(event):
    friday = event(players=6).start()
    faulty, sound = friday.felts
    Table.objects.filter(pk=faulty.id).update(status="faulty")
    friday.direct(directing.call_break, minutes=5)
    friday.fold_round(sound)
    friday.fire()
    assert sound.table.hand_number == 2


def test_a_hand_that_moves_nobody_reads_no_other_tables_sitters(event):
    friday = event(players=9).start()
    with patch("tournaments.running.floor.SeatedPlayer", wraps=SeatedPlayer) as read:
        friday.fold_round(felt := friday.felts[0])
    assert (felt.table.hand_number, read.call_count) == (2, 0)


def test_an_error_while_the_last_result_is_on_show_does_not_keep_the_winner_waiting(event):
    friday = event(players=2).start()
    friday.showdown("P1", "P2", read=False)
    Table.objects.update(status="faulty")
    change.advance(friday.id)
    assert (friday.row.status, gain("P1")) == ("finished", 100)


def test_the_sweep_queues_a_start_as_it_comes_near(event, settings):
    friday = event(players=2)
    friday.time.move_to(friday.row.starts_at - timedelta(seconds=2))
    settings.QUEUES_WAKE_UPS = True
    with patch("accounts.plumbing.wake_ups.send") as send:
        sweep()
        sweep()
    send.assert_called_once_with("tournaments.tasks.advance", friday.id, friday.row.starts_at)


def test_a_late_entry_who_is_alone_at_a_new_table_is_told_why(event):
    friday = event(players=3, late_levels=1).start()
    friday.register("P4")
    table = friday.felt_of("P4").table
    assert table.title == "Table 2 of Friday" and "at another table" in words_of(table).waiting
