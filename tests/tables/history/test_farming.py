"""Feeding one account from others does not take it up the leaderboards."""

from datetime import UTC, datetime, timedelta

import pytest

from accounts.models import User
from config.privacy.erasure import erase
from tables.history import counting, leaderboards, scoring, tasks
from tables.history.profile import profile
from tables.models import RivalTotal, Score
from tables.play import seat_actions
from tests.support.vocabulary import known, person
from tests.tables.history.playing import browser_of, regulars, text_at, words_of
from tests.tournaments.event import Event, go_all_in, stack_deck


@pytest.fixture
def beats(felt):
    """At a new public table everybody puts in `chips`, and the first wins."""

    def play(*best_first, chips):
        table = felt(*best_first, buy_in=chips, min_bet=2, is_private=False)
        table.deal()
        stack_deck(table, *best_first)
        while name := table.to_act:
            go_all_in(table, name)
        table.call_down()
        for name in best_first:
            seat_actions.leave(**table.by(name))

    return play


def guests(*names):
    for name in names:
        person(name, is_guest=True)
    return regulars(*names)


def board(name="cash", period="all"):
    tasks.count()
    return {leader.name: leader.net for leader in leaderboards.leaders(name, period, None)}


def test_what_is_won_from_guests_is_in_the_profile_and_not_on_the_board(beats):
    regulars("Ada")
    for guest in guests("G1", "G2", "G3"):
        beats("Ada", guest, chips=10_000)
    assert board() == {"Ada": 0, "G1": -10_000, "G2": -10_000, "G3": -10_000}
    assert profile(known("Ada")).sections[0].total.net == 30_000


def test_an_account_is_new_for_a_week(beats, time):
    regulars("Ada")
    time.move_to(known("Newt").joined_at + timedelta(days=7, minutes=-5))
    beats("Ada", "Newt", chips=1000)
    time.move_to(time.now + timedelta(minutes=5))
    beats("Ada", "Newt", chips=300)
    assert board() == {"Ada": 300, "Newt": -1300}


def test_what_is_won_from_ones_own_address_does_not_count(beats):
    regulars("Ada", "Twin", "Ben")
    User.objects.filter(name__in=["Ada", "Twin"]).update(ip_hash="home")
    beats("Ada", "Twin", "Ben", chips=1000)
    assert board() == {"Ada": 1000, "Twin": -1000, "Ben": -1000}


def test_one_rival_gives_at_most_half_the_starting_credits_in_a_month(beats, time):
    regulars("Ada", "Ben", "Cy")
    for _ in range(2):
        beats("Ada", "Ben", chips=4000)
        board()
    beats("Ada", "Cy", chips=700)
    assert board() == {"Ada": 5700, "Ben": -8000, "Cy": -700}
    time.move_to(datetime(2027, 4, 1, tzinfo=UTC))
    beats("Ada", "Ben", chips=2000)
    assert (board()["Ada"], board(period="2027-03")["Ada"], board(period="2027-04")["Ada"]) == (
        7700,
        5700,
        2000,
    )


def test_a_middle_account_passes_on_no_more_than_any_rival(beats):
    regulars("Ada", "Mule")
    for guest in guests("G1", "G2"):
        beats("Mule", guest, chips=10_000)
        beats("Ada", "Mule", chips=10_000)
    assert board() == {"Ada": 5000, "Mule": -20_000, "G1": -10_000, "G2": -10_000}


@pytest.mark.parametrize("at_once", [1, 50])
def test_losses_count_and_chips_that_go_to_and_fro_cost_nothing_in_any_order(beats, at_once):
    regulars("Ada", "Ben")
    guests("G1", "G2")
    for winner, loser, chips in (
        ("Ada", "Ben", 6000),
        ("Ben", "Ada", 4000),
        ("Ben", "Ada", 2000),
        ("Ada", "G1", 1000),
        ("G1", "Ada", 1000),
        ("G2", "Ada", 8000),
    ):
        beats(winner, loser, chips=chips)
    while counting.count_hands(at_once):
        pass
    assert board() == {"Ada": -8000, "Ben": 0, "G1": 0, "G2": 5000}


@pytest.mark.parametrize("is_large", [False, True])
def test_a_prize_counts_by_whose_entries_paid_it(committed_db, time, monkeypatch, is_large):
    if is_large:
        monkeypatch.setattr(scoring, "MAX_TRACKED_FIELD", 2)
    names = (*regulars("Ada", "Ben"), *guests("G1"))
    event = Event.scheduled(time=time, entry=1000, guarantee=5000)
    for name in names:
        event.register(name)
    event.start().showdown(*names)
    assert event.results["Ada"] == (1, 5000)
    assert board("tournaments") == {"Ada": 2000, "Ben": -1000, "G1": -1000}
    assert RivalTotal.objects.exists() != is_large


def test_scores_from_before_rivals_were_tracked_stand_and_are_added_to(beats):
    regulars("Ada", "Ben")
    for period in ("all", "2027-03"):
        Score.objects.create(user=known("Ada"), board="cash", period=period, played=9, net=7000)
    beats("Ada", "Ben", chips=400)
    assert board() == board(period="2027-03") == {"Ada": 7400, "Ben": -400}


def test_a_deleted_account_keeps_no_totals_and_takes_nobody_elses_score(beats):
    beats(*regulars("Ada", "Ben"), chips=400)
    tasks.count()
    erase(ben := known("Ben"))
    assert board() == {"Ada": 400} and not RivalTotal.objects.filter(user=ben).exists()


def test_duels_with_one_rival_are_capped_and_a_freeroll_of_guests_gives_nothing(committed_db, time):
    regulars("Ada", "Ben")
    guests("G1")
    for rival, terms in (
        ("Ben", {"entry": 4000}),
        ("Ben", {"entry": 4000}),
        ("G1", {"entry": 0, "guarantee": 900}),
    ):
        event = Event.scheduled(time=time, **terms)
        event.register("Ada"), event.register(rival)
        event.start().showdown("Ada", rival)
    assert board("tournaments") == {"Ada": 5000, "Ben": -8000, "G1": 0}


def test_the_board_and_the_help_say_what_counts(db):
    for path in ("/leaderboards/", "/help/history/"):
        page = words_of(text_at(browser_of(None), path))
        assert "guest" in page and "7 days" in page and "5,000" in page
