import json
from pathlib import Path
from typing import get_args

import pytest

from engine.actions import Action
from engine.errors import Malformed
from engine.games import GAMES
from engine.notation.stored import dump, dump_game, load, load_game
from tests.engine.flavours import SHIPPED
from tests.engine.table import Table

# Databases hold hands like these. Add to the file, but never change or regenerate a line of it.
FORMAT_1 = [json.loads(line) for line in Path(__file__).with_name("format_1.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", FORMAT_1, ids=lambda case: case["record"]["game"]["name"])
def test_a_hand_stored_in_format_1_always_replays_to_its_result(case):
    hand = load(case["record"]).replay()
    assert (hand.is_over, list(hand.stacks)) == (True, case["finishing_stacks"])


def test_those_hands_hold_every_game_and_every_action():
    records = [load(case["record"]) for case in FORMAT_1]
    assert {record.opening.game.code for record in records} == {*GAMES, "XFL"}
    assert {type(action) for record in records for action in record.actions} == set(get_args(Action))


def test_a_hand_under_way_comes_back_as_it_was():
    table = Table(big_blind_ante=50).play("p3 raises 300, p1 calls")
    assert load(json.loads(json.dumps(dump(table.record)))).replay() == table.hand


@pytest.mark.parametrize("game", [*GAMES.values(), *SHIPPED], ids=lambda game: game.name)
def test_a_game_is_stored_whole(game):
    assert load_game(json.loads(json.dumps(dump_game(game)))) == game


def test_a_later_format_is_refused():
    with pytest.raises(Malformed, match="format 2, which needs a later version"):
        load(FORMAT_1[0]["record"] | {"format": 2})
