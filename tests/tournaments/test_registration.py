from dataclasses import replace
from datetime import UTC, datetime, timedelta
from datetime import time as time_of_day
from functools import partial
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest

from accounts.credits.grants import top_up
from accounts.refusal import Refused
from engine.games import HOLDEM
from engine.tournament.spin import DEFAULT_ODDS
from tests.support.racing import race
from tests.tournaments.event import Event, director, gain, user
from tournaments import tasks
from tournaments.models import StandingEvent, Tournament
from tournaments.running import directing, registration, scheduling, terms


def test_registering_pays_the_entry_once_and_unregistering_refunds_it(event):
    friday = event(players=1)
    with pytest.raises(Refused, match="registered already"):
        friday.register("P1")
    with pytest.raises(Refused, match="counting what you have in play"):
        top_up(user=user("P1"))
    assert gain("P1") == -100
    registration.unregister(tournament_id=friday.id, user=user("P1"))
    assert gain("P1") == 0
    friday.register("P1")
    assert gain("P1") == -100


def test_too_few_credits_leave_no_entry(event):
    friday = event(entry=10_001)
    with pytest.raises(Refused, match="That takes 10,001 credits"):
        friday.register("P1")
    assert friday.results == {}


def test_too_few_entrants_at_the_start_cancels_and_refunds(event):
    friday = event(players=2, least_players=3, guarantee=5000)
    friday.fire()
    assert (friday.row.status, gain("P1"), gain("P2")) == ("cancelled", 0, 0)


def test_two_registrations_for_the_last_seat(committed_db, time):
    for lap in range(5):
        duel = Event(
            terms.create(terms.sit_and_go(name="Duel", game_key="holdem", game=HOLDEM, players=2, entry=100)),
            time,
        )
        duel.register(f"First {lap}")
        names = [user(f"Ada {lap}").name, user(f"Ben {lap}").name]
        outcomes = race(*(partial(duel.register, name) for name in names))
        assert [outcome for outcome in outcomes if outcome] == ["Registration has closed."]
        assert [gain(name) for name in names] == [0 if outcome else -100 for outcome in outcomes]
        assert len(duel.felts[0].stacks) == 2


def test_a_standing_sit_and_go_fills_with_bots_and_a_fresh_copy_opens(committed_db, time):
    standing = StandingEvent.objects.get(name="Quick six")
    six = Event(registration.join_standing(standing=standing, user=user("P1")), time).start()
    (felt,) = six.felts
    assert (list(felt.stacks.values()), str(felt.table.stakes)) == ([1500] * 6, "10/20")
    assert (six.row.prizes, six.row.level.minutes, gain("P1")) == ([780, 420], 5, -200)
    assert standing.copies.get(status="registering").pk != six.id


def test_bots_stay_away_when_the_only_person_unregisters(committed_db, time):
    six = registration.join_standing(standing=StandingEvent.objects.get(name="Quick six"), user=user("P1"))
    registration.unregister(tournament_id=six.pk, user=user("P1"))
    six.refresh_from_db()
    assert (six.status, six.due_at) == ("registering", None)


def test_the_sweep_keeps_one_copy_of_each_standing_event_open(committed_db):
    assert race(tasks.sweep, tasks.sweep) == [None, None]
    assert Tournament.objects.count() == StandingEvent.objects.count() > 3


@pytest.mark.parametrize(("row", "gains"), [(0, [100, -100, -100]), (4, [1900, 200, 100])])
def test_a_spin_shows_its_multiplier_before_the_first_card_and_pays_by_it(
    committed_db, time, client, row, gains
):
    standing = StandingEvent.objects.get(name="Spin 100")
    with patch("engine.tournament.spin.draw", return_value=DEFAULT_ODDS[row]):
        (pk,) = {registration.join_standing(standing=standing, user=user(f"P{n}")).pk for n in (1, 2, 3)}
    spin = Event(Tournament.objects.get(pk=pk), time)
    with pytest.raises(Refused, match="too late"):
        registration.unregister(tournament_id=pk, user=user("P1"))
    table = spin.felts[0].table
    assert (
        table.hand is None
        and f"×{DEFAULT_ODDS[row].multiplier}<" in client.get(table.get_absolute_url()).text
    )
    spin.start().rearrange(P1=700, P2=500, P3=300)
    spin.showdown("P1", "P2", "P3")
    assert [gain(name) for name in ("P1", "P2", "P3")] == gains


def test_late_entries_and_re_entries_get_a_full_stack_and_push_the_places_down(event):
    friday = event(players=3, late_levels=1, re_entries=1).start()
    friday.showdown("P1", "P3")
    friday.register("P4")
    assert (friday.results["P3"], friday.entry("P4").seat.stack) == ((4, None), 1000)
    re_enter = partial(registration.re_enter, tournament_id=friday.id, user=user("P3"))
    re_enter()
    with pytest.raises(Refused, match="in this tournament already"):
        re_enter()
    assert (friday.results["P3"], friday.entry("P3").seat.stack, gain("P3")) == ((None, None), 1000, -200)
    friday.fire()
    assert friday.row.prizes == [500]
    with pytest.raises(Refused, match="has closed"):
        friday.register("P5")
    friday.time.offline = {user(name) for name in friday.results}
    friday.direct(directing.change_level, level=14)
    friday.play_out()
    assert sum(gain(name) for name in friday.results) == 0 and max(
        place for place, _ in friday.results.values()
    ) in (3, 4)


def test_registration_closes_early_when_only_prize_places_are_left(event):
    friday = event(players=3, late_levels=2, re_entries=1, shares=(7000, 3000), guarantee=1001).start()
    friday.showdown("P1", "P3")
    friday.fire()
    assert friday.row.prizes == [701, 300]
    with pytest.raises(Refused, match="Re-entry has closed"):
        registration.re_enter(tournament_id=friday.id, user=user("P3"))


def test_the_entry_and_prize_terms_are_fixed_once_somebody_has_registered(event):
    friday = event()
    friday.direct(scheduling.edit, conditions=replace(terms.Terms.of(friday.row), entry=200))
    friday.register("P1")
    for change in ({"entry": 100}, {"guarantee": 5}, {"shares": (10_000,)}):
        with pytest.raises(Refused, match="cannot change"):
            friday.direct(scheduling.edit, conditions=replace(terms.Terms.of(friday.row), **change))
    friday.direct(scheduling.edit, conditions=replace(terms.Terms.of(friday.row), name="Saturday"))
    assert (friday.row.name, gain("P1")) == ("Saturday", -200)


@pytest.mark.parametrize(
    ("repeats", "first", "local", "following"),
    [
        (
            "weekly",
            datetime(2027, 3, 26, 20),
            time_of_day(20),
            [datetime(2027, 4, 2, 19), datetime(2027, 4, 9, 19)],
        ),
        (
            "daily",
            datetime(2027, 3, 27, 1, 30),
            time_of_day(1, 30),
            [datetime(2027, 3, 28, 1, 30), datetime(2027, 3, 29, 0, 30)],
        ),
    ],
)
def test_a_repeat_keeps_its_local_time_across_a_clock_change(event, time, repeats, first, local, following):
    latest = event(
        repeats=repeats, starts_at=first.replace(tzinfo=UTC), local_time=local, time_zone="Europe/London"
    )
    for start in following:
        latest.fire()
        latest = Event(Tournament.objects.get(status="registering"), time)
        assert latest.row.starts_at == start.replace(tzinfo=UTC)
    latest.direct(directing.cancel, stop_repeating=True)
    assert not Tournament.objects.filter(status="registering").exists()


def test_late_registration_closes_on_time_although_the_levels_task_is_late(event):
    friday = event(players=3, late_levels=1, re_entries=1).start()
    friday.showdown("P1", "P3")
    friday.time.move_to(friday.row.level_ends_at)
    with pytest.raises(Refused, match="Registration has closed"):
        friday.register("P4")
    with pytest.raises(Refused, match="Re-entry has closed"):
        registration.re_enter(tournament_id=friday.id, user=user("P3"))


@pytest.mark.parametrize(("is_private", "days"), [(False, 1), (True, 7)])
def test_a_sit_and_go_that_never_fills_is_cancelled_and_refunded(committed_db, time, is_private, days):
    conditions = terms.sit_and_go(
        name="Six", game_key="holdem", game=HOLDEM, players=6, entry=100, is_private=is_private
    )
    six = Event(scheduling.schedule(by=user("P1"), conditions=conditions), time)
    assert six.row.due_at == time.now + timedelta(days=days)
    six.register("P1")
    six.fire()
    assert (six.row.status, gain("P1")) == ("cancelled", 0)


@pytest.mark.parametrize(("players", "shares"), [(2, ()), (3, (7000, 3000))])
def test_registration_closes_with_the_hand_that_reaches_the_prizes_while_its_result_is_on_show(
    event, players, shares
):
    friday = event(players=players, late_levels=2, shares=shares).start()
    friday.showdown("P1", "P2", read=False)
    with pytest.raises(Refused, match="Registration has closed"):
        friday.register("Late")


def test_nobody_re_enters_once_the_winner_has_every_chip_and_the_time_to_decide_is_over(event):
    friday = event(players=3, late_levels=2, re_entries=1).start()
    friday.showdown("P1", "P3")
    friday.showdown("P1", "P2")
    friday.time.passes(30)
    with pytest.raises(Refused, match="Re-entry has closed"):
        registration.re_enter(tournament_id=friday.id, user=user("P3"))


def test_the_list_hears_when_late_registration_closes(event):
    friday = event(players=3, late_levels=1).start()
    with patch("accounts.plumbing.broadcast.changed") as changed:
        friday.fire()
    changed.assert_any_call(terms.TOURNAMENTS)


def test_a_private_series_is_guaranteed_only_while_its_host_is_in_the_group(event):
    friday = event(is_private=True, guarantee=5000, repeats="daily", local_time=time_of_day(19, 10))
    director().groups.clear()
    friday.fire()
    assert Tournament.objects.get(status="registering").guarantee == 0


def test_a_start_that_the_clocks_push_past_midnight_does_not_move_the_series_a_day(event):
    pushed = datetime(2027, 3, 28, 0, 30, tzinfo=ZoneInfo("America/Nuuk"))
    event(repeats="weekly", starts_at=pushed, local_time=time_of_day(23, 30), time_zone="America/Nuuk").fire()
    following = Tournament.objects.get(status="registering").starts_at
    assert following == datetime(2027, 4, 3, 23, 30, tzinfo=ZoneInfo("America/Nuuk"))


def test_editing_a_sit_and_go_keeps_the_time_at_which_its_bots_come(committed_db, time):
    conditions = terms.sit_and_go(
        name="Six", game_key="holdem", game=HOLDEM, players=6, entry=1, bots_fill=True
    )
    six = Event(scheduling.schedule(by=director(), conditions=conditions), time)
    six.register("P1")
    six.direct(scheduling.edit, conditions=replace(conditions, name="Half a dozen"))
    assert six.start().row.status == "running"
