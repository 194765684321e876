"""The draw. named_mixed.phhs has more cases."""

import pytest

from engine.actions import Discard
from engine.cards import parse_cards
from engine.decisions import decision
from engine.events import Discarded
from engine.games import FIVE_CARD_DRAW
from tests.engine.knowledge import cards_in
from tests.engine.table import Table

HOLDING = ["AsAhKd7c2s", "QsQhQd8c3s", "JsTs9s8s4d"]


def at_the_draw(stacks=(2000,) * 3):
    return Table(FIVE_CARD_DRAW, stacks, holding=HOLDING, drawn="Ac5d6d 7s").check_to_the_draw()


def test_players_discard_from_the_buttons_left_and_are_then_dealt_in_that_order_with_no_burn():
    table = at_the_draw().play("p1 discards Kd7c2s, p2 stands pat")
    assert (table.cards_of("p1"), table.to_act) == ("AsAh", "p3")
    table.play("p3 discards 4d")
    assert [table.cards_of(player) for player in ("p1", "p2", "p3")] == [
        "AsAhAc5d6d",
        HOLDING[1],
        "JsTs9s8s7s",
    ]
    assert (table.to_act, table.call) == ("p1", 0)


def test_a_folded_player_does_not_draw():
    assert Table(FIVE_CARD_DRAW).play("p3 calls, p1 folds, p2 checks").to_act == "p2"


def test_a_timeout_stands_pat():
    assert decision(at_the_draw().hand).default_move == Discard(0, ())


@pytest.mark.parametrize(("players", "most"), [(5, 5), (6, 3)])
def test_five_may_be_discarded_or_three_if_six_were_dealt_in(players, most):
    assert decision(Table(FIVE_CARD_DRAW, [2000] * players).check_to_the_draw().hand).most == most


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("p2 stands pat", "It is not your turn."),
        ("p1 discards Qs", "You can only discard your own cards, and each of them once."),
        ("p1 discards KdKd", "You can only discard your own cards, and each of them once."),
        ("p1 folds", "There is no betting until everybody has discarded or stood pat."),
    ],
)
def test_anything_else_is_refused(words, reason):
    assert at_the_draw().refusal(words) == reason


def test_all_in_hands_are_turned_up_only_after_the_draw():
    table = at_the_draw([50] * 3).play("p1 discards Kd7c2s, p2 stands pat")
    assert cards_in(table.seen_by(None)) == set()
    assert table.play("p3 discards 4d").stacks == (0, 0, 150)


def test_only_the_number_of_discards_is_public_even_after_the_showdown():
    table = at_the_draw().play("p1 discards Kd7c2s").check_down()
    assert table.events(Discarded)[0] == Discarded(0, 3)
    assert table.seen_by("p1").discards == parse_cards("Kd7c2s")
    assert not cards_in(table.seen_by("p2")) & set(parse_cards("Kd7c2s"))
