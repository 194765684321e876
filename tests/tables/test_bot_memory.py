from engine.bots.styles import Style
from engine.events import Acted, Verb


def play_hand(table, cards=""):
    """Ada folds at her first turn. Returns what the bot did."""
    table.deal(cards)
    while table.live.under_way:
        if table.to_act != "Ada":
            table.fire()
        else:
            table.act("Ada", "fold")
    bot = 1 - table.dealt_in.index("Ada")
    return [event.verb for event in table.hand.events if isinstance(event, Acted) and event.seat == bot]


def test_a_bot_learns_to_raise_rags_against_a_player_who_always_folds(felt):
    table = felt("Ada", bots=[Style.SOLID], min_bet=2, buy_in=400)
    rags = "7c7d2h2s"
    first = play_hand(table, rags) + play_hand(table, rags)
    for _ in range(24):
        play_hand(table)
    later = play_hand(table, rags) + play_hand(table, rags)
    assert (first, later) == ([Verb.FOLD], [Verb.RAISE])
    assert set(table.table.habits) == {str(seat.pk) for seat in table.live.seats}


def test_a_table_without_bots_keeps_no_habits(felt):
    table = felt("Ada", "Ben")
    table.deal()
    table.fold_round()
    assert table.table.hands.count() == 1
    assert table.table.habits == {}
