from engine.games import POT_LIMIT_OMAHA_HI_LO
from engine.tournament.places import Finish, KnockOut, finishes, knocked_out_by
from tests.engine.table import Table


def test_a_player_who_goes_out_takes_the_lowest_open_place():
    assert finishes([KnockOut(7, 500)], 9) == (Finish((7,), 9),)


def test_the_one_who_began_the_hand_with_more_chips_places_higher():
    assert finishes([KnockOut(1, 900), KnockOut(2, 100)], 5) == (Finish((2,), 5), Finish((1,), 4))


def test_equal_stacks_share_the_best_of_their_places_in_order_of_registration():
    out = [KnockOut(8, 300), KnockOut(5, 900), KnockOut(3, 300), KnockOut(4, 10)]
    assert finishes(out, 6) == (Finish((4,), 6), Finish((3, 8), 4), Finish((5,), 3))


def test_a_hand_that_nobody_goes_out_in_gives_no_places():
    assert finishes([], 6) == ()


def test_a_player_is_knocked_out_by_the_winner_of_the_pot_with_their_last_chips():
    table = Table(stacks=(100, 500, 2000), holding=["AsAh", "QsQh", "KsKh"], board="2c7d9c 3d 4h")
    assert knocked_out_by(table.play("p3 raises 2000, p1 calls, p2 calls").hand, 1) == (2,)


def test_one_who_ties_for_too_few_chips_to_go_round_does_not_knock_themselves_out():
    table = Table(POT_LIMIT_OMAHA_HI_LO, (1, 1), holding=["KsKhAs2s", "KdKcJsJc"], board="3c7d8h Qd 4h")
    assert table.hand.stacks == (2, 0) and knocked_out_by(table.hand, 1) == (0,)


def test_in_hi_lo_it_is_the_high_half_that_knocks_a_player_out():
    holding = ["As2s9h9d", "KsKhJdJh", "QsQhTdTh"]
    table = Table(POT_LIMIT_OMAHA_HI_LO, (2000, 2000, 50), holding=holding, board="3c7d8c Kd 4h")
    hand = table.play("p3 calls, p1 calls, p2 checks").check_down().hand
    assert hand.stacks == (2025, 2025, 0)
    assert knocked_out_by(hand, 2) == (1,)
