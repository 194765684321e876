import json
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from engine.actions import Action
from engine.cards import spell_cards
from engine.errors import Malformed
from engine.games import STANDARD
from engine.hand import Opening
from engine.notation.stored import dump, dump_game, load, load_game
from engine.view import view
from tests.engine.flavours import SHIPPED
from tests.engine.knowledge import cards_in
from tests.engine.table import Table


def frozen(name):
    """Databases hold hands like these. Add to the files, but never change or regenerate a line of them."""
    return [json.loads(line) for line in Path(__file__).with_name(name).read_text().splitlines()]


FORMAT_1, FORMAT_2 = frozen("format_1.jsonl"), frozen("format_2.jsonl")


@pytest.mark.parametrize("case", FORMAT_1 + FORMAT_2, ids=lambda case: case["record"]["game"]["name"])
def test_a_stored_hand_always_replays_to_its_result(case):
    hand = load(case["record"]).replay()
    assert (hand.is_over, list(hand.stacks)) == (True, case["finishing_stacks"])


@pytest.mark.parametrize("case", FORMAT_2, ids=lambda case: case["record"]["game"]["name"])
def test_a_hand_stored_in_format_2_always_shows_the_same_cards(case):
    seen = view(load(case["record"]).replay(), None)
    assert spell_cards(sorted(cards_in(seen))) == case["public_cards"]


def test_a_hand_is_stored_in_the_oldest_format_that_holds_it():
    for case in FORMAT_1 + FORMAT_2:
        assert dump(load(case["record"])) == case["record"]
    assert {case["record"]["format"] for case in FORMAT_2} == {2}


def test_those_hands_hold_every_game_action_and_house_rule():
    records = [load(case["record"]) for case in FORMAT_1 + FORMAT_2]
    assert {record.opening.game for record in records} > set(STANDARD.values())
    assert {type(action) for record in records for action in record.actions} == set(get_args(Action))
    keys = {key for case in FORMAT_2 for key in case["record"]}
    assert keys >= {field.name for field in fields(Opening)}


def test_a_hand_under_way_comes_back_as_it_was():
    table = Table(big_blind_ante=50).play("p3 raises 300, p1 calls")
    assert load(json.loads(json.dumps(dump(table.record)))).replay() == table.hand


@pytest.mark.parametrize("game", [*STANDARD.values(), *SHIPPED], ids=lambda game: game.name)
def test_a_game_is_stored_whole(game):
    assert load_game(json.loads(json.dumps(dump_game(game)))) == game


def test_a_later_format_is_refused():
    with pytest.raises(Malformed, match="format 3, which needs a later version"):
        load(FORMAT_1[0]["record"] | {"format": 3})
    with pytest.raises(Malformed, match="`jokers`, which needs a later version"):
        load(FORMAT_2[0]["record"] | {"jokers": 2})
