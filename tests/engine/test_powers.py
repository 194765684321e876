from random import Random

import pytest

from engine.carousel import CAROUSELS, Power, glimmers_on_deal, next_carousel
from engine.hand import Phase
from tests.engine.table import Table, naiko

NO_SHIELD, NO_SWAP, NO_PEEK = "peek swap anchor", "peek anchor shield", "swap anchor shield"
# p1 holds 2c2d, p2 3c3d and p3 4c4d. Then come the burn and the flop.
DECK = "2c3c4c 2d3d4d As KsQsJs Ts 9s 8s 7s"


def peeked(table, player):
    seen = table.seen_by(player).peeked
    return str(seen.card), "stale" if seen.is_stale else "true"


def test_each_deal_adds_a_glimmer_up_to_three():
    assert [glimmers_on_deal(held) for held in range(4)] == [1, 2, 3, 3]


@pytest.mark.parametrize("previous", CAROUSELS)
def test_each_deal_draws_one_of_the_two_other_carousels(previous):
    drawn = {next_carousel(previous, Random(seed)) for seed in range(20)}
    assert len(drawn) == 2
    assert previous not in drawn
    assert all(Power.ANCHOR in carousel for carousel in drawn)


class TestSneakPeek:
    def test_it_shows_the_first_card_of_the_next_deal_and_moves_nothing(self):
        table = naiko(NO_SHIELD, deck=DECK).play("p3 peeks")
        assert (peeked(table, "p3"), table.to_act, table.glimmers) == (("Ks", "true"), "p3", (3, 3, 2))
        assert table.check_round().board == "KsQsJs"

    def test_on_the_flop_it_shows_the_turn(self):
        table = naiko(NO_SHIELD, deck=DECK).check_round().play("p1 peeks")
        assert peeked(table, "p1") == ("9s", "true")
        assert table.check_round().board.endswith("9s")

    def test_there_is_none_on_the_river(self):
        table = naiko(NO_SHIELD).check_round().check_round().check_round()
        assert "no card to come" in table.refusal("p1 peeks")


class TestSleeveSwap:
    def test_it_takes_the_top_card_and_the_board_shifts(self):
        table = naiko(NO_SHIELD, deck=DECK).play("p3 swaps 4c")
        assert (table.cards_of("p3"), table.glimmers) == ("As4d", (3, 3, 1))
        assert table.check_round().board == "QsJsTs"

    def test_earlier_peeks_go_stale_without_a_refund(self):
        table = naiko(NO_SHIELD, deck=DECK).play("p3 peeks, p3 calls, p1 swaps 2c")
        assert (peeked(table, "p3"), table.glimmers) == (("Ks", "stale"), (1, 3, 2))

    def test_a_later_peek_is_true(self):
        table = naiko(NO_SHIELD, deck=DECK).play("p3 swaps 4c, p3 calls, p1 peeks")
        assert peeked(table, "p1") == ("Qs", "true")

    def test_it_skips_a_card_that_somebody_has_peeked(self):
        table = naiko(NO_SHIELD, deck=DECK).play("p3 peeks, p3 folds, p1 swaps 2c, p1 calls, p2 swaps 3d")
        assert (table.cards_of("p1"), table.cards_of("p2")) == ("As2d", "3cQs")
        assert table.check_round().board == "JsTs9s"

    def test_it_comes_before_the_players_first_action_and_before_the_flop(self):
        table = naiko(NO_SHIELD, deck=DECK).play("p3 calls, p1 raises 200, p2 calls")
        assert "before you first act" in table.refusal("p3 swaps 4c")
        assert "before you first act" in table.play("p3 calls").refusal("p1 swaps 2c")


class TestShortAnchor:
    def test_it_holds_its_target_alone_to_pot_limit_until_the_round_ends(self):
        table = naiko(NO_SHIELD).play("p3 anchors p1, p3 calls")
        assert (table.raise_to, table.seen_by(None).players[0].cap) == ((100, 200), 200)
        assert table.play("p1 calls").raise_to == (100, 2000)
        assert table.play("p2 checks").raise_to == (50, 1950)

    @pytest.mark.parametrize(
        ("before", "attempt"),
        [
            pytest.param("p3 calls", "p1 anchors p3", id="has acted"),
            pytest.param("p3 folds", "p1 anchors p3", id="has folded"),
            pytest.param("p3 anchors p2, p3 calls", "p1 anchors p2", id="was targeted"),
            pytest.param("p3 calls", "p1 anchors p1", id="is no rival"),
        ],
    )
    def test_it_needs_a_rival_who_is_yet_to_act_and_to_be_targeted(self, before, attempt):
        assert "Short Anchor" in naiko(NO_SHIELD).play(before).refusal(attempt)

    def test_an_all_in_blind_is_no_target(self):
        assert naiko(NO_SHIELD, stacks=[2000, 50, 2000]).seen_by("p3").anchor_targets == (0,)


class TestSealShield:
    def test_play_stands_still_for_the_answer(self):
        table = naiko(NO_SWAP).play("p3 anchors p1")
        assert table.to_act == "p1"
        assert "waiting for the answer" in table.refusal("p3 calls")
        assert "only if anchored" in table.refusal("p2 shields")

    def test_it_cancels_the_anchor_and_neither_side_is_refunded(self):
        table = naiko(NO_SWAP).play("p3 anchors p1, p1 shields, p3 calls")
        assert (table.raise_to, table.glimmers) == ((100, 2000), (2, 3, 1))

    def test_passing_applies_the_anchor_and_costs_nothing(self):
        table = naiko(NO_SWAP).play("p3 anchors p1, p1 passes, p3 calls")
        assert (table.raise_to, table.glimmers) == ((100, 200), (3, 3, 1))

    @pytest.mark.parametrize(("carousel", "glimmers"), [(NO_SHIELD, (3, 3, 3)), (NO_PEEK, (0, 3, 3))])
    def test_no_window_opens_for_a_target_who_cannot_shield(self, carousel, glimmers):
        hand = naiko(carousel, glimmers).play("p3 anchors p1").hand
        assert (hand.phase, hand.powers.anchored) == (Phase.BETTING, (0,))

    def test_no_window_opens_for_a_second_shield(self):
        table = naiko(NO_PEEK).play("p3 anchors p2, p2 shields").check_round().play("p1 anchors p2")
        assert (table.to_act, table.hand.powers.anchored) == ("p1", (1,))

    def test_it_is_no_activation_and_leaves_its_users_turn_free(self):
        table = naiko(NO_SWAP).play("p3 anchors p1, p1 shields, p3 calls, p1 peeks, p1 calls, p2 peeks")
        assert table.glimmers == (1, 2, 1)


class TestLimits:
    def test_each_power_once_a_hand(self):
        table = naiko(NO_SHIELD).check_round().play("p1 peeks").check_round()
        assert "used this hand" in table.refusal("p1 peeks")

    def test_one_power_a_turn(self):
        table = naiko(NO_SHIELD).check_round().play("p1 anchors p2")
        assert "one power a turn" in table.refusal("p1 peeks")
        assert table.play("p1 checks, p2 bets 50, p3 calls, p1 peeks").glimmers == (0, 3, 3)

    def test_three_activations_a_round(self):
        table = naiko(NO_SHIELD, (1,) * 4).play("p3 peeks, p3 calls, p4 peeks, p4 calls, p1 peeks, p1 calls")
        assert "three used this round" in table.refusal("p2 peeks")
        assert table.play("p2 checks, p1 checks, p2 peeks").glimmers == (0, 0, 0, 0)

    def test_a_power_must_be_on_show_paid_for_and_in_turn(self):
        table = naiko(NO_PEEK, (3, 3, 1), deck=DECK)
        assert "not in this Carousel" in table.refusal("p3 peeks")
        assert "needs 2 Glimmers" in table.refusal("p3 swaps 4c")
        assert "only on your turn" in table.refusal("p1 swaps 2c")

    def test_a_refused_attempt_costs_nothing(self):
        table = naiko(NO_SHIELD, deck=DECK)
        assert "one of your own cards" in table.refusal("p3 swaps As")
        assert "needs a rival" in table.refusal("p3 anchors p9")
        assert table.hand == naiko(NO_SHIELD, deck=DECK).hand

    def test_no_other_game_has_powers(self):
        assert "this game has no powers" in Table().refusal("p3 peeks")
