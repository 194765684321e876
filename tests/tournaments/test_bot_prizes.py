"""What a bot is told of its tournament's prizes and bounties."""

from unittest.mock import patch

import pytest

from engine.bots.prizes import Prizes
from engine.tournament.spin import DEFAULT_ODDS
from tables.play import bots
from tests.tournaments.event import Event, user
from tournaments.models import StandingEvent
from tournaments.running import directing, registration
from tournaments.running.bot_prizes import prizes_for_bots

pytestmark = pytest.mark.light

THREE_PAID = (5000, 3000, 2000)


def told(felt):
    return prizes_for_bots(felt.id, [player.seat_id for player in felt.live.current.players])


def test_it_knows_the_prizes_and_the_stacks_at_other_tables(event):
    friday = event(players=6, shares=THREE_PAID).start()
    first, second = friday.felts
    assert told(first) == Prizes((300, 180, 120), (1000,) * 3)
    friday.showdown(*second.dealt_in[:2])
    assert told(first) == Prizes((300, 180, 120), (1000, 2000))


def test_prizes_that_are_not_fixed_count_as_they_stand(event):
    friday = event(players=3, table_size=4, shares=(6000, 4000), late_levels=1).start()
    assert (friday.row.prizes, told(friday.felts[0]).places) == (None, (180, 120))
    friday.register("P4")
    assert told(friday.felts[0]) == Prizes((240, 160), (1000,))


@pytest.mark.parametrize(
    ("is_progressive", "paid", "on_heads"),
    [(False, {"P1": 25, "P3": 25}, 50), (True, {"P1": 19, "P3": 13}, 62)],
)
def test_a_bounty_counts_as_what_is_paid_at_once(event, is_progressive, paid, on_heads):
    friday = event(players=3, bounty=25, is_progressive=is_progressive).start()
    friday.showdown("P1", "P2")
    (felt,) = friday.felts
    assert told(felt) == Prizes((225,), (), tuple(paid[name] for name in felt.dealt_in), on_heads)


def test_after_a_deal_only_the_winners_part_is_left(event):
    friday = event(players=3, shares=THREE_PAID).start()
    friday.rest()
    friday.propose("P1", for_winner=30)
    friday.answer("P2", "P3")
    friday.direct(directing.resume)
    assert told(friday.felts[0]) == Prizes((30,))


def test_a_spins_bot_thinks_with_the_drawn_prize_and_without_the_database(
    committed_db, time, django_assert_num_queries
):
    standing = StandingEvent.objects.get(name="Spin 100")
    with patch("engine.tournament.spin.draw", return_value=DEFAULT_ODDS[2]):
        spin = Event(registration.join_standing(standing=standing, user=user("P1")), time).start()
    (felt,) = spin.felts
    if not felt.live.seat_to_act.is_bot:
        felt.act("P1", "fold")
    live = felt.live
    with patch.object(bots, "decide", wraps=bots.decide) as decide:
        think = bots.thinking(live)
    with django_assert_num_queries(0):
        assert think().seat == live.current.hand.to_act
    assert decide.call_args.kwargs["prizes"] == Prizes((500,))
