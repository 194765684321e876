from engine.games import FIVE_CARD_STUD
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
