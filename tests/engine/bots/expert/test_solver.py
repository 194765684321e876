"""The solver on games that are small enough to solve by hand. The pot is 100."""

import numpy as np
import pytest

from engine.bots.expert.abstraction import Chances
from engine.bots.expert.betting_round import CALL, FOLD, Round, Terms, leaves
from engine.bots.expert.cfr import solve
from engine.bots.expert.subgame import Later, subgame
from engine.games import Limit

NUTS_OR_AIR = np.array([[1], [-1]], np.float32)
"""The first player has the best hand or the worst, and the second always one between."""
UNCHANGED = (np.eye(2, dtype=np.float32), np.eye(1, dtype=np.float32))


def opening(most, *, limit=Limit.NO_LIMIT, min_bet=10, cap=0, rounds_left=0):
    terms = Terms(limit, min_bet, cap, False, rounds_left, dead=100, sunk=(50, 50), most=most)
    return Round(terms, turn=0, bets=(0, 0), bet=0, step=min_bet, raises=0, is_closing=False)


def solved(now, chances, ranges, *, bet=None, later=(), worths=None, iterations=1500):
    """Each player's plan, by sequence."""
    stage = subgame(now, list(leaves(now, bet)), chances, Later(0, later), worths)
    plans = solve(stage, [np.array(each, np.float32) for each in ranges], iterations, [(0, None)] * 2)
    return [
        {path: plan[row] for path, row in own.rows.items()}
        for own, plan in zip(stage.sequences, plans, strict=True)
    ]


@pytest.mark.parametrize("bet", [50, 100, 300])
def test_bluffs_and_calls_leave_the_other_player_indifferent(bet):
    bettor, caller = solved(opening(bet), Chances(NUTS_OR_AIR, (), NUTS_OR_AIR), ([0.3, 0.7], [1]), bet=bet)
    value, bluffs = bettor[bet,] * [0.3, 0.7]
    assert value == pytest.approx(0.3, abs=0.005)
    assert bluffs / value == pytest.approx(bet / (100 + bet), abs=0.02)
    assert caller[bet, CALL][0] == pytest.approx(100 / (100 + bet), abs=0.02)


def test_with_a_round_to_come_it_bluffs_more_now():
    """A pot on each of two rounds carries 1.5 × 1.5 times the good hands, where one round carries 1.5 times."""
    chances = Chances(NUTS_OR_AIR, (UNCHANGED,), NUTS_OR_AIR)
    bettor, caller = solved(opening(400, rounds_left=1), chances, ([0.2, 0.8], [1]), bet=100, later=(1.0,))
    assert bettor[100,] @ [0.2, 0.8] == pytest.approx(0.2 * 1.5 * 1.5, abs=0.02)
    assert caller[100, CALL][0] == pytest.approx(0.5, abs=0.03)


def test_with_two_rounds_to_come_it_bluffs_more_still():
    chances = Chances(NUTS_OR_AIR, (UNCHANGED, UNCHANGED), NUTS_OR_AIR)
    bettor, _ = solved(opening(1300, rounds_left=2), chances, ([0.2, 0.8], [1]), bet=100, later=(1.0, 1.0))
    assert bettor[100,] @ [0.2, 0.8] == pytest.approx(0.2 * 1.5**3, abs=0.03)


def test_a_caller_who_fears_losing_is_bluffed_more():
    plain, fearful = ((-150, 150), (-150, 150)), ((-150, -50, 150), (-250, -50, 150))
    chances = Chances(NUTS_OR_AIR, (), NUTS_OR_AIR)
    bettor, _ = solved(opening(100), chances, ([0.3, 0.7], [1]), bet=100, worths=(plain, fearful))
    value, bluffs = bettor[100,] * [0.3, 0.7]
    assert bluffs / value == pytest.approx(1, abs=0.04)


def best_response(now, player, plan, edge, theirs):
    """What each of the player's hands wins at best against `plan`, by walking the tree apart from the solver."""
    ways = dict(leaves(now))
    lead = -edge.T if player else edge

    def worth(path, reach):
        if path in ways:
            won, lost = 50 + ways[path][1 - player], -50 - ways[path][player]
            if path[-1] == FOLD:
                return np.full(len(lead), reach.sum() * (lost if (len(path) - 1) % 2 == player else won))
            return won * lead @ reach
        onward = {each[: len(path) + 1] for each in ways if each[: len(path)] == path}
        if len(path) % 2 == player:
            return np.max([worth(each, reach) for each in onward], axis=0)
        return np.sum([worth(each, theirs * plan[each]) for each in onward], axis=0)

    return worth((), theirs)


@pytest.mark.parametrize("now", [opening(2000), opening(2000, limit=Limit.FIXED_LIMIT, min_bet=20, cap=4)])
def test_a_last_round_is_solved_to_within_a_fiftieth_of_the_pot(now):
    hands, generator = np.arange(40), np.random.default_rng(1)
    edge, ranges = np.sign(hands - hands[:, None]).astype(np.float32), generator.dirichlet([2] * 40, 2)

    def exploitable(iterations):
        plans = solved(now, Chances(edge, (), edge), ranges, iterations=iterations)
        return np.mean(
            [best_response(now, at, plans[1 - at], edge, ranges[1 - at]) @ ranges[at] for at in (0, 1)]
        )

    assert 0 <= exploitable(90) < 2 < exploitable(3)
