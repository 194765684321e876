from engine.games import FIVE_CARD_DRAW, FIVE_CARD_STUD, OMAHA_HI_LO, RAZZ
from engine.statistics import Tally, tally
from engine.view import view
from tests.engine.table import Table


def tallies(table):
    return [tally(view(table.hand, None), seat) for seat in range(len(table.hand.players))]


def test_a_blind_is_not_voluntary_and_a_later_bet_is_no_first_round_raise():
    small, big, button = tallies(
        Table().play("p3 folds, p1 calls, p2 checks, p1 checks, p2 bets 50, p1 folds")
    )
    assert small == Tally(1, won=0, net=-50, big_blinds=-1, entered=1, raised=0, showdowns=0, showdowns_won=0)
    assert big == Tally(1, won=1, net=50, big_blinds=1, entered=0, raised=0, showdowns=0, showdowns_won=0)
    assert button == Tally(1, 0, 0, 0, 0, 0, 0, 0)


def test_a_side_pot_is_a_showdown_won_even_in_a_hand_that_loses_chips():
    table = Table(stacks=(500, 600, 600), holding=("AsAh", "KsKh", "QsQh"), board="2c7d9c 3d Jh")
    _, second, third = tallies(table.play("p3 raises 600, p1 calls, p2 calls"))
    assert second == Tally(
        1, won=0, net=-400, big_blinds=-8, entered=1, raised=0, showdowns=1, showdowns_won=1
    )
    assert (third.raised, third.showdowns, third.showdowns_won) == (1, 1, 0)


def test_in_stud_the_first_bet_counts_as_a_raise():
    table = Table(FIVE_CARD_STUD, (2000, 2000), deck="2c3c As4c").play("p1 bets 50, p2 folds")
    assert [(each.entered, each.raised, each.big_blinds) for each in tallies(table)] == [
        (1, 1, 1),
        (0, 0, -1),
    ]


def first_round(table):
    return [(each.entered, each.raised) for each in tallies(table)]


def test_the_bring_in_is_not_voluntary_and_completing_it_is_a_raise():
    table = Table(RAZZ, deck="2c3c4c 2d3d4d Ks5h6h").play("p1 brings in, p2 calls, p3 completes 50")
    assert first_round(table.play("p1 folds, p2 folds")) == [(0, 0), (1, 0), (1, 1)]


def test_a_straddle_counts_as_a_blind():
    table = Table(straddle="p3").play("p1 folds, p2 calls, p3 checks, p2 folds")
    assert first_round(table) == [(0, 0), (1, 0), (0, 0)]
    assert [each.big_blinds for each in tallies(table)] == [-0.5, -2, 2.5]


def test_a_bet_after_the_draw_is_not_in_the_first_round():
    table = Table(FIVE_CARD_DRAW, (500, 500)).play("p2 calls, p1 checks, p1 stands pat, p2 stands pat")
    assert first_round(table.play("p1 bets 50, p2 folds")) == [(0, 0), (1, 0)]


def test_a_bomb_pot_has_no_first_round():
    table = Table(stacks=(500, 500), bomb_pot=100).play("p1 bets 50, p2 folds")
    assert first_round(table) == [(0, 0), (0, 0)] and [each.bomb_pots for each in tallies(table)] == [1, 1]


def test_four_hands_on_two_boards_are_one_showdown_and_a_low_half_wins_it():
    table = Table(
        OMAHA_HI_LO,
        (500, 500),
        holding=("As2sJd9h", "KsKh8c8d"),
        board="3c4d7h 3d4h7c Kd Kc Qc Qd",
        bomb_pot=100,
        boards=2,
    )
    assert (
        tallies(table.check_down())
        == [Tally(1, 0, 0, 0, 0, 0, showdowns=1, showdowns_won=1, bomb_pots=1)] * 2
    )
