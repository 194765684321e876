from engine.tournament.places import Finish, KnockOut, finishes


def test_a_player_who_goes_out_takes_the_lowest_open_place():
    assert finishes([KnockOut(7, 500)], 9) == (Finish((7,), 9),)


def test_the_one_who_began_the_hand_with_more_chips_places_higher():
    assert finishes([KnockOut(1, 900), KnockOut(2, 100)], 5) == (Finish((2,), 5), Finish((1,), 4))


def test_equal_stacks_share_the_best_of_their_places_in_order_of_registration():
    out = [KnockOut(8, 300), KnockOut(5, 900), KnockOut(3, 300), KnockOut(4, 10)]
    assert finishes(out, 6) == (Finish((4,), 6), Finish((3, 8), 4), Finish((5,), 3))


def test_a_hand_that_nobody_goes_out_in_gives_no_places():
    assert finishes([], 6) == ()
