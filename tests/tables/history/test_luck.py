"""Counting all-in luck, and the pages that chart it."""

import json
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Sum
from django.urls import reverse

from config.privacy import erasure
from engine.luck import all_in_of
from engine.notation import stored
from tables.history import counting, luck_counting, profile, stretches, table_chart, tasks
from tables.models import AllInLuck, HandPlayer, LuckTotal, PlayedHand, StoredHand, UncountedLuck
from tables.play import opening
from tests.safety.test_stored_site import FILES, upgrade
from tests.support.racing import race
from tests.support.vocabulary import Felt, known
from tests.tables.history.playing import browser_of, fold_a_hand, play_at_random, text_at, words_of


def two_outer(table):
    """Ada's aces are all in on the turn for a pot of 440, of which they are worth 420. Ben's kings win it."""
    table.deal("As Ks Ah Kh 3c 2c 7d 9h 3d 3s 3h Kd", button="Ben")
    for _ in range(4):
        table.check_or_call()
    table.act("Ada", "raise", 200)
    table.call_down()


@pytest.fixture
def cracked(felt):
    """And then Ada folds a small blind."""
    table = felt("Ada", "Ben", buy_in=2000)
    table.give(Ben=220)
    two_outer(table)
    fold_a_hand(table)
    return table


def count_all():
    while counting.count_hands() or luck_counting.count_luck():
        pass


def assert_luck_matches_the_hands():
    assert not UncountedLuck.objects.exists()
    truth = {
        (player.user_id, player.hand_id, found.luck[player.index])
        for player in HandPlayer.objects.exclude(user=None).select_related("hand")
        if (found := all_in_of(stored.load(player.hand.record))) and player.index in found.seats
    }
    assert truth and set(AllInLuck.objects.values_list("user", "hand", "chips")) == truth
    for user in {player.user for player in HandPlayer.objects.exclude(user=None)}:
        singly, daily = stretches.by_hand(user), stretches.by_day(user)
        for kind in {*singly, *daily}:
            sums = [
                [sum(step[at] for step in steps[kind]) for at in range(1, 5)] for steps in (singly, daily)
            ]
            assert sums[0] == pytest.approx(sums[1]), kind


@pytest.mark.parametrize("most", [2000, 1], ids=["by hand", "by day"])
def test_the_profile_charts_results_beside_equity_and_says_the_difference(cracked, monkeypatch, most):
    monkeypatch.setattr(profile, "MAX_PLOTTED_SINGLY", most)
    count_all()
    html = text_at(browser_of("Ada"), "/profile/")
    assert "Your results −230 With all-ins paid by equity +190" in words_of(html)
    assert "With all-ins paid by equity: from 0 to 190." in html and html.count('class="line-2 dashed"') == 2
    assert "In 1 all-in, luck cost you 420 credits. That leaves out all other luck" in words_of(html)
    assert "In 1 all-in, luck gave you 420 credits." in text_at(browser_of("Ben"), "/profile/")


def test_without_an_all_in_there_is_one_line_and_nothing_joins_the_queue(felt):
    fold_a_hand(felt("Ada", "Ben"))
    counting.count_hands()
    assert not UncountedLuck.objects.exists()
    html = text_at(browser_of("Ada"), "/profile/")
    assert html.count("<polyline") == 1 and "luck" not in words_of(html)


def test_chips_only_are_charted_in_chips_and_practice_in_big_blinds(felt, time):
    table = felt("Ada", "Ben", is_for_chips=True)
    table.give(Ben=220)
    two_outer(table)
    practice = Felt(opening.open_practice(user=known("Ada"), bots=1), time)
    practice.give(Ada=practice.table.stakes.small_blind)
    practice.deal()
    practice.call_down()
    count_all()
    assert_luck_matches_the_hands()
    page = words_of(text_at(browser_of("Ada"), "/profile/"))
    assert "luck cost you 420 chips" in page and "Luck and skill in big blinds" in page
    total = LuckTotal.objects.get(kind="practice")
    assert total.luck == AllInLuck.objects.get(table=practice.id).chips / practice.table.stakes.min_bet
    assert "Cash winnings" not in page


@pytest.mark.parametrize("most", [5000, 2], ids=["whole", "only the latest hands"])
def test_a_tables_results_show_the_readers_own_luck_to_them_alone(cracked, monkeypatch, most):
    monkeypatch.setattr(table_chart, "MAX_HANDS", most)
    fold_a_hand(cracked)
    count_all()
    path = reverse("results", args=[cracked.table.code])
    page = words_of(text_at(browser_of("Ada"), path))
    assert "Your results −220 With all-ins paid by equity +200" in page and "cost you 420 credits" in page
    assert f"by equity: from {0 if most > 2 else 200} to 200" in page
    assert "Luck and skill" not in text_at(browser_of("Cy"), path)


def test_counting_a_hand_works_out_no_equity(cracked):
    with patch("engine.luck.public_equities", side_effect=AssertionError):
        counting.count_hands()
    assert PlayedHand.objects.count() == 4 and UncountedLuck.objects.count() == 1


def test_a_count_that_fails_half_way_leaves_its_hands_waiting(cracked):
    counting.count_hands()
    with patch.object(luck_counting, "add_up", side_effect=ConnectionError), pytest.raises(ConnectionError):
        luck_counting.count_luck()
    assert not AllInLuck.objects.exists()
    count_all()
    assert_luck_matches_the_hands()


def test_counters_that_race_count_each_all_in_once(committed_db, time):
    play_at_random(Felt.opened("Ada", "Ben", "Cy", time=time, buy_in=200, is_for_chips=True), 8)
    race(count_all, count_all, count_all)
    count_all()
    assert_luck_matches_the_hands()


def test_a_damaged_hand_holds_up_no_other(cracked, caplog):
    row = StoredHand.objects.first()
    damaged = StoredHand.objects.create(table=row.table, number=9, record={}, ended_at=row.ended_at)
    player = row.players.first()
    HandPlayer.objects.create(hand=damaged, index=0, seat=player.seat, user=player.user, net=0)
    UncountedLuck.objects.create(hand=damaged, is_backlog=True)
    count_all()
    assert AllInLuck.objects.count() == 2 and f"Stored hand {damaged.pk} cannot be replayed" in caplog.text


def test_luck_is_downloaded_and_its_totals_go_with_the_account(cracked):
    counting.count_hands()
    erasure.erase(known("Ben"))
    count_all()
    data = json.loads(browser_of("Ada").get(reverse("own_data")).getvalue())
    assert [(row["chips"], round(row["average_stacks"], 2)) for row in data["all_in_luck"]] == [(-420, -0.38)]
    assert [total.user.name for total in LuckTotal.objects.all()] == ["Ada"]
    erasure.erase(known("Ada"))
    assert not LuckTotal.objects.exists() and AllInLuck.objects.aggregate(sum=Sum("chips"))["sum"] == 0


@pytest.mark.exhaustive
def test_hands_stored_before_luck_get_theirs_a_little_at_a_time(committed_db, time):
    for terms in ({}, {"is_for_chips": True}):
        play_at_random(table := Felt.opened("Ada", "Ben", "Cy", time=time, buy_in=200, **terms), 4)
        time.move_to(time.now + timedelta(days=1))
    counting.count_hands()
    play_at_random(table, 2, seed=1)
    MigrationExecutor(connection).migrate([("tables", "0029_puzzle_results")])
    call_command("migrate", verbosity=0)

    assert UncountedLuck.objects.count() == 8
    assert luck_counting.count_luck(has_time=lambda: False) == 1
    assert "luck of older hands is still being worked out" in browser_of("Ada").get("/profile/").text
    count_all()
    assert "still being worked out" not in browser_of("Ada").get("/profile/").text
    assert_luck_matches_the_hands()


@pytest.mark.exhaustive
@pytest.mark.once
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_stored_site_gets_its_luck_from_the_periodic_task(committed_db, time, file, tmp_path):
    upgrade(file, tmp_path, time)
    assert luck_counting.has_backlog()
    for _ in range(StoredHand.objects.count()):
        tasks.count()
    assert_luck_matches_the_hands()
