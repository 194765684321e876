import json
from collections import Counter
from io import StringIO
from itertools import combinations
from random import Random

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from engine.cards import DECK, shuffled, spell_cards
from engine.equity import run_outs
from engine.equity.typed import read_cards
from engine.games import GAMES, STANDARD
from tests.engine.plain_odds import plain_odds
from tests.support.sizes import sized

HOLDEM = {"held": 2, "shared": 5}
OMAHA = {"held": 4, "shared": 5, "exactly": 2}
STUD_FOLLOWING = 'deal = "dduuuud", bet_after = [3, 4, 5, 6, 7], follow = "Q"'


def printed(*words):
    call_command("odds", *words, stdout=(out := StringIO()))
    return out.getvalue()


def odds(line, *more):
    return json.loads(printed("--json", *line.split(), *more).splitlines()[-1])


def dealt(seed, sizes, left):
    """Random cards in groups of these sizes, and then the dead ones that leave `left` in the deck."""
    deck, groups = list(shuffled(Random(seed))), []
    for size in sizes:
        groups.append(spell_cards(deck[:size]))
        del deck[:size]
    return *groups, spell_cards(deck[left:])


# The game, its flavour, its rules for the plain count, the cards in each hand and on the board, and those left.
FAMILIES = [
    ("NT", "", HOLDEM, [2, 2, 3], 45),
    ("FT", "", HOLDEM, [2, 2, 2, 2, 4], 40),
    ("XNK", "", HOLDEM, [2, 2, 2, 0], 11),
    ("PO", "", OMAHA, [4, 4, 3], 20),
    ("omaha", "", OMAHA, [4, 4, 0], 9),
    ("FO/8", "", OMAHA | {"wins": "hi-lo"}, [4, 4, 4, 3], 12),
    ("pot-limit-omaha-hi-lo", "", OMAHA | {"wins": "hi-lo"}, [4, 4, 0], 8),
    ("big-o", "", OMAHA | {"held": 5, "wins": "hi-lo"}, [5, 5, 4], 38),
    ("X5S", "", {"held": 5}, [4, 4, 0], 44),
    ("X7S", "", {"held": 7}, [5, 6, 0], 10),
    ("F7S", "", {"held": 7}, [6, 6, 6, 0], 7),
    ("F7S/8", "", {"held": 7, "wins": "hi-lo"}, [6, 6, 0], 14),
    ("FR", "", {"held": 7, "wins": "low"}, [6, 6, 0], 16),
    ("XFQ", "", {"held": 5, "faces": "duuuu"}, [4, 4, 0], 30),
    ("XFQ", "", {"held": 5, "faces": "duuuu"}, [3, 4, 5, 0], 10),
    ("N2L1D", "", {"held": 5, "wins": "deuce-low"}, [4, 4, 5, 0], 38),
    ("five-card-draw", "", {"held": 5}, [2, 5, 0], 24),
    ("XFL", "", HOLDEM | {"wild": "2"}, [2, 2, 3], 24),
    ("XFL", STUD_FOLLOWING, {"held": 7, "faces": "dduuuud"}, [5, 6, 0], 7),
    (
        "XFL",
        'private = 5, draw = true, wild = "3", wins = "low"',
        {"held": 5, "wild": "3", "wins": "low"},
        [3, 4, 0],
        12,
    ),
    (
        "XFL",
        'private = 3, board = [2, 2], exactly = 2, wild = "K", wins = "hi-lo"',
        {"held": 3, "shared": 4, "exactly": 2, "wild": "K", "wins": "hi-lo"},
        [3, 3, 2],
        20,
    ),
]


@pytest.mark.parametrize(
    ("code", "flavour", "rules", "sizes", "left"), FAMILIES, ids=[row[0] for row in FAMILIES]
)
def test_the_command_agrees_with_plain_enumeration(code, flavour, rules, sizes, left):
    for seed in range(sized(6, brief=1)):
        *hands, board, dead = dealt(f"{code}{seed}", sizes, left)
        found = odds(
            f"--game {code}",
            *hands,
            "--board",
            board,
            "--dead",
            dead,
            *["--flavour", flavour] * bool(flavour),
        )
        assert found["exact"] and found["error"] == 0
        assert found["equities"] == pytest.approx(plain_odds(hands, board, dead, **rules))


@pytest.mark.parametrize(
    "hands",
    [
        "AsQh9c8d KsKh7c7d",
        "AsAh9c8d KsKh7cQd",
        "AsAh9c8dQs KsKh7c7d2s",
        "KsKh7c7d2s AsAh9c8dQs",
        "Qs??9c8d2d ??Kh7cQd3d",
    ],
)
def test_up_cards_are_followed_in_the_order_of_the_deal(hands):
    expected = plain_odds(hands.split(), held=5, faces="duuuu")
    assert odds(f"--game XFQ {hands}")["equities"] == pytest.approx(expected)


def test_the_extra_card_is_the_board_and_a_folded_hands_card_can_set_the_wild_rank():
    hands = "--game XFQ KsKh7c7d2s AsAh9c8dQs"
    assert odds(f"{hands} --board 7h")["equities"] == odds(f"{hands} --wild 7")["equities"] == [1, 0]
    assert odds(f"{hands} --board 3h")["equities"] == odds(f"{hands} --wild q")["equities"] == [0, 1]
    assert odds("--game XFQ KsKh7c7d2s AsAh9cQs8d --wild next")["equities"] == pytest.approx(
        [7 / 42, 35 / 42]
    )


def test_unknown_cards_are_dealt_at_random():
    found = odds("AsAh Ksxx --board 2c7d9hTh")
    assert found["equities"] == pytest.approx(plain_odds(["AsAh", "Ks??"], "2c7d9hTh", **HOLDEM))
    assert odds("AsAh any --board 2c7d9hTh3c")["run_outs"] == 990


def test_hold_em_and_omaha_are_counted_before_the_flop():
    found = odds("AsAh KsKh")
    assert (found["exact"], found["run_outs"], round(found["equities"][0], 4)) == (True, 1_712_304, 0.8264)
    assert odds("--game PO AsAhKsKh 9c8c7d6d 2c2d3h4s")["exact"]


@pytest.mark.parametrize("seed", range(4))
def test_unlike_boards_stand_for_every_board(seed):
    def kind(board):
        suits = [[card for card in board if card % 4 == suit] for suit in range(4)]
        return *sorted(card // 4 for card in board), *sorted(
            max(suits, key=len) * any(len(s) > 2 for s in suits)
        )

    deck = sorted(Random(seed).sample(range(len(DECK)), 6 + 5 * seed))
    boards, weights = run_outs.unlike_boards(np.array(deck, np.uint8), 5)
    every = Counter(map(kind, combinations(deck, 5)))
    assert dict(zip(map(kind, boards.T.tolist()), weights.tolist(), strict=True)) == every


def test_the_longest_board_is_counted_from_the_flop_on():
    found = odds("--game XFL AsAh KsKh --board 2c7d9h", "--flavour", "private = 2, board = [3, 2, 2]")
    assert (found["exact"], found["run_outs"]) == (True, 148_995)


def test_an_estimate_states_its_error_and_comes_out_the_same_again():
    found = odds("AsAh xx")
    assert not found["exact"] and abs(found["equities"][0] - 0.8520) < found["error"] < 0.001
    assert odds("ah,as ??")["equities"] == found["equities"]


def test_every_code_and_key_names_a_game():
    for code, game in (GAMES | STANDARD).items():
        *hands, board, _ = dealt(code, [len(game.faces), len(game.faces), game.board_size], 0)
        found = odds(f"--game {code.lower()}", *hands, "--board", board)
        assert (found["name"], sum(found["equities"])) == (game.name, pytest.approx(1))


def test_hi_lo_is_printed_with_scoops_highs_and_lows():
    assert printed("--game", "FO/8", "KsKhQdQc", "As2hJdJc", "--board", "Kd7c8d3h").splitlines() == [
        "Omaha Hi-Lo; board Kd 7c 8d 3h",
        "Hand          Equity    Scoop     High      Low",
        "Ks Kh Qd Qc   50.00%    0.00%  100.00%    0.00%",
        "As 2h Jd Jc   50.00%    0.00%    0.00%  100.00%",
        "Exact: all 40 run-outs.",
    ]


@pytest.mark.parametrize(
    "text", ["AsTh", "as th", " AS, 10H ", "A♠ 10♥", "A♠️T♥️", "[As Th]", "A-s/t-h", "Αs Τh"]
)
def test_cards_are_read_as_people_type_them(text):
    assert spell_cards(read_cards(text)) == "AsTh"


@pytest.mark.parametrize(
    "line",
    [
        "--board 7c6c2d AsAh 9c8c",
        "--board 7c 6c 2d AsAh 9c8c",
        "AsAh 9c8c --board 7c 6c 2d",
        "AsAh vs 9c8c --board 7c6c 2d",
        "AsAh --board 7c,6c,2d 9c8c",
        "As Ah 9c 8c --board=7c6c2d",
    ],
)
def test_a_board_or_a_hand_may_be_several_words(line):
    found = odds(line)
    assert (found["hands"], found["board"]) == (["AsAh", "9c8c"], "7c6c2d")


def test_one_kept_card_after_the_dead_ones_is_a_hand():
    assert odds("--game N2L1D --dead Ks 2c 9s8h6d4c2s")["hands"] == ["2c", "9s8h6d4c2s"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("AsAh AsKh", "ace of spades is there twice"),
        ("AsAh KsKh --dead kh", "king of hearts is there twice"),
        ("AsAh Ks1h", "“1h” is not a card"),
        ("AKs QQ", "Give each card of “AKs” its suit"),
        ("AsAh KsKhKd", "Hand 2 has too many cards: 3"),
        ("As Ks", "Hand 1 has too few cards: 1"),
        ("--game PO AsAh KsKh", "Hand 1 has too few cards: 2, where this game starts with 4"),
        ("--game FR As2h3d Ks", "Hand 2 has too few cards"),
        ("AsAh", "from 2 to 9 hands in this game, not 1"),
        ("", "not 0"),
        ("--game FR" + " xx" * 8, "from 2 to 7 hands in this game, not 8"),
        ("AsAh KsKh --board 2c3c", "board has too few cards: 2, where that deal brings it to 3"),
        ("AsAh KsKh --board 2c3c4c5c6c7c", "board has too many cards: 6"),
        ("--game FR As2h3d KsKhKd --board 2c", "has no board"),
        ("--game XFQ AsAh KsKh --board 2c", "only one extra card"),
        ("--game XFQ AsAh KsKh --wild 77", "one rank"),
        ("AsAh KsKh --wild 2", "follows no rank"),
        ("--game N2L1D --dead Ks Kd 2c3c 4c5c", "as one word"),
        ("--game FR" + " xx" * 7 + " --dead 2c3c4c5c", "too few cards left"),
        ("--game bridge AsAh KsKh", "There is no game BRIDGE"),
    ],
)
def test_what_is_wrong_is_named(line, cause):
    with pytest.raises(CommandError, match=cause):
        odds(line)
