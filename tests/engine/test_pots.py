from engine.events import Ranked, Returned, Won
from engine.games import FIVE_CARD_STUD
from engine.pots import Pot, pots, showdown
from tests.engine.table import Table

BEST_FIRST = {"holding": ["AsAh", "KsKh", "QsQh"], "board": "2c7d9c 3d 8h"}
BOARD_PLAYS = "AsKdQh Jc Td"


def test_the_last_unfolded_hand_wins_at_once():
    table = Table().play("p3 raises 300, p1 folds, p2 folds")
    assert (table.stacks, table.board, table.events(Ranked)) == ((1975, 1950, 2075), "", [])


def test_unmatched_chips_go_back_and_are_not_winnings():
    table = Table().play("p3 raises 300, p1 folds, p2 folds")
    assert (table.events(Returned), table.events(Won)) == ([Returned(2, 250)], [Won(2, 125, 0)])


def test_a_player_wins_from_each_opponent_at_most_what_they_put_in():
    table = Table(stacks=[100, 300, 800], **BEST_FIRST).play("p3 raises 800, p1 calls, p2 calls")
    assert pots(table.hand) == (Pot(300, (0, 1, 2)), Pot(400, (1, 2)))
    assert table.stacks == (300, 400, 500)


def test_pots_do_not_divide_at_a_folded_players_amount():
    assert pots(Table().play("p3 raises 200, p1 folds, p2 calls").hand) == (Pot(425, (1, 2)),)


def test_bets_join_the_pots_only_when_the_round_ends():
    hand = Table().check_round().play("p1 bets 100").hand
    assert (pots(hand), hand.pot) == ((Pot(150, (0, 1, 2)),), 250)


def test_a_side_pot_goes_to_the_last_player_in_it_whatever_their_cards():
    table = Table(stacks=[100, 2000, 2000], **BEST_FIRST).play("p3 raises 300, p1 calls, p2 calls, p2 folds")
    assert table.stacks == (300, 1700, 2100)


def test_odd_chips_go_one_each_from_the_buttons_left():
    table = Table(stacks=[100] * 4, min_bet=10, holding=["2c3c", "2d3d", "4h5h", "4s5s"], board=BOARD_PLAYS)
    assert table.play("p3 calls, p4 calls, p1 folds").check_down().stacks == (95, 102, 102, 101)


def test_pots_are_settled_one_by_one():
    table = Table(
        stacks=[2000, 2000, 51, 52, 2000],
        holding=["AcKc", "AdKd", "4h5h", "4s5s", "6c5c"],
        board="AsKh9d 9s 2h",
    )
    table.play("p3 raises 51, p4 raises 52, p5 raises 200, p1 calls, p2 calls").check_down()
    assert [(won.pot, won.seat, won.amount) for won in table.events(Won)] == [
        (0, 0, 128),
        (0, 1, 127),
        (1, 0, 2),
        (1, 1, 2),
        (2, 0, 222),
        (2, 1, 222),
    ]


def test_a_short_ante_wins_only_its_own_size_from_each_opponent():
    table = Table(FIVE_CARD_STUD, [20, 2000, 2000], holding=["AsAh2c7d9s", "KsKh3c8d6s", "QsJh4c9d5s"])
    assert table.check_down().stacks == (60, 2010, 1950)


def test_a_big_blind_ante_lies_in_the_main_pot():
    table = Table(stacks=[10, 2000, 2000], big_blind_ante=50, **BEST_FIRST).check_down()
    assert table.stacks == (80, 1980, 1950)


def test_a_pot_is_split_by_board_then_by_ranking_then_by_hand_with_odd_chips_to_the_first():
    first_board, second_board = [[5, 5, 1], [1, 2, 3]], [[1, 9, 1], [7, 1, 1]]
    won = showdown([Pot(107, (0, 1, 2)), Pot(8, (0, 2))], [first_board, second_board])
    assert [(each.pot, each.seat, each.amount) for each in won] == [
        *[(0, 0, 14), (0, 1, 13), (0, 2, 27), (0, 1, 27), (0, 0, 26)],
        *[(1, 0, 2), (1, 2, 2), (1, 0, 1), (1, 2, 1), (1, 0, 2)],
    ]
