"""Each part of a game decides its own matter, and no notation drops one."""

from dataclasses import replace
from random import Random

import pytest

from engine.errors import Malformed
from engine.events import HighShowing
from engine.games import (
    ANTES_AND_HIGH_CARDS,
    BLINDS_AND_BUTTON,
    FIVE_CARD_STUD,
    FLAVOUR,
    HOLDEM,
    OMAHA,
    RAZZ,
    SEVEN_CARD_STUD,
    STANDARD,
    Betting,
    ForcedBets,
    Game,
    Opener,
    Street,
    StreetKind,
)
from engine.notation.flavour import read_game
from engine.notation.phh_reader.hand import read_hand
from engine.notation.phh_write import write_hand, write_seen
from engine.notation.stored import dump, dump_game, load_game
from engine.ranking import Ranking
from tests.engine.flavours import SHIPPED, random_flavour
from tests.engine.table import Table

STUD_WITH_BLINDS = replace(
    FIVE_CARD_STUD, code=FLAVOUR, ante=0, betting=Betting(ForcedBets.BLINDS, Opener.HIGHEST_SHOWING)
)
STUD_BY_POSITION = replace(FIVE_CARD_STUD, code=FLAVOUR, betting=Betting(ForcedBets.ANTES, Opener.POSITION))
FIVE_DOWN = Game(FLAVOUR, "Five down", (Street("ddddd"),), seats=6, betting=BLINDS_AND_BUTTON)
ACE_TO_P2 = ["2c3d", "4cAd", "5c6d"]


def answers(game):
    return game.has_blinds, game.has_board, game.has_up_cards, game.opens_by_showing, game.is_stud


def test_a_game_states_its_parts():
    assert (HOLDEM.forced_bets, HOLDEM.opener) == (ForcedBets.BLINDS, Opener.POSITION)
    assert (FIVE_CARD_STUD.forced_bets, FIVE_CARD_STUD.opener) == (ForcedBets.ANTES, Opener.HIGHEST_SHOWING)
    assert [each.kind for each in HOLDEM.streets] == [StreetKind.PLAYER_CARDS, *[StreetKind.BOARD_CARDS] * 3]
    assert HOLDEM.rankings == (Ranking.HIGH,)
    assert (RAZZ.forced_bets, RAZZ.opener) == (ForcedBets.BRING_IN, Opener.LOWEST_SHOWING)
    assert answers(HOLDEM) == (True, True, False, False, False)
    assert answers(SEVEN_CARD_STUD) == (False, False, True, True, True)


def test_a_game_without_a_board_need_not_be_stud():
    assert answers(FIVE_DOWN) == (True, False, False, False, False)
    assert FIVE_DOWN.street_name(0) == "First deal"
    table = Table(FIVE_DOWN, holding=["2c3c4c5c7d", "AsAhAdKsKh", "2d3d4d5d8c"])
    assert (table.to_act, table.call) == ("p3", 50)
    assert table.check_down().stacks == (1950, 2100, 1950)


def test_blinds_do_not_decide_who_opens():
    table = Table(STUD_WITH_BLINDS, holding=ACE_TO_P2)
    assert (table.stacks, table.to_act) == ((1975, 1950, 2000), "p2")


def test_up_cards_do_not_decide_who_opens():
    table = Table(STUD_BY_POSITION, holding=ACE_TO_P2)
    assert (table.stacks, table.to_act, table.events(HighShowing)) == ((1950,) * 3, "p1", [])


@pytest.mark.parametrize(
    "game",
    [*(game for game in STANDARD.values() if not game.has_bring_in), *SHIPPED],
    ids=lambda game: game.name,
)
def test_a_game_made_without_its_betting_is_the_same_game(game):
    names = "code name streets seats limit ante exactly wild follow has_powers".split()
    made = Game(*[getattr(game, name) for name in names], rankings=game.rankings)
    assert (made, hash(made)) == (game, hash(game))


def test_replacing_the_streets_brings_their_usual_betting():
    stud = replace(
        HOLDEM, code="X7S", name="Seven-card stud", streets=SEVEN_CARD_STUD.streets, seats=7, ante=1
    )
    assert stud == SEVEN_CARD_STUD
    assert replace(stud, code="NT", name=HOLDEM.name, streets=HOLDEM.streets, seats=9, ante=0) == HOLDEM


def test_replacing_keeps_unusual_betting():
    assert replace(STUD_BY_POSITION, seats=2).opener is Opener.POSITION
    assert replace(FIVE_CARD_STUD, code=FLAVOUR) != STUD_BY_POSITION


@pytest.mark.parametrize(
    ("game", "changes", "reason"),
    [
        (HOLDEM, {"betting": ANTES_AND_HIGH_CARDS, "ante": 1}, "an up card before the first betting round"),
        (HOLDEM, {"betting": Betting(ForcedBets.ANTES, Opener.POSITION)}, "needs an ante"),
        (HOLDEM, {"rankings": ()}, "A game is won by"),
        (HOLDEM, {"rankings": (Ranking.HIGH,) * 2}, "A game is won by"),
        (FIVE_DOWN, {"wild": frozenset({12}), "follow": 12}, "Only a stud game"),
    ],
)
def test_parts_that_do_not_fit_are_refused(game, changes, reason):
    with pytest.raises(Malformed, match=reason):
        replace(game, **changes)


@pytest.mark.parametrize("write", [dump, write_hand, lambda record: write_seen(record, 0)])
@pytest.mark.parametrize(
    "game",
    [
        STUD_WITH_BLINDS,
        STUD_BY_POSITION,
        FIVE_DOWN,
        replace(HOLDEM, code=FLAVOUR, has_powers=True),
        replace(HOLDEM, code=FLAVOUR, streets=(Street("du"), *HOLDEM.streets[1:])),
        replace(HOLDEM, code=FLAVOUR, streets=(*HOLDEM.streets, Street("d")), seats=6),
    ],
)
def test_a_game_is_not_written_without_one_of_its_rules(game, write):
    with pytest.raises(Malformed, match="has a rule that a game's definition cannot hold"):
        write(Table(game).record)


@pytest.mark.parametrize(
    "game",
    [
        replace(HOLDEM, wild=frozenset({2})),
        replace(OMAHA, exactly=None),
        replace(HOLDEM, code="MINE"),
        replace(HOLDEM, ante=1, betting=Betting(ForcedBets.ANTES, Opener.POSITION)),
    ],
)
def test_a_game_is_not_exported_under_the_code_of_other_rules(game):
    table = Table(game)
    with pytest.raises(Malformed, match=f"cannot be exported as {game.code}"):
        write_hand(table.record)


def test_a_standard_game_is_exported_whatever_its_name_seats_and_ante():
    text = write_hand(Table(replace(HOLDEM, name="Friday", seats=3, ante=1)).record)
    assert 'variant = "NT"' in text and "antes = [50, 50, 50]" in text


def test_every_flavour_is_stored_whole():
    for game in (random_flavour(Random(seed)) for seed in range(200)):
        assert load_game(dump_game(game)) == game


def test_an_unknown_key_is_refused_by_name():
    flavour = {"private": 4, "board": [3, 1, 1], "jokers": 2}
    for read in (
        lambda: read_game(flavour, seats=2),
        lambda: load_game(dump_game(OMAHA) | {"jokers": 2}),
        lambda: read_hand({"variant": "XFL", "_flavour": flavour, "starting_stacks": [9, 9]}),
    ):
        with pytest.raises(Malformed, match="`jokers` is not a key"):
            read()


@pytest.mark.parametrize(
    ("flavour", "reason"),
    [
        ({"deal": "duuuu", "bet_after": [5], "board": [1]}, "`board` is for a community or draw game"),
        ({"private": 2, "board": [3, 1, 1], "bet_after": [2]}, "`bet_after` is for stud"),
        ({"private": 2, "board": [3, 1, 1], "code": "NT"}, "`code` is not a key"),
    ],
)
def test_a_key_in_the_wrong_place_is_refused_by_name(flavour, reason):
    with pytest.raises(Malformed, match=reason):
        read_game(flavour, seats=2)
