"""What counts as a beat, and that only shown cards decide it."""

from dataclasses import replace
from random import Random

import pytest

from engine.actions import Show
from engine.games import FIVE_CARD_STUD, SINGLE_DRAW, STANDARD
from engine.view import view
from tests.engine.flavours import random_flavour
from tests.engine.random_play import random_hand
from tests.engine.table import Table, naiko
from tests.support.sizes import sized
from tournaments.clubs.recap.beats import Beat, beat_in

RIVERED = "2c7d9h 3s Kd"


def beat(record, seats=range(10)):
    return beat_in(record, view(record.replay(), None), seats=seats, generator=Random(0))


def all_in_on_the_turn(third="5c5d"):
    table = Table(holding=["AsAh", "KsKh", third], board=RIVERED).check_round().check_round()
    return table.play("p1 bets 1950, p2 calls, p3 folds").record


def test_an_all_in_is_judged_where_the_chips_went_in():
    assert beat(all_in_on_the_turn()) == Beat(seat=0, street=2, share=pytest.approx(42 / 44), is_exact=True)
    early = beat(
        Table(holding=["AsAh", "KsKh", "5c5d"], board=RIVERED)
        .play("p3 folds, p1 raises 2000, p2 calls")
        .record
    )
    assert early == Beat(seat=0, street=0, share=pytest.approx(0.826, abs=0.01), is_exact=False)


def test_a_folded_hand_changes_nothing_even_if_it_held_an_out_and_is_shown_afterwards():
    assert beat(all_in_on_the_turn("Kc5d").then(Show(2))) == beat(all_in_on_the_turn())


def test_nor_does_a_card_that_was_swapped_away_or_peeked_at():
    deck = "As Ks Ah Kc Kh ?? 2c7d9h ?? 3s ?? Kd"
    table = (
        naiko("peek swap anchor", glimmers=(3, 3), deck=deck).play("p2 swaps Kc").check_round().check_round()
    )
    table.play("p1 peeks, p1 bets 1950, p2 calls")
    assert beat(table.record).share == pytest.approx(42 / 44)


def test_a_folded_up_card_was_seen_by_all_and_counts():
    deck = "As Ks 2c  Ah Kh Kc  9c 8c  7d 6d  3s Kd"
    table = Table(FIVE_CARD_STUD, deck=deck).play("p1 bets 500, p2 calls, p3 folds").check_round()
    table.play("p1 bets 1450, p2 calls")
    with_a_king_out = beat(table.record).share
    other = (
        Table(FIVE_CARD_STUD, deck=deck.replace("Kc", "4c"))
        .play("p1 bets 500, p2 calls, p3 folds")
        .check_round()
    )
    assert with_a_king_out > beat(other.play("p1 bets 1450, p2 calls").record).share


def test_a_draw_is_judged_on_the_cards_that_were_kept_and_not_on_the_discard():
    table = Table(SINGLE_DRAW, (2000, 2000), holding=["9s8h6d4c2s", "7s4h3d2c9c"], drawn="5h")
    table.play("p2 raises 2000, p1 calls, p1 stands pat, p2 discards 9c")
    assert beat(table.record) == Beat(seat=0, street=0, share=pytest.approx(30 / 43), is_exact=True)


def test_a_short_all_in_settles_the_main_pot_although_the_others_bet_on():
    table = Table(stacks=(2000, 500, 2000), holding=["AsAh", "KsKh", "5c5d"], board="Kd7d9h 3s 2c")
    table.play("p3 calls, p1 calls, p2 raises 500, p3 calls, p1 calls, p1 bets 500, p3 calls").check_down()
    assert (beat(table.record).seat, beat(table.record).street) == (0, 0)


@pytest.mark.parametrize(("second_flop", "is_beat"), [("Kc8d9s", True), ("Qc8d9s", False)])
def test_a_hand_that_is_run_twice_is_a_beat_only_if_both_runs_are_lost(second_flop, is_beat):
    board = f"{RIVERED} {second_flop} Jh 4h"
    table = Table(stacks=(2000, 2000), holding=["AsAh", "KsKh"], board=board, may_run_twice=True)
    found = beat(table.play("p2 raises 2000, p1 calls, p1 agrees, p2 agrees").record)
    assert found == (Beat(0, 0, pytest.approx(0.826, abs=0.01), is_exact=False) if is_beat else None)


@pytest.mark.parametrize(("river", "is_beat"), [("9s", True), ("As", False)])
def test_in_hi_lo_the_share_is_of_both_halves_and_whoever_wins_one_had_no_beat(river, is_beat):
    """Of 40 rivers, four nines cost the kings the pot, and four aces its high half."""
    holding, board = ["KsKh2d3d", "QcJh8c8d"], f"KcTd4h 5s {river}"
    table = Table(STANDARD["pot-limit-omaha-hi-lo"], (150, 150), holding=holding, board=board)
    found = beat(table.check_round().check_round().play("p1 bets 100, p2 calls").record)
    assert found == (Beat(0, 2, pytest.approx(34 / 40), is_exact=True) if is_beat else None)


def test_what_is_no_beat():
    def played(holding, moves, board=RIVERED):
        return Table(stacks=(2000, 2000), holding=holding, board=board).play(moves).check_down().record

    assert beat(played(["AsAh", "KsKh"], "p2 calls")) is None
    assert beat(played(["AsAh", "KsKh"], "p2 raises 500, p1 folds")) is None
    assert beat(played(["QsQh", "AsKh"], "p2 raises 2000, p1 calls")) is None
    assert beat(played(["AsAh", "QsQh"], "p2 raises 2000, p1 calls")) is None
    assert beat(played(["AsKs", "AhQh"], "p2 raises 2000, p1 calls", "2c3d4h 5s 9d")) is None
    assert beat(all_in_on_the_turn(), seats=[1, 2]) is None


def test_in_any_game_the_cards_that_nobody_saw_can_be_changed_without_changing_the_beat():
    found = 0
    for seed in range(sized(600, brief=45)):
        game = list(STANDARD.values())[seed % 15] if seed % 2 else random_flavour(Random(seed))
        record, hand = random_hand(game, seed)[-1]
        public = view(hand, None)
        seen = {
            *(card for each in public.players for card in each.cards),
            *sum(public.boards, ()),
            hand.extra_card,
        }
        named = {card for each in hand.players for card in (*each.discards, each.discarded)}
        hidden = [card for card in record.deck if card not in seen | named]
        others = dict(zip(hidden, reversed(hidden), strict=True))
        changed = replace(record, deck=tuple(others.get(card, card) for card in record.deck))
        first = beat(record)
        assert first == beat(changed)
        found += first is not None
    assert found
