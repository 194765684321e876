import re
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest
from hypothesis import given
from pokerkit import HandHistory

from engine.cards import parse_cards
from engine.events import Returned
from engine.games import HOLDEM, OMAHA, STANDARD
from engine.hand import Opening
from engine.made_hand import made_hand
from engine.notation.pokerstars import write_pokerstars
from engine.notation.pokerstars_games import pokerstars_name
from engine.notation.pokerstars_words import hand_words, roman
from engine.notation.setting import InTournament, Setting
from engine.stakes import stakes_for
from engine.view import view
from tests.engine.knowledge import may_know
from tests.engine.outside import odd_chips, pokerstars_results, stacks_by_the_text
from tests.engine.random_play import examples, moments, random_hand, seeds
from tests.engine.table import Table
from tests.engine.written import cards_in_file, replayed

NAMES = ("Ada", "Ben Zoë", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
FRIDAY = InTournament(number=7, name="Friday", entry=100, level=4, table_number=2)
IN_TEXT = {key: game for key, game in STANDARD.items() if pokerstars_name(game)}

pytestmark = pytest.mark.filterwarnings("ignore:::pokerkit")


def setting(hand, **changes):
    players = len(hand.players)
    positions = tuple((3 + seat) % 10 for seat in range(players))
    usual = Setting(41, datetime(2027, 3, 5, 19, tzinfo=UTC), "Home 3", 10, NAMES[:players], positions)
    return replace(usual, **changes)


def written(hand, seat=0, **changes):
    return write_pokerstars(view(hand, seat), setting(hand, **changes))


def test_a_cash_hand_with_a_side_pot_and_a_returned_bet():
    table = Table(
        stacks=(300, 800, 2000, 500), holding=("AsAh", "KsKh", "QsQh", "4c5d"), board="2c7d9c 3d Jh"
    )
    table.play("p3 raises 300, p4 folds, p1 calls, p2 calls, p2 checks, p3 bets 1700, p2 calls")
    assert written(table.hand, seat=3).splitlines() == [
        "PokerStars Hand #41:  Hold'em No Limit (25/50) - 2027/03/05 19:00:00 UTC [2027/03/05 14:00:00 ET]",
        "Table 'Home 3' 10-max (Play Money) Seat #7 is the button",
        "Seat 4: Ada (300 in chips)",
        "Seat 5: Ben Zoë (800 in chips)",
        "Seat 6: Cy (2000 in chips)",
        "Seat 7: Di (500 in chips)",
        "Ada: posts small blind 25",
        "Ben Zoë: posts big blind 50",
        "*** HOLE CARDS ***",
        "Dealt to Di [4c 5d]",
        "Cy: raises 250 to 300",
        "Di: folds",
        "Ada: calls 275 and is all-in",
        "Ben Zoë: calls 250",
        "*** FLOP *** [2c 7d 9c]",
        "Ben Zoë: checks",
        "Cy: bets 1700 and is all-in",
        "Ben Zoë: calls 500 and is all-in",
        "Uncalled bet (1200) returned to Cy",
        "*** TURN *** [2c 7d 9c] [3d]",
        "*** RIVER *** [2c 7d 9c 3d] [Jh]",
        "*** SHOW DOWN ***",
        "Ada: shows [As Ah] (a pair of Aces)",
        "Ben Zoë: shows [Ks Kh] (a pair of Kings)",
        "Cy: shows [Qs Qh] (a pair of Queens)",
        "Ben Zoë collected 1000 from side pot",
        "Ada collected 900 from main pot",
        "*** SUMMARY ***",
        "Total pot 1900 Main pot 900. Side pot 1000. | Rake 0",
        "Board [2c 7d 9c 3d Jh]",
        "Seat 4: Ada (small blind) showed [As Ah] and won (900) with a pair of Aces",
        "Seat 5: Ben Zoë (big blind) showed [Ks Kh] and won (1000) with a pair of Kings",
        "Seat 6: Cy showed [Qs Qh] and lost with a pair of Queens",
        "Seat 7: Di (button) folded before Flop (didn't bet)",
    ]


def test_a_tournament_hand_with_a_big_blind_ante():
    table = Table(OMAHA, (2000, 2000), big_blind_ante=50).play("p2 folds")
    lines = written(table.hand, tournament=FRIDAY).splitlines()
    assert lines[0].startswith(
        "PokerStars Hand #41: Tournament #7, 100+0 Omaha Pot Limit - Level IV (25/50) - "
    )
    assert lines[1] == "Table '7 2' 10-max Seat #5 is the button"
    assert lines[4:7] == [
        "Ada: posts the ante 50",
        "Ben Zoë: posts small blind 25",
        "Ada: posts big blind 50",
    ]
    assert lines[-7:-4] == [
        "Uncalled bet (25) returned to Ada",
        "Ada collected 100 from pot",
        "Ada: doesn't show hand",
    ]


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("Ac9d7h4s2c", "high card Ace"),
        ("6c6d2h2sKc", "two pair, Sixes and Deuces"),
        ("TcTdTh2sKc", "three of a kind, Tens"),
        ("Ac2d3h4s5c", "a straight, Ace to Five"),
        ("Kc9c7c4c2c", "a flush, King high"),
        ("3c3d3hJsJc", "a full house, Threes full of Jacks"),
        ("QcQdQhQs2c", "four of a kind, Queens"),
        ("9c8c7c6c5c", "a straight flush, Five to Nine"),
        ("AcKcQcJcTc", "a Royal Flush"),
    ],
)
def test_hands_are_named_as_trackers_expect(cards, words):
    assert hand_words(made_hand(parse_cards(cards)).strength) == words


def test_levels_are_roman():
    assert list(map(roman, (1, 9, 14, 48, 99))) == ["I", "IX", "XIV", "XLVIII", "XCIX"]


def test_a_name_or_a_title_cannot_pass_for_a_line_of_the_format():
    hand = Table().play("p3 folds, p1 folds").hand
    names = ("Seat 5", "PokerStars Hand", "Dealt to Ada")
    text = written(hand, names=names, table="x' 2-max\nSeat 9: Eve (5 in chips) Seat #1 is the button")
    assert len(text.splitlines()) == len(written(hand).splitlines())
    (result,) = pokerstars_results(text)
    assert result == {"Seat_5+": 1975, "PokerStars_Hand+": 2025, "Dealt_to_Ada+": 2000}


@pytest.mark.parametrize("game", IN_TEXT.values(), ids=IN_TEXT)
@examples(300, brief=20)
@given(seeds)
def test_the_text_adds_up_to_each_final_stack_and_holds_just_the_cards_seen(game, seed):
    """With every house rule, short blinds and both kinds of ante, which PokerKit plays by other rules."""
    _, hand = random_hand(game, seed, late_moves=True)[-1]
    for seat in (None, *range(len(hand.players))):
        text = written(hand, seat)
        assert cards_in_file(text) == may_know(hand, seat) - set().union(*view(hand, None).rabbit)
    assert stacks_by_the_text(text) == dict(zip(NAMES, hand.stacks, strict=False))
    total, *parts = map(int, re.findall(r"pot(?:-\d)? (\d+)", re.search("Total pot.*", text)[0]))
    assert total == sum(map(int, re.findall(r"collected (\d+) from", text))) == sum(parts or [total])
    assert total == sum(map(int, re.findall(r"(?:won|collected) \((\d+)\)", text)))


@pytest.mark.parametrize("tournament", [None, FRIDAY], ids=["cash", "tournament"])
@pytest.mark.parametrize(("game", "ante"), [(HOLDEM, 0), (HOLDEM, 2), (OMAHA, 0)], ids=["NT", "antes", "PO"])
def test_pokerkit_plays_the_text_to_the_same_stacks(game, ante, tournament):
    side_pots = returned = 0
    for seed in range(40):
        generator = Random(seed)
        stacks = tuple(generator.randint(20, 300) for _ in range(generator.randint(2, 6)))
        opening = Opening(game, replace(stakes_for(game, 10), ante=ante), stacks)
        _, hand = list(moments(opening, generator))[-1]
        text = written(hand, seed % len(stacks), tournament=tournament)
        (result,) = pokerstars_results(text)
        assert result == pytest.approx(dict(zip(NAMES, hand.stacks, strict=False)), abs=odd_chips(hand)), text
        side_pots += "side pot" in text
        returned += any(isinstance(event, Returned) for event in hand.events)
    assert min(side_pots, returned) >= 8


@examples(40, brief=10)
@given(seeds)
def test_phh_that_pokerkit_writes_from_our_text_replays_to_the_same_stacks(seed):
    generator = Random(seed)
    stacks = tuple(generator.randint(20, 300) for _ in range(generator.randint(2, 6)))
    _, hand = list(moments(Opening(HOLDEM, stakes_for(HOLDEM, 10), stacks), generator))[-1]
    (history,) = HandHistory.from_pokerstars(written(hand), error_status=True)
    assert replayed(history.dumps()).hand.stacks == hand.stacks
