"""What must hold of every verdict, in every game and flavour."""

import sys
from itertools import pairwise
from random import Random

import pytest

from engine.actions import Move, Vote
from engine.coach.judge import advise, judge
from engine.games import STANDARD
from engine.step import step
from engine.view import view
from tests.engine.flavours import random_flavour
from tests.engine.random_play import random_hand
from tests.engine.test_bots import with_other_hidden_cards
from tests.support.sizes import sized

GAMES = [*STANDARD.values(), *[random_flavour(Random(seed)) for seed in range(sized(30, brief=4))]]


def forget_everything():
    for name, module in list(sys.modules.items()):
        if name.startswith("engine.coach."):
            for cached in vars(module).values():
                if hasattr(cached, "cache_clear") and cached.__module__ == name:
                    cached.cache_clear()


def some_decisions(game, count):
    """Hands that wait for a player, each with the move that came next. Random hands have house rules and side pots."""
    decisions = []
    for seed in range(8):
        played = random_hand(game, seed)
        for (_, hand), (record, _) in pairwise(played):
            if isinstance(move := record.actions[-1], Move) and not isinstance(move, Vote):
                decisions.append((hand, move))
    return Random(0).sample(decisions, min(count, len(decisions)))


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_best_move_is_legal_and_loses_nothing(game):
    for hand, move in some_decisions(game, sized(16, brief=4)):
        seen = view(hand, move.seat)
        verdict, advice = judge(seen, move), advise(seen)
        step(hand, verdict.best)
        step(hand, advice.best)
        assert 0 <= verdict.equity <= 1 and 0 <= verdict.price <= 0.5 and verdict.why
        assert (verdict.loss > 0) == (verdict.best != move) and verdict.loss >= 0
        assert bool(verdict.mark) == bool(verdict.leak) and (verdict.loss or not verdict.mark)
        assert verdict.best in (move, advice.best)
        assert (advice.move, advice.loss, advice.mark) == (advice.best, 0, None)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_hidden_cards_the_deck_and_the_caches_never_change_a_verdict(game):
    generator = Random(0)
    for hand, move in some_decisions(game, sized(4, brief=2)):
        twin = with_other_hidden_cards(hand, move.seat, generator)
        first = judge(view(hand, move.seat), move)
        forget_everything()
        assert twin != hand and judge(view(twin, move.seat), move) == first
