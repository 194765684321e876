import pytest

from engine.actions import Check, Fold, Pass
from engine.events import HighShowing
from engine.games import FIVE_CARD_STUD, OMAHA, SEVEN_CARD_STUD
from engine.notation.flavour import read_game
from engine.step import default_move
from tests.engine.table import Table, naiko


class TestTurnOrder:
    def test_the_player_after_the_big_blind_starts_and_later_the_buttons_left(self):
        table = Table(stacks=[2000] * 4)
        assert (table.stacks, table.to_act) == ((1975, 1950, 2000, 2000), "p3")
        assert table.check_round().to_act == "p1"

    def test_the_big_blind_may_raise_an_unraised_pot(self):
        table = Table().play("p3 calls, p1 calls")
        assert (table.to_act, table.call, table.raise_to) == ("p2", 0, (100, 2000))

    def test_heads_up_the_button_posts_the_small_blind_and_starts_only_before_the_flop(self):
        table = Table(stacks=[2000, 2000])
        assert (table.stacks, table.to_act) == ((1950, 1975), "p2")
        assert table.check_round().to_act == "p1"

    def test_folded_and_all_in_players_are_skipped(self):
        table = Table(stacks=[2000, 50, 2000, 2000]).play("p3 calls, p4 calls, p1 folds")
        assert (table.hand.street, table.to_act) == (1, "p3")

    def test_a_lone_player_with_chips_acts_only_to_answer_a_larger_bet(self):
        table = Table(stacks=[2000, 2000, 300]).play("p3 raises 300, p1 folds")
        assert (table.to_act, table.call, table.raise_to) == ("p2", 250, None)
        assert table.play("p2 calls").hand.is_over

    def test_in_stud_the_highest_cards_showing_start_every_round(self):
        table = Table(FIVE_CARD_STUD, holding=["2c9s9d", "3cAd4h", "5cKh8s"])
        assert table.to_act == "p2"
        assert table.check_round().to_act == "p1"

    def test_of_equal_boards_the_nearest_to_the_buttons_left_starts(self):
        assert Table(FIVE_CARD_STUD, holding=["Ac9s", "3cKc", "5cKs"]).to_act == "p2"

    def test_if_the_highest_board_is_all_in_the_next_player_starts(self):
        table = Table(FIVE_CARD_STUD, [2000, 50, 2000], holding=["2cKs", "3cAd", "5c4h"])
        assert [(event.seat, event.starter) for event in table.events(HighShowing)] == [(1, 2)]

    def test_four_cards_showing_are_no_flush(self):
        table = Table(SEVEN_CARD_STUD, [2000] * 2, holding=["2c3c9hThJhQh", "4d5d2s7c8d2d"])
        assert table.check_round().check_round().check_round().to_act == "p2"

    def test_five_cards_showing_can_be_a_flush(self):
        game = read_game({"deal": "uuuuu", "bet_after": [5], "seats": 2})
        assert Table(game, [2000] * 2, holding=["AcAdAsKcQd", "2h4h6h8h9h"]).to_act == "p2"


class TestRaising:
    def test_a_full_raise_adds_the_largest_raise_of_the_round(self):
        table = Table().play("p3 raises 300")
        assert table.raise_to == (550, 2000)
        assert table.play("p1 calls, p2 calls").raise_to == (50, 1700)

    def test_a_short_stack_may_go_all_in_for_less(self):
        assert Table(stacks=[450, 2000, 2000]).play("p3 raises 300").raise_to == (450, 450)

    def test_an_opponents_short_stack_does_not_lower_the_minimum(self):
        assert Table(stacks=[60, 2000]).raise_to == (100, 2000)

    def test_a_raise_over_a_short_all_in_adds_a_whole_minimum_bet(self):
        assert Table(stacks=[70, 2000, 2000]).check_round().play("p1 bets 20").raise_to == (70, 1950)

    @pytest.mark.parametrize(("all_in", "raise_to"), [(549, None), (550, (800, 2000))])
    def test_only_a_full_raise_reopens_the_betting(self, all_in, raise_to):
        table = Table(stacks=[all_in, 2000, 2000]).play(f"p3 raises 300, p1 raises {all_in}, p2 calls")
        assert table.raise_to == raise_to

    def test_a_check_is_an_action_so_a_short_bet_does_not_reopen(self):
        table = Table(stacks=[2000, 70, 2000]).check_round().play("p1 checks, p2 bets 20, p3 calls")
        assert "does not reopen" in table.refusal("p1 raises 100")

    def test_short_all_ins_add_up_for_each_player_since_they_last_acted(self):
        table = Table(stacks=[2000, 340, 2000, 460]).check_round()
        assert table.play("p1 bets 200, p2 raises 290, p3 calls, p4 raises 410").raise_to == (610, 1950)
        assert table.play("p1 calls").raise_to is None

    def test_nobody_raises_when_no_opponent_has_chips_beyond_the_bet(self):
        table = Table(stacks=[2000, 300, 300]).play("p3 raises 300")
        assert "No opponent has chips" in table.refusal("p1 raises 600")


class TestPotLimit:
    def test_the_most_is_the_bet_and_the_pot_and_the_call(self):
        table = Table(OMAHA, [2000] * 2, min_bet=20).play("p2 raises 50, p1 calls, p1 bets 40")
        assert table.raise_to == (80, 220)

    def test_antes_count(self):
        assert Table(OMAHA, ante=10, big_blind_ante=50).raise_to == (100, 255)

    def test_a_short_blind_counts_as_posted(self):
        assert Table(OMAHA, [2000, 20, 2000]).raise_to == (100, 145)

    def test_the_most_is_never_above_the_stack(self):
        assert Table(OMAHA, [2000, 2000, 120]).raise_to == (100, 120)

    def test_the_most_is_never_below_the_minimum(self):
        assert Table(OMAHA, small_blind=1, big_blind=2).check_round().raise_to == (50, 50)


class TestShortBlinds:
    def test_the_others_owe_a_full_big_blind(self):
        assert Table(stacks=[2000, 20, 2000]).call == 50

    def test_a_lone_player_with_chips_owes_only_the_largest_bet(self):
        assert Table(stacks=[30, 2000]).call == 5

    def test_an_ante_comes_before_the_blind_and_is_no_part_of_a_call(self):
        table = Table(stacks=[2000, 40, 2000], ante=10)
        assert (table.hand.players[1].bet, table.call) == (30, 50)

    def test_a_big_blind_ante_comes_after_the_blind(self):
        hand = Table(stacks=[2000, 70, 2000], big_blind_ante=50).hand
        assert (hand.players[1].bet, hand.dead_chips) == (50, 20)


@pytest.mark.parametrize(
    ("before", "attempt", "message"),
    [
        ("p3 calls", "p2 checks", "It is not your turn."),
        ("p3 calls", "p1 checks", "You cannot check: it is 25 to call."),
        ("p3 calls, p1 calls", "p2 calls", "There is nothing to call. You may check."),
        ("p3 calls", "p1 raises 99", "The minimum raise is to 100."),
        ("p3 calls", "p1 raises 2001", "The most that you can raise to is 2,000."),
        ("p3 folds, p1 calls, p2 checks", "p1 bets 49", "The minimum bet is 50."),
        ("p3 raises 2000", "p1 raises 4000", "You do not have enough chips to raise."),
        ("p3 folds, p1 folds", "p2 checks", "The hand is over."),
    ],
)
def test_a_refusal_says_why(before, attempt, message):
    assert Table().play(before).refusal(attempt) == message


def test_a_player_may_fold_with_nothing_to_call():
    assert Table().play("p3 folds, p1 calls, p2 folds").stacks == (2050, 1950, 2000)


def test_doing_nothing_passes_or_checks_or_else_folds():
    assert default_move(Table().hand) == Fold(2)
    assert default_move(Table().check_round().hand) == Check(0)
    assert default_move(naiko("peek anchor shield").play("p3 anchors p2").hand) == Pass(1)
