"""The usual next hand, which a table deals without changing its tournament."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import connection, transaction

from tables import signals
from tables.play import timers
from tests.tournaments.field import Field, counting_queries
from tournaments.models import Tournament
from tournaments.running import change, directing
from tournaments.running.banner import Banners
from tournaments.running.floor import Floor
from tournaments.running.live import LiveEvent
from tournaments.running.prizes import field_of
from tournaments.signals import dealing


def deals_by_itself(felt):
    """Fold round, and let the pause pass. If the table waits instead, its tournament is not told."""
    felt.fold_round()
    with patch.object(signals.table_waiting, "send"):
        felt.fire()
    return felt.live.under_way is not None


@pytest.mark.both
def test_it_takes_as_many_queries_in_any_field_and_none_writes_to_the_tournament(committed_db, time):
    def queries(players):
        felt = Field.of(players, time=time, bounty=20).start().felts[0]
        felt.fold_round()
        time.move_to(felt.table.due_at)
        with counting_queries() as statements:
            timers.wake(felt.id)
        assert felt.table.hand_number == 2
        return [statement for statement in statements if "tournaments_" in statement]

    small, large = queries(18), queries(90)
    assert [statement.split()[0] for statement in large] == ["SELECT"] * len(small) == ["SELECT"] * 4


@pytest.mark.both
def test_its_banner_is_the_one_that_the_tournament_would_give(event):
    friday = event(players=9, bounty=20, shares=(5000, 3000, 2000), rebuys=1, rebuy_levels=2).start()
    stacks = (400, 700, 700, 1000, 1000, 1000, 1200, 1400, 1600)
    friday.rearrange(**{f"P{number}": stack for number, stack in enumerate(stacks, start=1)})
    for felt in friday.felts:
        assert deals_by_itself(felt)
        banners = Banners(Floor(LiveEvent(friday.row)), field_of(friday.row))
        assert felt.table.banner == banners.of(felt.id, is_dealing=True)


def test_a_knock_out_on_show_elsewhere_does_not_hold_it_up(event):
    friday = event(players=9).start()
    one, other, _ = friday.felts
    winner, loser, _ = other.stacks
    friday.showdown(winner, loser, read=False)
    assert deals_by_itself(one) and friday.results[loser] == (None, None)


def test_a_knock_out_on_show_elsewhere_that_makes_the_bubble_does(event):
    friday = event(players=6, shares=(4000, 3000, 2000, 1000)).start()
    one, other = friday.felts
    friday.showdown(*list(other.stacks)[:2], read=False)
    assert not deals_by_itself(one)
    change.advance(friday.id)
    assert friday.row.is_hand_for_hand and one.table.hand is None


def test_a_table_that_must_give_up_a_player_waits(event):
    friday = event(players=8, table_size=4).start()
    one, other = friday.felts
    friday.showdown(*list(other.stacks)[:3])
    assert not deals_by_itself(one)
    change.advance(friday.id)
    assert [len(felt.stacks) for felt in (one, other)] == [3, 3]


def test_a_level_that_has_ended_unnoticed_is_not_dealt_again(event):
    friday = event(players=3).start()
    (felt,) = friday.felts
    friday.time.move_to(friday.row.level_ends_at + timedelta(seconds=1))
    friday.fold_round(felt)
    assert felt.hand.opening.stakes.big_blind == 40


def test_the_place_of_a_removed_player_does_not_wait_for_a_knock_out(event):
    friday = event(players=4, table_size=4).start()
    (felt,) = friday.felts
    removed = felt.to_act
    friday.direct(directing.remove_player, entry_id=friday.entry(removed).pk)
    friday.fold_round(felt)
    assert friday.results[removed] == (4, 0)


@pytest.mark.postgresql
def test_tables_share_the_tournaments_lock_and_keep_a_change_out_meanwhile(event):
    friday, seen = event(players=6).start(), []
    one, other = friday.felts
    one.fold_round()
    other.fold_round()

    def elsewhere():
        try:
            timers.wake(other.id)
            rows = Tournament.objects.filter(pk=friday.id)
            with transaction.atomic():
                return other.table.hand_number, rows.select_for_update(no_key=True, skip_locked=True).exists()
        finally:
            connection.close()

    def meanwhile(table_id, **kwargs):
        if table_id == one.id:
            with ThreadPoolExecutor(1) as thread:
                seen.append(thread.submit(elsewhere).result(10))

    dealing.connect(meanwhile)
    one.fire()
    dealing.disconnect(meanwhile)
    assert (seen, one.table.hand_number) == ([(2, False)], 2)
