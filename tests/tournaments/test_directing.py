from datetime import timedelta
from functools import partial
from unittest.mock import patch

import pytest

from accounts.refusal import Refused
from engine.tournament.spin import DEFAULT_ODDS
from tables.models import Table
from tables.play import seat_actions
from tests.support.vocabulary import client_of
from tests.tournaments.event import Event, director, gain, user
from tournaments.models import StandingEvent
from tournaments.running import directing, registration

STEPS = [
    (directing.start_now, {}),
    (directing.pause, {}),
    (directing.resume, {}),
    (directing.change_level, {"level": 2}),
    (directing.add_time, {"minutes": 1}),
    (directing.call_break, {"minutes": 1}),
    (directing.announce, {"text": "Hello"}),
    (directing.remove_player, {"entry_id": 1}),
    (directing.resume_tables, {}),
    (directing.cancel, {}),
]


def test_only_its_director_directs(event):
    public, private = event(players=2), event(players=2, by=user("Host"), is_private=True)
    for friday, outsider in ((public, user("Host")), (private, director()), (private, user("P1"))):
        for step, arguments in STEPS:
            with pytest.raises(Refused, match="Only the tournament's director"):
                friday.direct(step, by=outsider, **arguments)
    private.direct(directing.start_now, by=user("Host"))
    assert (public.row.status, private.row.status) == ("registering", "running")


def test_only_the_group_guarantees_a_pool_or_schedules_in_public(event):
    with pytest.raises(Refused, match="guarantee"):
        event(by=user("Host"), is_private=True, guarantee=1)
    with pytest.raises(Refused, match="public event"):
        event(by=user("Host"))


def test_a_director_who_plays_cannot_remove_or_cancel_after_the_start(event):
    friday = event(players=3, by=user("P1"), is_private=True).start()
    for step, arguments in (
        (directing.cancel, {}),
        (directing.remove_player, {"entry_id": friday.entry("P2").pk}),
    ):
        with pytest.raises(Refused, match="You are playing"):
            friday.direct(step, by=user("P1"), **arguments)


def test_pause_add_time_change_level_and_break_move_the_clock_and_are_logged(event):
    friday = event(players=3, turn_seconds=300).start()
    (felt,) = friday.felts

    def minutes_left():
        return (friday.row.due_at - friday.time.now) / timedelta(minutes=1)

    friday.time.passes(60)
    friday.direct(directing.pause)
    friday.fold_round(felt)
    friday.time.passes(600)
    assert "director has paused" in client_of(user("P1")).get(felt.table.get_absolute_url()).text
    friday.direct(directing.resume)
    assert (minutes_left(), felt.table.hand_number) == (59, 2)
    friday.direct(directing.add_time, minutes=3)
    friday.direct(directing.call_break, minutes=10)
    friday.fold_round(felt)
    friday.direct(directing.add_time, minutes=1)
    assert minutes_left() == 11
    friday.direct(directing.resume)
    assert minutes_left() == 62
    friday.direct(directing.change_level, level=3)
    assert (minutes_left(), friday.row.level.big_blind) == (60, 60)
    friday.direct(directing.announce, text="Pizza <here>")
    assert "Pizza &lt;here&gt;" in client_of(user("P1")).get(felt.table.get_absolute_url()).text
    assert friday.row.log_lines.filter(director=director()).count() == 8


def test_a_removed_player_takes_the_lowest_open_place_and_their_chips_leave_on_record(event):
    friday = event(players=3, shares=(7000, 3000), late_levels=0).start()
    (felt,) = friday.felts
    name = felt.dealt_in[0]
    friday.direct(directing.remove_player, entry_id=friday.entry(name).pk)
    assert friday.results[name] == (None, None)
    with pytest.raises(Refused, match="removed"):
        seat_actions.come_back(**felt.by(name))
    friday.fold_round(felt)
    assert friday.results[name] == (3, 0)
    assert name not in felt.stacks and friday.entry(name).seat.stack == 3000 - sum(felt.stacks.values())
    loser, winner = felt.dealt_in
    friday.direct(directing.remove_player, entry_id=friday.entry(loser).pk, void_hand=True)
    assert (friday.row.status, gain(loser), gain(winner)) == ("finished", -10, 110)


def test_removal_before_the_start_refunds_and_bars(event):
    friday = event(players=2)
    friday.direct(directing.remove_player, entry_id=friday.entry("P1").pk)
    with pytest.raises(Refused, match="removed"):
        friday.register("P1")
    assert gain("P1") == 0


@pytest.mark.parametrize(
    "stage", ["registering", "taking seats", "late registration", "prizes fixed", "paused", "break"]
)
def test_cancelling_before_the_prizes_refunds_every_entry(event, stage):
    friday = event(players=3, guarantee=900, late_levels=1, re_entries=1)
    if stage != "registering":
        friday.fire()
    if stage in ("late registration", "prizes fixed"):
        friday.start().showdown("P1", "P3")
        registration.re_enter(tournament_id=friday.id, user=user("P3"))
    if stage in ("paused", "break"):
        friday.start().direct(
            directing.pause if stage == "paused" else partial(directing.call_break, minutes=5)
        )
        friday.fold_round(friday.felts[0])
    if stage == "prizes fixed":
        friday.fire()
        assert friday.row.prizes == [900]
    friday.direct(directing.cancel)
    assert [gain(name) for name in friday.results] == [0, 0, 0] and friday.felts == []
    with pytest.raises(Refused, match="is over"):
        friday.direct(directing.cancel)


def test_cancelling_in_the_prizes_gives_the_lowest_unpaid_prize_and_shares_the_rest_by_chips(event):
    friday = event(players=3, entry=1000, shares=(5000, 3000, 2000)).start()
    friday.rearrange(P1=1500, P2=750, P3=750)
    friday.showdown("P1", "P3")
    felt = friday.felts[0]
    felt.act(felt.to_act, "raise", 500)
    stacks = felt.stacks
    friday.direct(directing.cancel)
    share = 600 * stacks["P2"] // 3000
    assert friday.results == {"P1": (1, 900 + 600 - share), "P2": (2, 900 + share), "P3": (3, 600)}


@pytest.mark.parametrize("has_burst", [False, True])
def test_cancelling_at_the_bubble_counts_only_the_hands_that_have_ended(event, has_burst):
    friday = event(players=4, shares=(5000, 3000, 2000)).start()
    winner, loser = friday.felts[0].stacks
    assert friday.row.is_hand_for_hand
    if has_burst:
        friday.showdown(winner, loser)
    friday.direct(directing.cancel)
    gains = sorted(map(gain, friday.results))
    assert gains == ([-100, 20, 20, 60] if has_burst else [0, 0, 0, 0])


def test_cancelling_a_spin_after_the_draw_gives_the_house_its_part_back(committed_db, time):
    standing = StandingEvent.objects.get(name="Spin 100")
    with patch("engine.tournament.spin.draw", return_value=DEFAULT_ODDS[2]):
        spin = Event(registration.join_standing(standing=standing, user=user("P1")), time).start()
    spin.direct(directing.cancel)
    assert (spin.row.prizes, spin.row.wallet.balance, gain("P1")) == ([500], 0, 0)


def test_a_host_cannot_hand_a_friend_the_houses_entries_by_removing_its_bots(event):
    friday = event(players=1, by=user("Host"), is_private=True, bots_fill=True).start()
    bot = friday.row.entries.filter(user=None).first()
    with pytest.raises(Refused, match="remove a bot"):
        friday.direct(directing.remove_player, by=user("Host"), entry_id=bot.pk)
    console = client_of(user("Host")).get(f"{friday.row.get_absolute_url()}console/").text
    assert "Remove P1" in console and f"Remove {bot.name}" not in console


def test_a_removal_does_not_split_a_round_of_hand_for_hand(event):
    friday = event(players=5, shares=(4000, 3000, 2000, 1000)).start()
    (a, small, removed), (b, big) = (list(felt.stacks) for felt in friday.felts)
    friday.rearrange(**{a: 1000, small: 600, removed: 1000, b: 1500, big: 900})
    friday.showdown(b, big)
    friday.direct(directing.remove_player, entry_id=friday.entry(removed).pk)
    friday.showdown(a, small)
    assert [friday.results[name][0] for name in (small, big, removed)] == [5, 4, 3]


@pytest.mark.parametrize("void_hand", [False, True])
def test_the_director_is_told_of_a_table_that_holds_up_hand_for_hand_and_can_resume_it(event, void_hand):
    friday = event(players=4, shares=(5000, 3000, 2000)).start()
    sound, faulty = friday.felts
    Table.objects.filter(pk=faulty.id).update(status="faulty")
    friday.fold_round(sound)
    assert "a table that an error has paused" in sound.banner.waiting
    console = client_of(director()).get(f"{friday.row.get_absolute_url()}console/").text
    assert "An error has paused table 2." in console and "every other table is waiting for it" in console
    friday.direct(directing.resume_tables, void_hand=void_hand)
    if not void_hand:
        friday.fold_round(faulty)
    assert [felt.table.hand_number for felt in friday.felts] == [2, 2]
    with pytest.raises(Refused, match="No table is paused"):
        friday.direct(directing.resume_tables)


def test_an_error_that_comes_back_is_reported_and_a_director_who_plays_cannot_void_the_hand(event):
    friday = event(players=2, by=user("P1"), is_private=True).start()
    Table.objects.update(status="faulty")
    with patch("tables.play.flow.carry_on", side_effect=KeyError), pytest.raises(Refused, match="came back"):
        friday.direct(directing.resume_tables, by=user("P1"))
    with pytest.raises(Refused, match="You are playing"):
        friday.direct(directing.resume_tables, by=user("P1"), void_hand=True)
    assert Table.objects.get().status == "faulty"
