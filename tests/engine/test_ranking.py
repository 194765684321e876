from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from engine.cards import DECK, parse_cards, parse_ranks
from engine.ranking import Category, category_of, strength
from tests.engine.brute_force import disagreements, random_wild_hand


def value(cards, wild=""):
    return strength(parse_cards(cards), parse_ranks(wild))


def test_all_five_card_hands_fall_into_the_known_counts():
    values = Counter(map(strength, combinations(DECK, 5)))
    hands = Counter()
    for each, count in values.items():
        hands[category_of(each)] += count
    assert (values.total(), len(values)) == (2_598_960, 7_462)
    assert hands == {
        Category.STRAIGHT_FLUSH: 40,
        Category.FOUR_OF_A_KIND: 624,
        Category.FULL_HOUSE: 3_744,
        Category.FLUSH: 5_108,
        Category.STRAIGHT: 10_200,
        Category.THREE_OF_A_KIND: 54_912,
        Category.TWO_PAIR: 123_552,
        Category.PAIR: 1_098_240,
        Category.HIGH_CARD: 1_302_540,
    }


def test_the_worst_of_each_category_beats_the_best_of_the_next():
    ladder = "AsKsQsJsTs 5s4s3s2sAs AsAhAdAcKs 2s2h2d2c3s AsAhAdKsKh 2s2h2d3s3h AsKsQsJs9s 7s5s4s3s2s"
    ladder += (
        " AsKhQsJsTs 5s4h3s2sAs AsAhAdKsQs 2s2h2d4s3s AsAhKsKhQs 3s3h2s2h4s AsAhKsQsJs 2s2h5s4s3s AsKhQsJs9s"
    )
    values = [value("3s3h3d3c2s", wild="2"), *map(value, ladder.split())]
    assert all(higher > lower for higher, lower in pairwise(values))


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        pytest.param("6s5h4d3c2s", "As2h3d4c5s", id="the wheel is the lowest straight"),
        pytest.param("2s2h4d5c7s", "QsKhAd2c3s", id="no straight goes round the corner"),
        pytest.param("AsAh9d5c3s", "AdAc9h5s2s", id="the last kicker decides"),
        pytest.param("3s3h3d2c2s", "2h2d2cAsAh", id="a full house goes by its three"),
        pytest.param("KsKh9d9c4s4hQd", "KsKh9d9cJs8h8d", id="a third pair is only a kicker"),
        pytest.param("9s9h9d5c5s5hAd", "9s9h9d4c4sAhKd", id="two threes make a full house"),
    ],
)
def test_ranks_decide_and_then_kickers(winner, loser):
    assert value(winner) > value(loser)


def test_suits_never_decide():
    assert value("AsJs9s6s3s") == value("AcJc9c6c3c")


def test_exactly_five_cards_count():
    assert value("AsAhKdQc9s8h7d") == value("AsAhKdQc9s3h2d")


def test_four_cards_make_no_straight_or_flush():
    assert category_of(value("9hThJhQh")) is Category.HIGH_CARD


def test_a_wild_hand_ties_the_same_natural_hand():
    assert value("2c5c6d7h8s", wild="2") == value("9h5d6h7s8c")


def test_a_flush_has_five_different_ranks():
    assert value("Ah9h6h3h2c", wild="2") == value("AhKh9h6h3h")


def test_five_wild_cards_are_five_aces():
    assert value("2c2d2h2s3c", wild="23") == value("AcAdAhAs2c", wild="2")


def test_wild_cards_rank_as_a_search_over_substitutions_does():
    assert disagreements(5000, seed=1) == []


def test_that_search_meets_every_category_and_every_number_of_wilds():
    generator = Random(1)
    hands = [random_wild_hand(generator) for _ in range(5000)]
    assert {category_of(strength(*hand)) for hand in hands} == set(Category)
    assert {(len(cards), sum(card.rank in wild for card in cards)) for cards, wild in hands} == {
        (size, wilds) for size in (5, 6, 7) for wilds in range(size + 1)
    }
