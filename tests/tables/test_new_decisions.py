"""The bring-in and the draw at a table: their controls, timeouts and absences; and how a split pot is shown."""

import pytest

from accounts.refusal import Refused
from engine.events import Discarded
from engine.hand import Phase
from tables.display.scene import scene
from tables.house_rules import HouseRules
from tables.play import seat_actions
from tests.support.vocabulary import known
from tests.tables.drawing import whole_table


def part(table, name, which):
    return scene(table.live).private[known(name).pk][which]


@pytest.fixture
def drawing(felt):
    table = felt("Ada", "Ben", "Cy", game="five-card-draw", bank_seconds=10)
    table.deal("As 2c 2d Ks 3c 3d Qs 4c 4d Js 5c 5d 9h 7c 7d Ts 8h 8s")
    while table.hand.phase is not Phase.DRAW:
        table.check_or_call()
    return table


def test_a_discard_is_sent_as_its_check_boxes_and_only_its_number_is_public(drawing):
    table, (first, second, third) = drawing, drawing.dealt_in
    table.send(first, "discard", decision=table.live.current.decision, cards_5="9h")
    table.send(second, "discard", decision=table.live.current.decision, cards_1="7c", cards_2="5c")
    table.check_or_call()
    assert [str(face.card) for face in part(table, second, "own").cards] == "4c 3c 2c 8h 8s".split()
    assert part(table, first, "own").hand == "Royal flush"
    html = whole_table(**table.by(third)).html
    assert "Drew 1" in html and "Drew 2" in html and "nine of hearts" not in html
    table.call_down()
    html = whole_table(**table.by(third)).html
    assert "Royal flush" in html and "nine of hearts" not in html and "9♥" not in html


@pytest.mark.parametrize(
    ("cards", "reason"),
    [("2c", "your own cards"), ("AsAs", "each of them once"), ("A", "did not understand")],
)
def test_a_bad_discard_is_refused_and_the_clock_runs_on(drawing, cards, reason):
    drawing.time.passes(5)
    with pytest.raises(Refused, match=reason):
        drawing.send(drawing.to_act, "discard", decision=drawing.live.current.decision, cards=cards)
    assert drawing.seconds_left == 25


def test_a_draw_has_the_time_bank_and_then_stands_pat(drawing):
    table, name = drawing, drawing.to_act
    table.time.passes(39)
    assert table.to_act == name
    table.time.passes(1)
    assert table.hand.events[-1] == Discarded(0, 0)
    assert "you stood pat" in part(table, name, "alerts").timeout


def test_one_who_leaves_in_the_draw_stands_pat(drawing):
    seat_actions.leave(**drawing.by(drawing.to_act))
    assert drawing.hand.events[-1] == Discarded(0, 0)


def test_the_bring_in_has_two_buttons_and_a_timeout_posts_it(felt):
    table = felt("Ada", "Ben", game="razz")
    table.deal()
    name = table.to_act
    html = part(table, name, "controls").render()
    assert 'value="bring_in"' in html and "Complete" in html and "fold" not in html and "range" not in html
    table.time.passes(30)
    assert table.hand.players[table.dealt_in.index(name)].bet == 6
    assert "posted the bring-in" in part(table, name, "alerts").timeout


def test_a_split_pot_shows_who_took_which_half_of_which_board_with_which_cards(felt):
    table = felt("Ada", "Ben", game="omaha-hi-lo", rules=HouseRules(bomb_ante=100, bomb_boards=2))
    table.host("bomb_pot")
    table.deal("As Ks 2s Kh Jh Qd Jd Qc  2c 5c7d8c 2d KdTc9h 2h Kc 3c 9d 3d Th 3h 4d", button="Ben")
    table.call_down()
    assert part(table, "Ada", "own").hand == "Pair · 8-7 low / Two pair"
    told = [
        (it.name, *it.winnings, it.hand, "".join(str(face.card) for face in it.cards))
        for it in scene(table.live).public["result"].showings
    ]
    assert told == [
        ("Ben", "wins the high half of the pot, 50", "First board: Three kings", "KsKhKcTh8c"),
        ("Ada", "wins the low half of the pot, 50", "First board: 8-7-5-2-A low", "8c7d5c2sAs"),
        ("Ben", "wins the pot, 100", "Second board: Full house, kings over nines", "KsKhKd9h9d"),
        ("Ada", "Second board: Two pair, jacks and nines", "JhJd9h9dKd"),
    ]
