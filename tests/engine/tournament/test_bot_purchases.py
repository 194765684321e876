"""When a bot rebuys."""

from engine.tournament.bot_purchases import rebuys


def test_a_bot_rebuys_unless_the_blinds_would_take_the_chips_at_once():
    assert rebuys(chips=1500, big_blind=500) and not rebuys(chips=1500, big_blind=501)
