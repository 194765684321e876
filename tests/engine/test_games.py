import re
from random import Random

import pytest

from engine.errors import Malformed
from engine.game_parts import WINS, ForcedBets
from engine.games import FIVE_CARD_STUD, HOLDEM, SEVEN_CARD_STUD, STANDARD, Game, Limit
from engine.notation.flavour import read_game
from engine.stakes import Stakes, stakes_for
from tests.engine.flavours import random_flavour

STUD = {"deal": "dduuuud", "bet_after": [3, 4, 5, 6, 7], "seats": 7}
COMMUNITY = {"private": 2, "board": [3, 1, 1], "seats": 9}
DRAW = {"private": 5, "draw": True, "seats": 6}


@pytest.mark.parametrize(
    ("key", "terms"),
    [
        ("holdem", "9, blinds, no limit, high"),
        ("naiko", "9, blinds, no limit, high"),
        ("omaha", "10, blinds, pot limit, high"),
        ("five-card-stud", "8, antes, no limit, high"),
        ("follow-the-queen", "8, antes, no limit, high"),
        ("seven-card-stud", "7, antes, no limit, high"),
        ("limit-holdem", "9, blinds, fixed limit, high"),
        ("omaha-hi-lo", "10, blinds, fixed limit, high, eight or better"),
        ("pot-limit-omaha-hi-lo", "10, blinds, pot limit, high, eight or better"),
        ("big-o", "8, blinds, pot limit, high, eight or better"),
        ("limit-stud", "7, bring-in, fixed limit, high"),
        ("stud-hi-lo", "7, bring-in, fixed limit, high, eight or better"),
        ("razz", "7, bring-in, fixed limit, ace to five"),
        ("five-card-draw", "6, blinds, no limit, high"),
        ("2-7-single-draw", "6, blinds, no limit, deuce to seven"),
    ],
)
def test_each_game_has_its_seats_forced_bets_limit_and_winner(key, terms):
    game = STANDARD[key]
    parts = (game.forced_bets, game.limit, *game.rankings)
    assert ", ".join([str(game.seats), *(part.value for part in parts)]) == terms


def test_the_small_blind_is_half_the_minimum_bet_rounded_down():
    assert stakes_for(HOLDEM, 25) == Stakes(25, small_blind=12, big_blind=25)


def test_stud_has_an_ante_of_the_minimum_bet_and_no_blinds():
    assert stakes_for(FIVE_CARD_STUD, 25) == Stakes(25, ante=25)


def test_a_flavours_ante_is_a_multiple_of_the_minimum_bet():
    assert stakes_for(read_game(COMMUNITY | {"ante": 2}), 10) == Stakes(10, 5, 10, ante=20)


@pytest.mark.parametrize(
    ("game", "names"),
    [
        (HOLDEM, "Preflop, Flop, Turn, River"),
        (SEVEN_CARD_STUD, "Third street, Fourth street, Fifth street, Sixth street, Seventh street"),
        (read_game(COMMUNITY | {"board": [2, 1, 1, 1]}), "Preflop, Flop, Second deal, Third deal, River"),
    ],
)
def test_streets_have_the_players_names(game, names):
    assert ", ".join(map(game.street_name, range(len(game.streets)))) == names


@pytest.mark.parametrize(
    ("flavour", "reason"),
    [
        (STUD | {"seats": 8, "follow": "Q"}, "8 players need 57 cards"),
        (STUD | {"seats": 8}, "8 players need 56 cards"),
        (COMMUNITY | {"private": 5}, "9 players need 53 cards"),
        (STUD | {"seats": 1}, "from 2 to 10 seats"),
        (COMMUNITY | {"seats": 11}, "from 2 to 10 seats"),
        (STUD | {"deal": "duuu", "bet_after": [2, 4]}, "gives each player only 4"),
        (COMMUNITY | {"board": [1, 1]}, "gives each player only 4"),
        (STUD | {"deal": "u" * 10, "bet_after": [10]}, "at most 9 cards, not 10"),
        (STUD | {"deal": "ddxuuud"}, "either down (d) or up (u)"),
        (STUD | {"bet_after": [3, 6]}, "must end on a betting round"),
        (STUD | {"bet_after": [3, 7, 8]}, "only follow cards 1 to 7"),
        (STUD | {"bet_after": [2, 7]}, "an up card before the first betting round"),
        (STUD | {"ante": 0}, "needs an ante"),
        (STUD | {"exactly": 2}, "Only a community game"),
        (STUD | {"follow": "QK"}, "names one rank"),
        (COMMUNITY | {"private": 0}, "from 1 to 9 private cards"),
        (COMMUNITY | {"board": []}, "at least one deal to the board"),
        (COMMUNITY | {"board": [3, 0, 2]}, "each of one card or more"),
        (COMMUNITY | {"board": [4, 4]}, "at most 7 cards, not 8"),
        (COMMUNITY | {"exactly": 3}, "from 1 to 2 private cards, not 3"),
        (COMMUNITY | {"exactly": 1, "board": [3]}, "do not make five"),
        (COMMUNITY | {"follow": "Q"}, "Only a stud game"),
        (COMMUNITY | {"limit": "spread"}, '"no", "pot" or "fixed"'),
        (COMMUNITY | {"wins": "badugi"}, '"high", "hi-lo", "low" or "deuce-low"'),
        (STUD | {"bring_in": True}, "A bring-in needs a stud game at fixed limit"),
        (STUD | {"bring_in": True, "limit": "fixed", "ante": 1}, "a fifth of the minimum bet"),
        (COMMUNITY | {"bring_in": True, "limit": "fixed"}, "`bring_in` is for stud"),
        (STUD | {"wins": "deuce-low"}, "cannot be played as stud, or with wild cards"),
        (DRAW | {"wins": "deuce-low", "wild": "2"}, "cannot be played as stud, or with wild cards"),
        (DRAW | {"private": 4}, "five private cards, one draw and no board"),
        (DRAW | {"board": [1]}, "five private cards, one draw and no board"),
        (DRAW | {"draw": "yes"}, "needs true or false"),
        (DRAW | {"seats": 7}, "7 players need 56 cards"),
    ],
)
def test_an_impossible_flavour_is_refused_with_the_reason(flavour, reason):
    with pytest.raises(Malformed, match=re.escape(reason)):
        read_game(flavour)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [({"ante": -1}, "cannot be negative"), ({"ante": 1, "follow": 12}, "one of the wild ranks")],
)
def test_a_game_made_directly_is_checked_too(rules, reason):
    with pytest.raises(Malformed, match=reason):
        Game("XFL", "Odd", FIVE_CARD_STUD.streets, seats=2, **rules)


def test_a_flavour_may_use_the_last_card():
    assert read_game(COMMUNITY | {"private": 5, "board": [3, 2]}).cards_needed(9) == 52


def test_a_flavour_cannot_have_powers():
    with pytest.raises(Malformed, match="A flavour cannot have them"):
        read_game(COMMUNITY | {"powers": True})
    assert not read_game(COMMUNITY | {"powers": False}).has_powers


def test_random_flavours_reach_every_kind_of_rule():
    games = [random_flavour(Random(seed)) for seed in range(500)]
    assert {game.is_stud for game in games} == {game.follow is None for game in games} == {True, False}
    assert {game.exactly for game in games} == {None, 1, 2, 3, 4}
    assert {game.limit for game in games} == set(Limit)
    assert {game.rankings for game in games} == set(WINS.values())
    assert {game.forced_bets for game in games} == set(ForcedBets)
    assert {game.has_draw for game in games} == {True, False}
    assert max(game.cards_needed(game.seats) for game in games) == 52
