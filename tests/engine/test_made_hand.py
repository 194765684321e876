from itertools import combinations
from random import Random

import pytest

from engine.cards import parse_cards, parse_ranks, spell_cards
from engine.made_hand import made_hand
from engine.ranking import Category, holding_strength, ranks_of
from tests.engine.brute_force import best_five, five_cards, random_wild_hand


def made(private, board="", *, wild="", exactly=None):
    return made_hand(parse_cards(private), parse_cards(board), parse_ranks(wild), exactly)


@pytest.mark.parametrize(
    ("cards", "name", "five"),
    [
        ("Ts2dJsQsKsAs3d", "Royal flush", "AsKsQsJsTs"),
        ("As2s3s4s5s6dKs", "Straight flush, five high", "5s4s3s2sAs"),
        ("6c6d6h6s2c2dKh", "Four sixes", "6c6d6h6sKh"),
        ("KcKd4c4d4h2s2h", "Full house, fours over kings", "4c4d4hKcKd"),
        ("2hJcJh9h7h4h3h", "Flush, jack high", "Jh9h7h4h3h"),
        ("5c6d7h8s9cTdAh", "Straight, ten high", "Td9c8s7h6d"),
        ("7c7d7hAs2c9d4h", "Three sevens", "7c7d7hAs9d"),
        ("3c3d9c9dQcQd5h", "Two pair, queens and nines", "QcQd9c9d5h"),
        ("8c8dAh2s4cJd6h", "Pair of eights", "8c8dAhJd6h"),
        ("Kc2d4h6s8cTdQh", "King high", "KcQhTd8c6s"),
        ("9c9d", "Pair of nines", "9c9d"),
    ],
)
def test_a_hand_has_a_name_and_its_cards_deciding_ones_first(cards, name, five):
    assert (made(cards).name, spell_cards(made(cards).cards)) == (name, five)


@pytest.mark.parametrize(
    ("cards", "name", "plays_as"),
    [
        ("9c9d9h9s2c", "Five nines", "9c9d9h9s9c"),
        ("Ah9h6h3h2c", "Flush, ace high", "AhKh9h6h3h"),
        ("5c6d2s8h9c", "Straight, nine high", "9c8h7s6d5c"),
        ("AsKs2d2hTsQd", "Royal flush", "AsKsQsJsTs"),
    ],
)
def test_a_hand_says_what_its_wilds_became(cards, name, plays_as):
    hand = made(cards, wild="2")
    assert (hand.name, spell_cards(hand.plays_as)) == (name, plays_as)


def test_omaha_needs_two_private_cards_for_a_flush():
    assert made("AsKd7d3c", "Qs9s4sJs2d", exactly=2).name == "Ace high"


def test_omaha_uses_no_third_private_card():
    hand = made("9c9d9h9s", "Kc7s4sJd2d", exactly=2)
    assert (hand.name, [card.rank for card in hand.cards]) == ("Pair of nines", [9, 9, 13, 11, 7])


def test_omaha_cannot_play_the_board():
    assert made("2c2d3c3d", "AsKsQsJsTs", exactly=2).name == "Pair of threes"


def test_before_the_flop_an_omaha_hand_is_its_best_two():
    assert made("KcKdKhAs", exactly=2).name == "Pair of kings"


def test_the_five_cards_are_held_and_what_they_play_as_is_the_hand():
    generator = Random(2)
    for _ in range(1500):
        cards, wild = random_wild_hand(generator)
        hand = made_hand(cards, (), wild)
        ranks, suits = zip(*hand.plays_as, strict=True)
        assert len(set(hand.cards) & set(cards)) == 5
        assert all(a == b or a.rank in wild for a, b in zip(hand.cards, hand.plays_as, strict=True))
        assert five_cards(ranks, len(set(suits)) == 1) == best_five(cards, wild)


def test_exactly_two_is_the_best_of_every_two_with_every_three():
    generator = Random(3)
    for _ in range(500):
        cards, wild = random_wild_hand(generator)
        private, board = cards[:-3], cards[-3:]
        hand = made_hand(private, board, wild, 2)
        category, ranks = max(best_five(two + board, wild) for two in combinations(private, 2))
        assert (hand.category, ranks_of(hand.strength)) == (Category(category), ranks)
        assert len(set(hand.cards) & set(private)) == 2
        assert holding_strength(private, board, wild, 2) == hand.strength
