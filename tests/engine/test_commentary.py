from typing import get_args

from engine.commentary import Line, commentary
from engine.events import Event, Forced, Posted, RabbitHunted
from engine.games import FIVE_CARD_STUD, FOLLOW_THE_QUEEN, HOLDEM, NAIKO, OMAHA_HI_LO, RAZZ, SINGLE_DRAW
from engine.view import view
from tests.engine.random_play import random_hand
from tests.engine.table import Table, naiko


def told(table):
    return [line.text for line in commentary(table.seen_by(None), ["Ann", "Bo", "Cy"])]


def test_a_hand_is_told_from_the_blinds_to_the_pots():
    table = Table(stacks=[100, 1500, 2000], holding=["AsAh", "KsKh", "QsTh"], board="2c7d9c 3d 4h")
    assert told(table.play("p3 raises 200, p1 calls, p2 calls, p2 checks, p3 bets 1800, p2 calls")) == [
        "Ann posts the small blind, 25",
        "Bo posts the big blind, 50",
        "Preflop",
        "Cy raises to 200",
        "Ann calls 75 and is all in",
        "Bo calls 150",
        "Flop 2♣ 7♦ 9♣",
        "Bo checks",
        "Cy bets 1,800 and is all in",
        "Bo calls 1,300 and is all in",
        "500 uncalled goes back to Cy",
        "Ann shows A♠ A♥",
        "Bo shows K♠ K♥",
        "Cy shows Q♠ 10♥",
        "Turn 3♦",
        "River 4♥",
        "Ann has a pair of aces: A♠ A♥ 9♣ 7♦ 4♥",
        "Bo has a pair of kings: K♠ K♥ 9♣ 7♦ 4♥",
        "Cy has queen high: Q♠ 10♥ 9♣ 7♦ 4♥",
        "Ann wins the main pot, 300",
        "Bo wins the side pot, 2,800",
    ]


def test_a_shared_pot_is_taken_in_parts():
    table = Table(stacks=[50, 50], holding=["2c3c", "2d3d"], board="AsKdQh Jc Td").check_down()
    assert told(table)[-2:] == ["Ann takes 50 of the pot", "Bo takes 50 of the pot"]


def test_stud_says_who_opens_and_why():
    holding = ["2cKs", "3cAd", "5c4h"]
    assert told(Table(FIVE_CARD_STUD, holding=holding))[-1] == "Bo opens, showing ace high"
    all_in = Table(FIVE_CARD_STUD, [2000, 50, 2000], holding=holding)
    assert told(all_in)[-1] == "Cy opens: Bo, showing ace high, is all in"


def test_the_extra_card_the_wild_ranks_and_what_wilds_became_are_told():
    lines = told(Table(FOLLOW_THE_QUEEN, [50, 50], deck="AhKc 9h8d 6h8s 3h2c JcQd Jh"))
    assert lines[-5:-1] == [
        "The extra card is J♥",
        "Now queens and jacks are wild",
        "Ann has a flush, ace high: A♥ J♣ 9♥ 6♥ 3♥ (J♣ as K♥)",
        "Bo has three eights: 8♦ 8♠ Q♦ K♣ 2♣ (Q♦ as an eight)",
    ]


def test_powers_are_told_without_their_cards():
    table = naiko("peek swap anchor", deck="2c3c4c").play(
        "p3 peeks, p3 folds, p1 anchors p2, p1 calls, p2 swaps 3c"
    )
    assert told(table)[3:] == [
        "Cy uses Sneak Peek",
        "Cy folds",
        "Ann uses Short Anchor on Bo",
        "Bo is held to pot limit this round",
        "Ann calls 25",
        "Bo uses Sleeve Swap",
    ]


def test_a_bring_in_its_completion_and_the_lowest_board_are_told():
    table = Table(RAZZ, [500, 500], holding=["2s3hAs7d", "4s5hKhQd"]).play(
        "p2 brings in, p1 completes 50, p2 calls"
    )
    assert told(table)[4:7] == [
        "Bo brings it in, showing K♥",
        "Bo posts the bring-in, 15",
        "Ann completes to 50",
    ]
    assert told(table)[-1] == "Ann opens, showing 7-A low"


def test_a_draw_is_told_by_its_numbers():
    table = Table(SINGLE_DRAW, [500, 500], holding=["Ks2h3d4c7h", "QsJh6d4d2c"])
    table.play("p2 calls, p1 checks, p1 stands pat, p2 discards QsJh")
    assert told(table)[-3:] == ["Ann stands pat", "Bo discards 2", "After the draw"]


def test_a_quartered_pot_says_who_took_which_half():
    table = Table(OMAHA_HI_LO, [50, 50], holding=["As2sKhKd", "Ah2hQdJc"], board="5c7d8c Ks Tc").check_down()
    assert told(table)[-4:] == [
        "Bo has 8-7-5-2-A low: 8♣ 7♦ 5♣ 2♥ A♥",
        "Ann wins the high half of the pot, 50",
        "Ann takes 25 of the low half of the pot",
        "Bo takes 25 of the low half of the pot",
    ]


def test_each_run_is_named_from_the_vote_on():
    table = Table(stacks=[100, 100], holding=["AsAh", "KsKh"], board="2c7d9c 3d 8s Kc 4h", may_run_twice=True)
    lines = told(table.check_round().play("p1 bets 50, p2 calls, p2 agrees, p1 agrees"))
    assert [line for line in lines if line.startswith(("Flop", "Turn"))] == [
        "Flop 2♣ 7♦ 9♣",
        "Turn of the first run 3♦",
        "Turn of the second run K♣",
    ]
    assert lines[-2:] == ["Ann wins the pot on the first run, 100", "Bo wins the pot on the second run, 100"]


def test_the_rabbit_is_told_in_one_line():
    table = Table(holding=["AsAh", "KsKh", "QsQh"], board="2c7d9c 3d 8s").play("p3 folds, p1 folds, p3 hunts")
    line = commentary(table.seen_by(None), ["Ann", "Bo", "Cy"])[-1]
    assert (line.text, line.event) == ("Cy hunts the rabbit: 2♣ 7♦ 9♣ 3♦ 8♠", *table.events(RabbitHunted))


def test_a_line_carries_its_event_and_is_compared_without_it():
    line = commentary(Table().seen_by(None), ["Ann", "Bo", "Cy"])[0]
    assert line.event == Posted(0, Forced.SMALL_BLIND, 25)
    assert {line} == {Line("Ann posts the small blind, 25")}


def test_every_kind_of_event_is_carried_by_its_lines():
    kinds, games = set(), (HOLDEM, NAIKO, FOLLOW_THE_QUEEN, RAZZ, SINGLE_DRAW)
    for game, seed in ((game, seed) for game in games for seed in range(30)):
        seen = view(random_hand(game, seed, late_moves=True)[-1][1], None)
        carried = [line.event for line in commentary(seen, "ABCDEFGHI")]
        assert list(dict.fromkeys(carried)) == list(dict.fromkeys(seen.events))
        kinds.update(map(type, carried))
    assert kinds | {RabbitHunted} == set(get_args(Event))
