from random import Random

import pytest

from engine.cards import DECK, UNKNOWN, Card, parse_cards, parse_ranks, shuffled, spell_cards, spell_ranks
from engine.errors import Malformed


def test_the_deck_has_52_different_cards():
    assert len(DECK) == len(set(DECK)) == 52


def test_every_card_is_read_as_it_is_spelt():
    assert parse_cards(spell_cards((*DECK, UNKNOWN))) == (*DECK, UNKNOWN)


@pytest.mark.parametrize("text", ["AsTd", "as td", "AS10D", " As\t10d "])
def test_cards_are_read_however_people_type_them(text):
    assert parse_cards(text) == (Card(14, "s"), Card(10, "d"))


@pytest.mark.parametrize("text", ["A", "1s", "Ax", "AsK", "sA", "A?"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(Malformed, match="is not a card"):
        parse_cards(text)


def test_a_card_has_a_name_and_a_face():
    card = Card(10, "h")
    assert (card.name, card.index_mark, card.sign) == ("ten of hearts", "10", "♥")


def test_ranks_are_read_loosely_and_spelt_from_the_top():
    assert spell_ranks(parse_ranks("3, q 10")) == "QT3"
    with pytest.raises(Malformed, match="is not a rank"):
        parse_ranks("Q1")


def test_a_shuffle_is_the_whole_deck_in_the_generators_order():
    assert sorted(shuffled(Random(1))) == sorted(DECK)
    assert shuffled(Random(1)) == shuffled(Random(1)) != shuffled(Random(2))
