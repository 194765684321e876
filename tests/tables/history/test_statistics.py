from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from django.db import connection, transaction
from django.db.models import Count, Sum
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from engine.bots.styles import Style
from tables.history import counting, leaderboards, profile, rates, tasks
from tables.history.line_chart import MAX_POINTS
from tables.history.plot import Stretch, plot
from tables.models import (
    DayTotal,
    GameTotal,
    HandPlayer,
    PlayedHand,
    Score,
    StoredHand,
    TableTotal,
    UncountedHand,
)
from tables.play import opening
from tables.play.hand_storage import store_hand
from tests.support.racing import race
from tests.support.vocabulary import Felt, known
from tests.tables.history.playing import browser_of, fold_a_hand, play_at_random, regulars, text_at, words_of

ACES_AND_KINGS = "As Ks Ah Kh 3c 2c 7d 9c 3d 4d 3h Jh"


def assert_totals_match_the_hands():
    def by_user(rows, hands, net=None):
        return set(rows.values_list("user").annotate(a=hands, **({"b": Sum("net")} if net else {})))

    assert not UncountedHand.objects.exists()
    truth = by_user(HandPlayer.objects, Count("pk"), net=True)
    assert by_user(PlayedHand.objects, Count("hand"), net=True) == truth
    assert by_user(GameTotal.objects, Sum("hands"), net=True) == truth
    assert by_user(DayTotal.objects, Sum("hands"), net=True) == truth
    assert by_user(Score.objects.filter(period="all"), Sum("played"), net=True) == truth
    assert by_user(TableTotal.objects, Sum("hands")) == {row[:2] for row in truth}


def test_the_profile_gives_each_figure(felt, monkeypatch):
    monkeypatch.setattr(rates, "HANDS_FOR_A_WIN_RATE", 2)
    monkeypatch.setattr(profile, "HANDS_FOR_A_SHARE", 2)
    monkeypatch.setattr(profile, "SHOWDOWNS_FOR_A_SHARE", 1)
    table = felt("Ada", "Ben")
    table.deal(ACES_AND_KINGS, button="Ben")
    table.act("Ben", "raise", 60)
    table.call_down()
    fold_a_hand(table)
    page = words_of(text_at(browser_of("Ada"), "/profile/"))
    assert "Credits +50 Hands 2 Big blinds per 100 hands +125.0" in page
    assert "Texas Hold&#x27;em 2 +50 +125.0 50% 50% 0% 50% 100%" in page
    assert "2 −50 −125.0 50% 50% 50% 50% 0%" in words_of(text_at(browser_of("Ben"), "/profile/"))


def test_practice_chips_are_not_winnings(db, time):
    table = Felt(opening.open_practice(user=known("Ada"), bots=1), time)
    table.deal()
    table.call_down()
    page = text_at(browser_of("Ada"), "/profile/")
    assert ">Practice</h2>" in page and "Cash winnings" not in page


def test_the_plot_ends_the_same_by_hand_and_by_day(felt, time, monkeypatch):
    table = felt("Ada", "Ben", "Cy")
    play_at_random(table, 3)
    time.move_to(datetime(2027, 3, 9, tzinfo=UTC))
    play_at_random(table, 2, seed=1)
    counting.count_hands()
    singly = profile.profile(known("Ada")).winnings
    monkeypatch.setattr(profile, "MAX_PLOTTED_SINGLY", 4)
    daily = profile.profile(known("Ada")).winnings
    net = known("Ada").hands.aggregate(net=Sum("net"))["net"]
    for drawn, points in ((singly, 6), (daily, 3)):
        assert (
            drawn.net,
            drawn.played,
            drawn.chart.captions[-1],
            len(drawn.chart.lines[0].points.split()),
        ) == (
            net,
            5,
            "9 Mar 2027",
            points,
        )


def test_a_plot_has_round_grid_lines_and_keeps_its_extremes():
    day = date(2027, 3, 5)
    drawn = plot([Stretch(day, 1, 1500), Stretch(day, 3, -2000)]).chart
    assert drawn.lines[0].points == "0.00,75.00 25.00,0.00 100.00,100.00"
    assert [label for _, label in drawn.grid] == ["−500", "0", "500", "1k", "1.5k"]
    assert (
        plot([Stretch(day, 1, 0)]).chart.lines[0].points == "0.00,100.00 100.00,100.00" and plot([]) is None
    )
    spiked = plot(Stretch(day, 1, {1000: 500, 1001: -500}.get(at, 0)) for at in range(5000)).chart.lines[0]
    assert len(spiked.points.split()) <= MAX_POINTS + 3 and "20.02,0.00" in spiked.points


def board(period="all", viewer=None):
    return [(each.place, each.name, each.net) for each in leaderboards.leaders("cash", period, viewer)]


def test_leaderboards_leave_out_bots_practice_and_private_games(felt, time):
    fold_a_hand(felt("Pia", "Pat"))
    for table in (
        felt("Rob", "Roy", is_private=False, bots=[Style.TIGHT]),
        Felt(opening.open_practice(user=known("Sam"), bots=1), time),
    ):
        table.deal()
        table.call_down()
    public = felt(*regulars("Ada", "Ben"), is_private=False)
    fold_a_hand(public, button="Ben")
    time.move_to(datetime(2027, 4, 1, tzinfo=UTC))
    fold_a_hand(public)
    visitor = browser_of(None)
    assert "April 2027" in (page := words_of(text_at(visitor, "/leaderboards/")))
    assert "1 Ben 1 +10 2 Ada 1 −10 Tournaments" in page
    assert "1 Ada 1 +10 2 Ben 1 −10 T" in words_of(text_at(visitor, "/leaderboards/", period="2027-03"))
    assert board() == [(1, "Ada", 0), (1, "Ben", 0)]
    assert visitor.get("/leaderboards/?period=2027-13").status_code == 404


def test_a_viewer_below_the_top_still_sees_their_own_line(felt, monkeypatch):
    monkeypatch.setattr(leaderboards, "PLACES", 1)
    fold_a_hand(felt(*regulars("Ada", "Ben"), is_private=False), button="Ben")
    counting.count_hands()
    assert board(viewer=known("Ben")) == [(1, "Ada", 10), (None, "Ben", -10)]
    User.objects.filter(name="Ada").update(is_active=False)
    assert board() == [(1, "Ben", -10)]


def test_the_task_counts_every_hand_once(felt):
    table = felt(*regulars("Ada", "Ben", "Cy"), buy_in=300, is_private=False)
    for seed in range(3):
        play_at_random(table, 3, seed)
        assert counting.count_hands(2) == 2
    tasks.count()
    tasks.count()
    assert_totals_match_the_hands()


def test_counters_that_race_count_every_hand_once(committed_db, time):
    for names in (("Ada", "Ben", "Cy"), ("Cy", "Ben", "Ada")):
        table = Felt.opened(*regulars(*names), time=time, is_private=False)
        for _ in range(8):
            fold_a_hand(table)

    def count():
        while counting.count_hands(2):
            pass

    race(count, count, count, count)
    counting.count_hands()
    assert_totals_match_the_hands()


def test_a_count_that_fails_half_way_leaves_its_hands_waiting(felt, monkeypatch):
    fold_a_hand(felt(*regulars("Ada", "Ben"), is_private=False))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(counting.RankedTournament.objects, "bulk_create", lambda *_, **__: 1 / 0)
        counting.count_hands()
    assert not GameTotal.objects.exists()
    counting.count_hands()
    assert_totals_match_the_hands()


def test_a_damaged_hand_holds_up_no_other(felt, caplog):
    row = fold_a_hand(felt("Ada", "Ben"))
    damaged = StoredHand.objects.create(table=row.table, number=9, record={}, ended_at=row.ended_at)
    player = row.players.first()
    HandPlayer.objects.create(hand=damaged, index=0, seat=player.seat, user=player.user, net=0)
    UncountedHand.objects.create(hand=damaged)
    assert counting.count_hands() == 2
    assert {played.hand_id for played in PlayedHand.objects.all()} == {row.pk}
    assert f"Stored hand {damaged.pk} cannot be replayed" in caplog.text


def test_storing_a_hand_takes_three_inserts_and_nothing_else(felt):
    table = felt("Ada", "Ben")
    fold_a_hand(table)
    live = table.live
    live.current = replace(live.current, number=2)
    with CaptureQueriesContext(connection) as queries, transaction.atomic():
        store_hand(live)
        transaction.set_rollback(True)
    assert [query["sql"].split()[0] for query in queries if "SAVEPOINT" not in query["sql"]] == ["INSERT"] * 3
