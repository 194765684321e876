"""When a bot rebuys, and takes the add-on."""

from engine.tournament.bot_purchases import rebuys, takes_add_on


def test_a_bot_rebuys_unless_the_blinds_would_take_the_chips_at_once():
    assert rebuys(chips=1500, big_blind=500) and not rebuys(chips=1500, big_blind=501)


def test_a_bot_takes_the_add_on_unless_it_would_hardly_count():
    assert takes_add_on(stack=5000, chips=1000) and not takes_add_on(stack=5001, chips=1000)
