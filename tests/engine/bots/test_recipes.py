from random import Random

import pytest

from engine.actions import Check, Raise
from engine.arena.lineup import game_named, lineup_of
from engine.arena.match import Match
from engine.arena.sides import RECIPES, SIDES, STYLES, Memory, SideWithMemory
from engine.games import HOLDEM, STANDARD
from tests.engine.table import Table

NUTS, MIDDLING, AIR = "KsKh", "2s3s", "4s3h"


def checked_to(cards, street):
    """The button's view of a pot of 300."""
    table = Table(HOLDEM, [5000] * 2, holding=["TcTd", cards], board="Kd9c7h 2d Jh")
    table.play("p2 raises 150, p1 calls")
    for _ in range(street - 1):
        table.check_round()
    return table.play("p1 checks").seen_by("p2")


@pytest.mark.parametrize(
    ("recipe", "street", "bets"),
    [
        ("stab", 1, [100, 100, 100]),
        ("stab", 3, [100, 100, 100]),
        ("overbet", 3, [600, 600, 600]),
        ("polar-overbet", 3, [600, 0, 600]),
        ("small-bluffs", 3, [375, 0, 100]),
    ],
)
def test_a_recipe_bets_by_its_rule(recipe, street, bets):
    moves = [SIDES[recipe](checked_to(cards, street), Random(0), ()) for cards in (NUTS, MIDDLING, AIR)]
    assert moves == [Raise(1, bet) if bet else Check(1) for bet in bets]


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_plays_as_solid_elsewhere(recipe):
    views = [Table(holding=["2c2d", "3c3d", cards]).seen_by("p3") for cards in (NUTS, MIDDLING, AIR)]
    views += [checked_to(cards, 2) for cards in (NUTS, MIDDLING, AIR) if "overbet" in recipe]
    for seed, seen in enumerate(views):
        assert SIDES[recipe](seen, Random(seed), ()) == SIDES["solid"](seen, Random(seed), ())


@pytest.mark.parametrize("key", STANDARD)
def test_every_recipe_plays_every_standard_game(key):
    match = Match(game_named(key), [*RECIPES, "call"], seed=0)
    assert {sum(record.replay().stacks) for record, _ in match.play(5)} == {50_000}


def test_the_six_styles_sit_by_default():
    assert sorted(lineup_of(HOLDEM, None, None)) == sorted(STYLES)


@pytest.mark.parametrize(("learns_by_deck", "known"), [(False, [0, 1, 2, 3]), (True, [0, 0, 2, 2])])
def test_a_side_can_keep_a_memory_of_its_own(learns_by_deck, known):
    remembered = []

    def folds(seen, generator, hands_seen):
        remembered.append(hands_seen[0])
        return seen.decision.default_move

    counting = SideWithMemory(folds, Memory(0, lambda counts, seen: [count + 1 for count in counts]))
    sides = SIDES | {"counting": counting}
    list(Match(HOLDEM, ["counting", "max-bet"], seed=0, sides=sides, learns_by_deck=learns_by_deck).play(4))
    assert remembered == known
