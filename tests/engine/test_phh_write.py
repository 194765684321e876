import tomllib
from dataclasses import replace
from random import Random

import pokerkit
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.games import HOLDEM, LIMIT_STUD, OMAHA, SINGLE_DRAW
from engine.hand import Opening
from engine.notation.phh_write import write_hand, write_seen
from engine.stakes import stakes_for
from tests.engine.flavours import BASEBALL
from tests.engine.outside import final_stacks, odd_chips
from tests.engine.pokerkit_rules import CODES, Difference, difference, played
from tests.engine.random_play import examples, moments, seeds
from tests.engine.table import Table, naiko
from tests.engine.written import replayed
from tests.support.sizes import sized


def test_a_hand_is_written_with_its_powers_and_its_result():
    table = naiko("peek swap anchor", (1, 2), deck="AsKs AhKh Qd").play(
        "p2 swaps Ks, p2 raises 150, p1 folds"
    )
    assert write_hand(table.record).splitlines() == [
        'variant = "XNK"',
        "antes = [0, 0]",
        "blinds_or_straddles = [25, 50]",
        "min_bet = 50",
        "starting_stacks = [2000, 2000]",
        '_carousel = ["peek", "swap", "anchor"]',
        "_glimmers = [1, 2]",
        'actions = ["d dh p1 AsAh", "d dh p2 KsKh", "p2 sd Ks", "d dh p2 Qd", "p2 cbr 150", "p1 f"]',
        "finishing_stacks = [1950, 2050]",
    ]


def test_a_flavours_name_survives_whatever_is_in_it():
    game = replace(BASEBALL, name='Zoë\'s "best" \\ game\n\x7f🂡')
    assert replayed(write_hand(Table(game).record)).hand.game == game


def test_an_ante_and_a_big_blind_ante_together_are_read_back():
    table = Table(ante=10, big_blind_ante=50)
    assert replayed(write_hand(table.record)).hand.opening == table.hand.opening


def test_a_shown_hand_does_not_tell_which_card_was_drawn():
    table = naiko("peek swap anchor", (1, 2), deck="AsKs AhKh Qd")
    table.play("p2 swaps Ks, p2 raises 2000, p1 peeks, p1 calls")
    assert tomllib.loads(write_seen(table.record, 0))["actions"][:9] == [
        *("d dh p1 AsAh", "d dh p2 ????", "p2 sd ??", "d dh p2 ??", "p2 cbr 2000"),
        *("p1 peek # 2d", "p1 cc", "p1 sm AsAh", "p2 sm QdKh"),
    ]


@pytest.mark.filterwarnings("ignore:::pokerkit")
@pytest.mark.parametrize("game", [HOLDEM, OMAHA], ids=["NT", "PO"])
@examples(100, brief=30)
@given(seeds, st.sampled_from([{}, {"ante": 2}, {"big_blind_ante": 10}]))
def test_pokerkit_plays_our_written_hands_to_the_same_stacks(game, seed, antes):
    """Every stack covers the blinds, and odd chips may go elsewhere: there the two sets of rules differ."""
    generator = Random(seed)
    stacks = tuple(generator.randint(21, 600) for _ in range(generator.randint(2, 6)))
    opening = Opening(game, replace(stakes_for(game, 10), **antes), stacks)
    record, hand = list(moments(opening, generator))[-1]
    for text in (write_hand(record), write_seen(record, 0)):
        assert final_stacks(pokerkit.HandHistory.loads(text)) == pytest.approx(
            hand.stacks, abs=odd_chips(hand)
        )


def test_a_draw_is_written_with_only_the_viewers_discards():
    table = Table(SINGLE_DRAW, [500, 500], holding=["Ks2h3d4c7h", "QsJh6d4d2c"], drawn="5s 8h9c")
    table.play("p2 calls, p1 checks, p1 discards Ks, p2 discards QsJh").check_down()
    assert tomllib.loads(write_seen(table.record, 0))["actions"] == [
        *("d dh p1 Ks2h3d4c7h", "d dh p2 ??????????", "p2 cc", "p1 cc", "p1 sd Ks", "p2 sd ????"),
        *("d dh p1 5s", "d dh p2 ????", "p1 cc", "p2 cc", "p1 sm 2h3d4c7h5s", "p2 sm 6d4d2c8h9c"),
    ]


def test_hands_that_were_all_in_are_shown_again_with_their_last_down_card():
    table = Table(LIMIT_STUD, [20, 20], holding=["AsAh2c3c4c8d9d", "KsKh2d3d4d8c9c"]).play(
        "p1 brings in, p2 calls"
    )
    shows = [line for line in tomllib.loads(write_hand(table.record))["actions"] if " sm " in line]
    assert shows == ["p1 sm AsAh2c", "p2 sm KsKh2d", "p1 sm AsAh2c3c4c8d9d", "p2 sm KsKh2d3d4d8c9c"]


@pytest.mark.parametrize("code", CODES)
def test_pokerkit_plays_our_limit_and_draw_games_move_for_move_but_for_the_rules_that_differ(code):
    """docs/engine.md lists those rules. With deep and equal stacks, only the odd chips are left."""
    for seed in range(sized(100, brief=6)):
        assert difference(played(code, seed, is_deep=True)) in (Difference.NONE, Difference.ODD_CHIPS), seed
        assert difference(played(code, seed, is_deep=False)) is not Difference.UNEXPLAINED, seed
