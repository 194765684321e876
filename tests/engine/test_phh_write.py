import tomllib
from dataclasses import replace
from random import Random

import pokerkit
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.games import GAMES, HOLDEM, OMAHA
from engine.hand import Opening
from engine.notation.phh_write import write_hand, write_seen
from engine.stakes import stakes_for
from tests.engine.flavours import BASEBALL, flavours
from tests.engine.knowledge import may_know
from tests.engine.outside import final_stacks, odd_chips
from tests.engine.random_play import examples, moments, random_hand, seeds
from tests.engine.table import Table, naiko
from tests.engine.written import cards_in_file, replayed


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


@examples(300, brief=100)
@given(st.sampled_from(list(GAMES.values())) | flavours, seeds)
def test_a_written_hand_reads_back_as_the_same_hand(game, seed):
    record, hand = random_hand(game, seed)[-1]
    text = write_hand(record)
    outcome = replayed(text)
    assert outcome.refused is None
    assert (outcome.hand.opening, outcome.hand.events) == (hand.opening, hand.events)
    assert tomllib.loads(text)["finishing_stacks"] == list(outcome.hand.stacks)


@examples(300, brief=100)
@given(st.sampled_from(list(GAMES.values())) | flavours, seeds, st.sampled_from([None, 0, 1]))
def test_what_one_seat_saw_holds_just_their_cards_and_ends_the_same(game, seed, seat):
    record, hand = random_hand(game, seed)[-1]
    text = write_seen(record, seat)
    assert cards_in_file(" ".join(tomllib.loads(text)["actions"])) == may_know(hand, seat)
    outcome = replayed(text)
    assert (outcome.refused, outcome.hand.is_over, outcome.hand.stacks) == (None, True, hand.stacks)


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
