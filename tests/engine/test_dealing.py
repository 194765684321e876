import pytest

from engine.actions import Award, Deal
from engine.cards import DECK
from engine.errors import Illegal, Malformed
from engine.events import StreetDealt, TurnedUp
from engine.games import FIVE_CARD_STUD, SEVEN_CARD_STUD
from engine.step import step
from tests.engine.table import Table


def test_cards_go_out_one_at_a_time_from_the_buttons_left():
    table = Table(deck="As Ks Qs Ah Kh Qh")
    assert [table.cards_of(player) for player in ("p1", "p2", "p3")] == ["AsAh", "KsKh", "QsQh"]


def test_one_card_is_burnt_before_each_deal_to_the_board():
    table = Table(stacks=[2000] * 2, deck="???????? As KsQsJs Ah Kh Ad Kd").check_down()
    assert table.board == "KsQsJsKhKd"


def test_stud_burns_nothing_and_skips_folded_players():
    table = Table(FIVE_CARD_STUD, deck="2c3c4c AsKsQs 7h8h").play("p1 checks, p2 folds, p3 checks")
    assert [table.cards_of(player) for player in ("p1", "p2", "p3")] == ["2cAs7h", "3cKs", "4cQs8h"]


def test_seven_card_stud_shows_only_the_third_to_sixth_cards():
    table = Table(SEVEN_CARD_STUD, [2000] * 2).check_down()
    shown = [card for street in table.events(StreetDealt) for _, card in street.up_cards]
    assert shown == list(DECK[4:12])


def test_when_no_more_betting_is_possible_hands_are_turned_up_before_the_rest_is_dealt():
    table = Table(stacks=[2000, 2000, 300]).play("p3 raises 300, p1 folds, p2 calls")
    kinds = [type(event) for event in table.events((StreetDealt, TurnedUp))]
    assert kinds == [StreetDealt, TurnedUp, TurnedUp, StreetDealt, StreetDealt, StreetDealt]


@pytest.mark.parametrize("action", [Deal(), Award()])
def test_the_dealer_waits_for_the_betting(action):
    with pytest.raises(Illegal):
        step(Table().hand, action)


@pytest.mark.parametrize("stacks", [[100], [100] * 10, [100, 0]])
def test_a_hand_needs_two_to_a_full_table_of_players_with_chips(stacks):
    with pytest.raises(Malformed):
        Table(stacks=stacks)
