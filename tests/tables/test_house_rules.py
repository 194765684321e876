"""Straddles, bomb pots, running it twice, the rabbit hunt and showing cards, at a table."""

from dataclasses import replace

import pytest

from accounts.refusal import Refused
from engine.games import HOLDEM
from engine.hand import Phase, Straddle
from tables.display.scene import scene
from tables.house_rules import HouseRules, Straddler
from tables.models import LateMoves
from tables.play import seat_actions


def with_rules(felt, *names, game="holdem", **rules):
    return felt(*names or ("Ada", "Ben", "Cy", "Di"), game=game, rules=HouseRules(**rules))


def all_straddle(table):
    for seat in table.live.seats:
        table.send(seat.name, "straddle_on")


@pytest.mark.parametrize(
    ("who", "seat", "first"), [(Straddler.UNDER_THE_GUN, 2, 3), (Straddler.BUTTON, 3, 0)]
)
def test_a_straddle_is_posted_by_one_who_asked_to_in_the_hosts_place(felt, who, seat, first):
    table = with_rules(felt, straddler=who)
    table.deal()
    assert table.hand.opening.straddle is None
    all_straddle(table)
    table.fold_round()
    table.deal()
    assert table.hand.opening.straddle == Straddle(seat, 40) and table.hand.to_act == first


@pytest.mark.parametrize(
    ("names", "game", "stack"), [("AB", "holdem", 2000), ("ABC", "limit-holdem", 2000), ("ABC", "holdem", 40)]
)
def test_there_is_no_straddle_heads_up_at_fixed_limit_or_for_a_whole_stack(felt, names, game, stack):
    names = [f"{letter}ee" for letter in names]
    table = with_rules(felt, *names, game=game, straddler=Straddler.BUTTON)
    all_straddle(table)
    table.give(**dict.fromkeys(names, stack))
    table.deal()
    assert table.hand.opening.straddle is None


def test_what_the_house_rules_leave_out_is_refused(felt):
    table = with_rules(felt)
    with pytest.raises(Refused, match="Straddles are not a house rule"):
        table.send("Ben", "straddle_on")
    with pytest.raises(Refused, match="Turn bomb pots on first"):
        table.host("bomb_pot")
    with pytest.raises(Refused, match="Bomb pots need an ante"):
        table.host("house_rules", bomb_every=5)
    with pytest.raises(Refused, match="cannot be more than the buy-in"):
        table.host("house_rules", bomb_ante="5k")
    table.deal()
    table.fold_round()
    with pytest.raises(Refused, match="rabbit hunt is not a house rule"):
        table.act("Ada", "rabbit")


def test_a_bomb_pot_comes_every_so_many_hands_and_the_button_stands_still_for_it(felt):
    table = with_rules(felt, bomb_ante=50, bomb_every=3, bomb_boards=2)
    bombs, buttons = [], []
    for _ in range(6):
        table.deal()
        bombs.append(table.hand.opening.is_bomb_pot)
        buttons.append(table.seat(table.dealt_in[-1]).position)
        if bombs[-1]:
            assert (table.hand.pot, [len(board) for board in table.hand.boards]) == (200, [3, 3])
        table.call_down()
    assert bombs == [False, False, True] * 2
    chairs = [seat.position for seat in table.live.seats]
    assert [(chairs.index(each) - chairs.index(buttons[0])) % 4 for each in buttons] == [0, 1, 1, 2, 3, 3]


def test_a_called_bomb_pot_waits_for_a_game_with_a_board_and_is_no_part_of_its_length(felt):
    table = felt("Ada", "Ben", is_for_chips=True, rules=HouseRules(bomb_ante=50))
    table.set_games("razz", "omaha", order="rotation", hands=1)
    table.host("bomb_pot")
    played = []
    for _ in range(4):
        table.deal()
        played.append((table.live.current.game_key, table.hand.opening.is_bomb_pot))
        table.call_down()
    assert played == [("razz", False), ("omaha", True), ("omaha", False), ("razz", False)]


def test_a_bomb_pot_has_one_board_where_the_deck_does_not_reach_for_two(felt):
    names = "Ada Ben Cy Di Ed Flo Gus Hal".split()
    table = with_rules(felt, *names, game="big-o", bomb_ante=50, bomb_boards=2)
    table.host("bomb_pot")
    table.deal()
    assert table.hand.opening.is_bomb_pot and len(table.hand.boards) == 1


@pytest.mark.parametrize(
    ("rules", "is_asked"),
    [
        ({"bomb_ante": 60, "bomb_every": 10}, True),
        ({"bomb_ante": 50, "bomb_every": 9}, True),
        ({"bomb_ante": 50, "bomb_every": 10, "straddler": "button"}, True),
        ({"bomb_ante": 40, "runs_twice": "on", "hunts_rabbit": "on", "two_boards": "on"}, False),
        ({}, False),
    ],
)
def test_a_new_or_dearer_forced_bet_must_be_accepted(felt, rules, is_asked):
    table = with_rules(felt, bomb_ante=50, bomb_every=10)
    table.host("house_rules", **rules)
    assert table.seat("Ben").must_accept is is_asked and not table.seat("Ada").must_accept


@pytest.fixture
def voting(felt):
    table = with_rules(felt, "Ada", "Ben", "Cy", runs_twice=True)
    table.deal()
    table.act(table.to_act, "raise", 2000)
    table.check_or_call()
    table.check_or_call()
    assert table.hand.phase is Phase.VOTE and table.seconds_left == 8
    return table


def test_all_vote_at_once_on_one_clock_and_it_is_run_twice_if_all_agree(voting):
    table, decision = voting, voting.live.current.decision
    for name in reversed(table.dealt_in):
        table.time.passes(2)
        table.act(name, "run_twice", decision=decision)
        assert table.hand.phase is not Phase.VOTE or table.table.due_from < table.time.now
    table.call_down()
    assert [len(board) for board in table.hand.boards] == [5, 5] and sum(table.stacks.values()) == 6000


@pytest.mark.parametrize("how", ["refusal", "timeout", "leaving"])
def test_it_is_run_once_unless_everybody_agrees(voting, how):
    table, (first, _, last) = voting, voting.dealt_in
    table.act(first, "run_twice")
    {
        "refusal": lambda: table.act(last, "run_once"),
        "timeout": lambda: table.time.passes(8),
        "leaving": lambda: seat_actions.leave(**table.by(last)),
    }[how]()
    assert table.hand.phase is Phase.DEAL and len(table.hand.boards) == 1
    assert not any(seat.timeouts for seat in table.live.seats)


def test_a_bot_agrees_to_run_it_twice_at_once(felt):
    table = with_rules(felt, "Ada", runs_twice=True)
    table.host("add_bot solid")
    table.give(**{table.live.seats[1].name: 10})
    table.deal(button=table.live.seats[1].name)
    assert [table.dealt_in[index] for index in table.hand.voters] == ["Ada"]


def test_anybody_dealt_in_hunts_the_rabbit_and_shows_any_card_and_it_is_kept(felt):
    table = with_rules(felt, "Ada", "Ben", "Cy", hunts_rabbit=True)
    table.deal("As Ks Qs Ah Kh Qh 2c 3c4c5c 2d 6c 2h 7c")
    first, _, folder = table.dealt_in
    table.fold_round()
    decision = table.live.current.decision
    table.send(folder, "show", decision=decision, cards="Qh")
    table.send(first, "rabbit", decision=decision)
    public = scene(table.live).public
    assert [
        str(face.card) for face in public["board"].rows[0].cards if face.is_rabbit
    ] == "3c 4c 5c 6c 7c".split()
    held = {
        chair.name: [face.card and str(face.card) for face in chair.cards]
        for chair in public.values()
        if hasattr(chair, "stack")
    }
    assert (held[folder], held[first]) == ([None, "Qh"], [])
    assert LateMoves.objects.get().actions == ["show 2 Qh", "rabbit 0"]
    with pytest.raises(Refused, match="only your own hidden cards"):
        table.send(first, "show", decision=decision, cards="Ks")
    table.join("Di")
    with pytest.raises(Refused, match="not in this hand"):
        table.send("Di", "rabbit", decision=decision)


def test_the_terms_say_that_the_host_can_call_bomb_pots_beside_the_regular_ones(felt):
    table = with_rules(felt)
    table.host("house_rules", bomb_ante=50, bomb_every=10)
    asked = scene(table.live).private[table.seat("Ben").user_id]["alerts"].raised.text
    assert "every 10 hands and when the host calls one" in asked


def test_the_button_stands_still_for_a_bomb_pot_in_a_game_for_two(felt):
    table = felt("Ada", "Ben", "Cy", game=replace(HOLDEM, seats=2), size=3, rules=HouseRules(bomb_ante=50))
    table.deal()
    before = table.dealt_in
    table.fold_round()
    table.host("bomb_pot")
    table.deal()
    assert table.hand.opening.is_bomb_pot and table.dealt_in == before


def test_one_who_sits_out_after_a_hand_can_still_show_it_and_hunt_the_rabbit(felt):
    table = with_rules(felt, hunts_rabbit=True)
    table.deal()
    seat_actions.sit_out(**table.by("Ben"))
    table.fold_round()
    late = scene(table.live).private[table.seat("Ben").user_id]["controls"]
    assert late.can_hunt and len(late.hidden) == 2
