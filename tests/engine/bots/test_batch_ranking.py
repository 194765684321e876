from random import Random

import numpy as np
import pytest

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import CATEGORY, card_bits, card_numbers, rank_bits, values
from engine.bots.sampling import deal_around, deal_evenly, deck_without
from engine.cards import DECK, RANKS
from engine.made_hand import best_hand
from engine.ranking import Ranking, category_of, holding_strength
from tests.support.sizes import sized

WILDS = [(), (2,), (3, 9), (14, 12, 5), tuple(RANKS)]
SHAPES = [(5, 0, None), (2, 5, None), (9, 7, None), (4, 5, 2), (2, 4, 1), (6, 5, 3), (5, 2, 4)]


@pytest.mark.parametrize("wild", WILDS, ids=str)
@pytest.mark.parametrize(("private", "board", "exactly"), SHAPES)
def test_batches_order_hands_exactly_as_the_rules_do(private, board, exactly, wild):
    generator = Random(f"{private} {board} {wild}")
    # Short decks bring out the rare categories.
    decks = [DECK, DECK[:16] + DECK[-4:], DECK[::2], DECK[-24:]]
    hands = [generator.sample(decks[at % 4], private + board) for at in range(60 if exactly else 600)]
    cards = np.array([card_numbers(hand) for hand in hands]).T
    ours = values(cards[:private], cards[private:], rank_bits(wild), exactly)
    rules = [
        holding_strength(tuple(h[:private]), tuple(h[private:]), frozenset(wild), exactly) for h in hands
    ]
    assert list(ours // CATEGORY) == [category_of(value) for value in rules]
    assert list(np.unique(ours, return_inverse=True)[1]) == list(np.unique(rules, return_inverse=True)[1])


LOWS = [
    *[(ranking, wild) for ranking in (Ranking.ACE_TO_FIVE, Ranking.EIGHT_OR_BETTER) for wild in WILDS[::2]],
    (Ranking.ACE_TO_FIVE, (14, 12, 5)),
    (Ranking.DEUCE_TO_SEVEN, ()),
]


@pytest.mark.parametrize(("ranking", "wild"), LOWS, ids=str)
@pytest.mark.parametrize(
    ("private", "board", "exactly"), [(5, 0, None), (2, 5, None), (4, 5, None), *SHAPES[3:]]
)
def test_batches_order_lows_exactly_as_the_rules_do(private, board, exactly, ranking, wild):
    generator = Random(f"{private} {board} {wild}")
    # These bring out quads and full houses, wheels, and flushes that cannot be avoided.
    decks = [DECK, DECK[:8] + DECK[-4:], DECK[:24] + DECK[-4:], DECK[::4] + DECK[9:11]]
    count = sized(200 if exactly else 1200, brief=24 if exactly else 80)
    hands = [tuple(generator.sample(decks[at % 4], private + board)) for at in range(count)]
    cards = np.array([card_numbers(hand) for hand in hands]).T
    ours = values(cards[:private], cards[private:], rank_bits(wild), exactly, ranking)
    lows = [best_hand(ranking, hand[:private], hand[private:], frozenset(wild), exactly) for hand in hands]
    rules = [low.strength if low else 0 for low in lows]
    assert list(ours == NO_LOW) == [low is None for low in lows]
    assert list(np.unique(ours, return_inverse=True)[1]) == list(np.unique(rules, return_inverse=True)[1])


def test_each_hand_of_a_batch_can_have_its_own_wild_ranks():
    cards = deal_evenly(np.arange(52), 7, 130, np.random.default_rng(0))
    wild = 1 << np.arange(130) % 13
    one_by_one = [values(cards[:2, [at]], cards[2:, [at]], int(wild[at]), None)[0] for at in range(130)]
    assert list(values(cards[:2], cards[2:], wild, None)) == one_by_one


def test_imagined_cards_avoid_those_held_and_are_otherwise_even():
    deck, held = deck_without(np.arange(12)), np.array([[20] * 2000, [21] * 2000])
    dealt = deal_around(deck, 5, held, np.random.default_rng(0))
    assert set(np.bitwise_count(card_bits(dealt))) == {5}
    cards, counts = np.unique(dealt, return_counts=True)
    assert set(cards) == set(range(12, 52)) - {20, 21}
    assert counts == pytest.approx(10_000 / 38, rel=0.25)
