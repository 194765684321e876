import pickle
from random import Random

import pytest

from engine.actions import BringIn, Call, Check, Discard, Fold, PowerMove, Raise
from engine.arena.lineup import game_named
from engine.arena.match import Match
from engine.arena.sides import MINDLESS, SIDES, STYLES
from engine.cards import parse_cards
from engine.games import (
    HOLDEM,
    NAIKO,
    OMAHA,
    OMAHA_HI_LO,
    RAZZ,
    SEVEN_CARD_STUD,
    SINGLE_DRAW,
    STANDARD,
    STUD_HI_LO,
)
from tests.engine.table import Table


def played(game, lineup, hands):
    match = Match(game, lineup, seed=0)
    records = list(match.play(hands))
    return records, {name: figures.summary() for name, figures in match.figures.items()}


def test_each_deck_is_played_with_every_side_in_every_seat():
    records, _ = played(HOLDEM, ["call", "fold", "random"], 6)
    for rotations in (records[:3], records[3:]):
        assert len({record.deck for record, _ in rotations}) == 1
        assert all(len(set(seat)) == 3 for seat in zip(*(names for _, names in rotations), strict=True))
    assert records[0][0].deck != records[3][0].deck


def test_the_cards_cancel_out_when_every_hand_is_all_in():
    _, sides = played(HOLDEM, ["max-bet", "call"], 40)
    assert (sides["call"].interval, sides["call"].showdown) == ((0, 0), 1)


def test_winnings_and_statistics_are_counted_exactly():
    _, sides = played(HOLDEM, ["min-raise", "fold"], 20)
    raiser = sides["min-raise"]
    assert (raiser.per_100, raiser.interval, sides["fold"].per_100) == (75, (75, 75), -75)
    assert (raiser.entered, raiser.raised, raiser.aggression, raiser.bet_size) == (0.5, 0.5, 1, 0.5)
    assert sides["fold"].entered == 0


def test_the_interval_is_students_over_decks():
    records, sides = played(HOLDEM, ["random", "call"], 22)
    won = [record.replay().stacks[names.index("random")] - 10_000 for record, names in records]
    decks = [(first + second) / 2 for first, second in zip(won[::2], won[1::2], strict=True)]
    mean = sum(decks) / 11
    reach = 2.228 * (sum((deck - mean) ** 2 for deck in decks) / 10 / 11) ** 0.5
    assert reach > 100
    assert sides["random"].interval == pytest.approx((mean - reach, mean + reach), abs=reach / 100)


def test_a_match_that_is_saved_and_resumed_plays_the_same_hands():
    whole, _ = played(NAIKO, ["solid", "wild"], 20)
    match = Match(NAIKO, ["solid", "wild"], seed=0)
    begun = list(match.play(7))
    assert begun + list(pickle.loads(pickle.dumps(match)).play(13)) == whole


def test_glimmers_build_up_from_one_and_only_the_side_with_powers_spends_them():
    records, sides = played(NAIKO, ["solid", "no-powers"], 60)
    held = [record.opening.glimmers[names.index("no-powers")] for record, names in records]
    assert held[:8] == [1, 1, 2, 2, 3, 3, 3, 3]
    assert sides["no-powers"].powers == 0 < sides["solid"].powers
    assert any(isinstance(action, PowerMove) for record, _ in records for action in record.actions)


@pytest.mark.parametrize(
    ("game", "cards", "board", "answer"),
    [
        (HOLDEM, "TsTh", "", Raise),
        (HOLDEM, "AsKs", "", Fold),
        (HOLDEM, "Ks4h", "Kd9c2h", Raise),
        (HOLDEM, "As4h", "KdKc2h", Check),
        (OMAHA, "Ah8s4c3d", "KhQh9h", Check),
        (OMAHA_HI_LO, "Ah2s9cKd", "", Raise),
        (OMAHA_HI_LO, "Ah2s9cKd", "4h8sQh", Raise),
        (OMAHA_HI_LO, "Ah2s9cKd", "4hJsQh", Check),
        (OMAHA_HI_LO, "Ah9s9cKd", "4h5s8h", Check),
    ],
)
def test_made_hands_plays_only_a_strong_hand_of_its_own(game, cards, board, answer):
    table = Table(game, [5000] * 2, holding=["6c6d7c7d"[: len(cards)], cards], board=board)
    if board:
        table.check_round().play("p1 checks")
    assert type(SIDES["made-hands"](table.seen_by("p2"), Random(0), ())) is answer


@pytest.mark.parametrize(
    ("game", "cards", "answer"),
    [
        (RAZZ, "As2s8h", Raise),
        (RAZZ, "AsAh2s", Fold),
        (STUD_HI_LO, "As3s8h", Raise),
        (STUD_HI_LO, "QsQh8h", Raise),
        (STUD_HI_LO, "Qs3s8h", Fold),
        (SINGLE_DRAW, "Ts8s5s4s2h", Raise),
        (SINGLE_DRAW, "Ks8s5s4s2h", Raise),
        (SINGLE_DRAW, "AsAh5s4s2h", Fold),
    ],
)
def test_made_hands_goes_by_the_games_own_ranking(game, cards, answer):
    if game.has_draw:
        table = Table(game, [5000] * 2, holding=["6c6d7c7d9c", cards])
    else:
        table = Table(game, [5000] * 2, holding=["6c6dKc" if game.is_low else "6c6d2c", cards]).play(
            "p1 brings in"
        )
    assert type(SIDES["made-hands"](table.seen_by("p2"), Random(0), ())) is answer


def test_the_simple_sides_draw_sensibly():
    table = Table(SINGLE_DRAW, [5000] * 2, holding=["Ks8s5s4s2h", "6c6d7c7d9c"]).check_to_the_draw()
    seen, king = table.seen_by("p1"), Discard(0, parse_cards("Ks"))
    assert SIDES["made-hands"](seen, Random(0), ()) == king
    assert SIDES["call"].move(SINGLE_DRAW, seen.decision, Random(0)) == king


@pytest.mark.parametrize(("side", "answer"), [("call", BringIn), ("fold", BringIn), ("min-raise", Raise)])
def test_a_simple_side_completes_the_bring_in_only_if_it_raises(side, answer):
    table = Table(RAZZ)
    assert type(SIDES[side].move(RAZZ, table.seen_by(table.to_act).decision, Random(0))) is answer


@pytest.mark.parametrize("key", STANDARD)
def test_every_simple_side_plays_every_standard_game(key):
    records, _ = played(game_named(key), list(MINDLESS), 5)
    assert {(record.opening.game, sum(record.replay().stacks)) for record, _ in records} == {
        (STANDARD[key], 50_000)
    }


def test_random_folds_calls_and_raises():
    seen, generator = Table().seen_by("p3"), Random(0)
    assert {type(SIDES["random"].rule(2, seen.legal, generator)) for _ in range(30)} == {Fold, Call, Raise}


@pytest.mark.exhaustive
def test_each_style_shows_in_its_statistics():
    _, sides = played(HOLDEM, [*[style for style in STYLES if style != "expert"], "solid"], 360)
    tight, solid, aggressive, loose, wild = (
        sides[s] for s in ("tight", "solid", "aggressive", "loose", "wild")
    )
    assert tight.entered < solid.entered < aggressive.entered < loose.entered < wild.entered
    assert aggressive.raised > aggressive.entered / 2
    assert loose.raised < loose.entered / 2
    assert wild.bet_size > 1 > solid.bet_size


@pytest.mark.parametrize(
    "game", [HOLDEM, OMAHA, SEVEN_CARD_STUD, RAZZ, SINGLE_DRAW], ids=lambda game: game.name
)
def test_the_solid_bot_beats_a_player_who_always_calls(game):
    assert played(game, ["solid", "call"], 100)[1]["solid"].interval[0] > 0
